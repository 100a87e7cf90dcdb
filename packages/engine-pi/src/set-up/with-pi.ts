import { OffshootError } from "@offshoot/session-format";
import { AgentScope } from "../agent-scope.ts";
import { explainPi, uncaught } from "../errors.ts";
import { KeyHider } from "../key-hider.ts";
import { loadWhatLoads, type Services } from "../services.ts";

export interface LoadedPi extends Services {
  warnings: string[];
}

export interface Where {
  agentDir: string;
  /** Without one, only the user's own settings and extensions load. */
  project?: { cwd: string; isTrusted: boolean | undefined };
}

/** Loads pi with no session, even if an extension is broken. An error of `work` comes out with no key in it, and no cause. */
export function withPi<Result>(
  action: string,
  { agentDir, project = { cwd: agentDir, isTrusted: false } }: Where,
  work: (pi: LoadedPi) => Result | Promise<Result>,
): Promise<Result> {
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  let keys = new KeyHider(agentDir);
  const run = async (): Promise<Result> => {
    const services = await loadWhatLoads(project.cwd, agentDir, project.isTrusted, warn);
    keys = services.keys;
    return work({ ...services, warnings });
  };
  const scope = new AgentScope((thrown) => warn(uncaught(thrown).message));
  return explainPi(action, () => scope.run(run)).catch(({ code, message }: OffshootError) => {
    throw new OffshootError(code, keys.hide(message));
  });
}
