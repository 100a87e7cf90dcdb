import { OffshootError, turnNoteOf } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import type { Engine } from "../engine.ts";

/**
 * The name of the driver that is to run a session's next turn. Undefined for an engine that has none.
 * A branch stays with the driver of its last turn, so no prompt goes to another agent unless that is asked for.
 */
export function chooseDriver(
  engine: Engine,
  session: SessionManager,
  wanted: string | undefined,
): string | undefined {
  const names = engine.names ?? (engine.name === undefined ? [] : [engine.name]);
  const { tree } = session;
  const lastPrompt = tree.path(session.getLeafId()).findLast((id) => tree.kindOf(id) === "user");
  const last = lastPrompt === undefined ? undefined : turnNoteOf(session.getEntry(lastPrompt)).driver;
  const name = wanted ?? (engine.names ? last : undefined) ?? names[0];
  if (name === undefined || names.includes(name)) return name;
  throw noDriver(name, names);
}

export function noDriver(name: string, names: readonly string[]): OffshootError {
  return new OffshootError(
    "NO_ENGINE",
    `There is no driver ${JSON.stringify(name)} here. Name one of these in the prompt.`,
    {
      detail: names.join("\n"),
    },
  );
}
