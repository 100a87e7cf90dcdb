import { OffshootError } from "@offshoot/session-format";
import { driverAt } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import type { AgentInfo, Engine } from "../engine.ts";

/**
 * The name of the driver that is to run a session's next turn. Undefined for an engine that has none.
 * A branch stays with the driver of its last turn, so no prompt goes to another agent unless that is asked for.
 */
export function chooseDriver(
  { name, names }: Engine,
  session: SessionManager,
  wanted: string | undefined,
): string | undefined {
  // A registry says itself why it cannot start one.
  if (names) return wanted ?? driverAt(session.tree, session.getLeafId()) ?? names[0];
  if (wanted === undefined || wanted === name) return name;
  throw noDriver(wanted, name === undefined ? [] : [name]);
}

/** The agents that an engine stands for, the default first. One that has no name has none to choose from. */
export function agentsOf({ agents, name }: Engine): AgentInfo[] {
  if (agents) return [...agents];
  return name === undefined
    ? []
    : [{ name, title: name, isInstalled: true, isDriver: false, reportsCost: true }];
}

/** Throws unless an agent says that it keeps to a sandbox. One that knows nothing of sandboxes would run unconfined. */
export function requireConfinable(engine: Engine, name: string | undefined): void {
  if (engine.canConfine?.(name)) return;
  if (name !== undefined && engine.names?.includes(name) === false) throw noDriver(name, engine.names);
  throw new OffshootError(
    "SANDBOX_UNAVAILABLE",
    `${name ?? "This agent"} cannot run in a sandbox. Choose another agent, or do without the sandbox.`,
  );
}

export function noDriver(name: string, names: readonly string[]): OffshootError {
  return new OffshootError(
    "NO_ENGINE",
    `There is no agent ${JSON.stringify(name)} here. Name one of these.`,
    {
      detail: names.join("\n"),
    },
  );
}
