import { SessionFiles, sessionStatus } from "@offshoot/session-files";
import { printResult, warn } from "../terminal/output.ts";
import { sessionHeading } from "../views/session-heading.ts";
import { diffLines, statusLines } from "../views/status.ts";
import {
  commandFor,
  type GlobalOptions,
  openSession,
  openStore,
  type PointOptions,
  pointOf,
} from "./context.ts";

export async function status(reference: string, options: GlobalOptions): Promise<void> {
  const session = openSession(reference, options);
  const result = await sessionStatus(session, openStore(options).options);
  for (const warning of result.warnings) warn(warning);
  printResult(options, result, () => [
    ...sessionHeading(session),
    ...statusLines(result, (command) => commandFor(command, result.sessionId, options)),
  ]);
}

export async function diff(
  reference: string,
  options: GlobalOptions & PointOptions & { since?: boolean; nameOnly?: boolean },
): Promise<void> {
  const session = openSession(reference, options);
  const result = await new SessionFiles(session, openStore(options).options).diff(pointOf(session, options), {
    since: options.since,
    patches: !options.nameOnly,
  });
  for (const warning of result.warnings) warn(warning);
  printResult(options, result, () => diffLines(result));
}
