import { files, perform } from "@offshoot/rpc/internal";
import {
  commandFor,
  type GlobalOptions,
  openSession,
  type PointOptions,
  pointOf,
} from "../support/context.ts";
import { openService } from "../support/service.ts";
import { printResult, warn } from "../terminal/output.ts";
import { sessionHeading } from "../views/session-heading.ts";
import { diffLines, statusLines } from "../views/status.ts";

export async function status(reference: string, options: GlobalOptions): Promise<void> {
  const session = openSession(reference, options);
  await using service = openService(options);
  const result = await perform(service, files.get_status, { sessionId: service.adopt(session) });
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
  await using service = openService(options);
  const result = await perform(service, files.get_diff, {
    sessionId: service.adopt(session),
    ...pointOf(session, options),
    since: options.since,
    patches: !options.nameOnly,
  });
  for (const warning of result.warnings) warn(warning);
  printResult(options, result, () => diffLines(result));
}
