// An attempt's surroundings in a sandbox. The sandbox's package is loaded only when a race asks for one.
import { join } from "node:path";
import { Runtime, requireConfinable } from "@offshoot/runtime";
import type { SandboxOptions, WorktreeSandbox } from "@offshoot/sandbox";
import { readSettings } from "@offshoot/session-files/internal";
import { validate } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import type { Lab } from "../../lab.ts";
import type { Surroundings } from "./surroundings.ts";

export interface SandboxRequest {
  /** Besides those in the user's settings. */
  allowedHosts: readonly string[];
  /** Offshoot homes whose token and settings must not be read, besides the lab's own. Their settings apply too. */
  otherHomes?: readonly string[];
}

/** Throws unless these agents can be confined here. Returns what the user should know first. */
export async function requireSandbox(
  lab: Lab,
  request: SandboxRequest,
  agents: readonly string[],
): Promise<string[]> {
  if (lab.engine) for (const name of agents) requireConfinable(lab.engine, name || undefined);
  const options = await optionsFor(lab, request);
  await (await import("@offshoot/sandbox")).requireSandbox(options);
  return options.allowedHosts?.length
    ? []
    : [
        "The sandbox allows no host, so commands in it cannot download anything. Agents still reach their models.",
      ];
}

export async function sandboxed(
  lab: Lab,
  request: SandboxRequest,
  env: Record<string, string>,
): Promise<Surroundings> {
  const options = { ...(await optionsFor(lab, request)), env };
  const { WorktreeSandbox } = await import("@offshoot/sandbox");
  // The worktree is made after its surroundings, so it is known only from the first thing to run there.
  let opening: Promise<WorktreeSandbox> | undefined;
  const openIn = (folder: string): Promise<WorktreeSandbox> => {
    opening ??= WorktreeSandbox.open(folder, options);
    return opening;
  };
  return {
    run: async (command, how) => (await openIn(how.cwd)).run(command, how),
    async load(file, how) {
      const session = await SessionManager.openAsync(file, how.store);
      return Runtime.load(session, { ...how, sandbox: await openIn(session.getCwd()) });
    },
    close: async () => (await opening?.catch(() => undefined))?.close() ?? [],
  };
}

async function optionsFor({ store }: Lab, request: SandboxRequest): Promise<SandboxOptions> {
  const { allowancesSchema } = await import("@offshoot/sandbox");
  const { allowedHosts, otherHomes = [] } = request;
  const settings = [store.home, ...otherHomes].map((home) =>
    validate(
      allowancesSchema,
      readSettings(home).sandbox ?? {},
      `The sandbox setting in ${join(home, "settings.json")} cannot be used.`,
    ),
  );
  return {
    home: store.home,
    hidden: [store.sessionsDir, ...otherHomes],
    allowedHosts: [...allowedHosts, ...settings.flatMap((each) => each.allowedHosts ?? [])],
    readable: settings.flatMap((each) => each.readable ?? []),
    variables: settings.flatMap((each) => each.variables ?? []),
  };
}
