import type { Driver, Sandbox } from "@offshoot/runtime";
import { endProcesses } from "../agent-process.ts";
import { filesOfProgram, findProgram, type NamedProgram, type Program } from "../program.ts";

/** An agent that speaks the Agent Client Protocol on its standard input and output. */
export interface AcpAgent extends Program {
  name: string;
  title?: string | undefined;
  /** What it needs in a sandbox. Its tools get the same. `variables` are names in its environment. */
  sandbox?: { allowedHosts?: readonly string[]; readable?: readonly string[]; variables?: readonly string[] };
}

/** Runs any such agent, with its own sign-in, settings and tools. The protocol's SDK is loaded only once one is used. */
export function acpDriver({ name, title = name, sandbox: needs = {}, ...start }: AcpAgent): Driver {
  const program: NamedProgram = {
    ...start,
    title,
    installAdvice: `Install it, or correct agents.${name}.command in Offshoot's settings.`,
  };
  return {
    name,
    title,
    isInstalled: () => findProgram(program) !== undefined,
    listModels: async (cwd) => (await import("./models.ts")).listModels(name, program, cwd),
    canConfine: true,
    async open(session) {
      const { open } = await import("./open.ts");
      return open(session.sandbox ? await confined(program, session.sandbox, needs) : program, session);
    },
    endProcesses,
  };
}

async function confined(
  program: NamedProgram,
  sandbox: Sandbox,
  { allowedHosts: hosts, readable, variables = [] }: NonNullable<AcpAgent["sandbox"]>,
): Promise<NamedProgram> {
  const confine = await sandbox.confine({ hosts, readable, programs: filesOfProgram(program) });
  const own = Object.fromEntries(variables.map((name) => [name, (program.env ?? process.env)[name]]));
  return { ...program, confine: (launch) => confine({ ...launch, env: { ...own, ...launch.env } }) };
}
