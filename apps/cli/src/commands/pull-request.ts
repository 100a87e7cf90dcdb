import { commits, perform } from "@offshoot/rpc/internal";
import { type GlobalOptions, openSession } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { printResult, warn } from "../terminal/output.ts";
import { safeLines } from "../terminal/safe-text.ts";

export async function pullRequest(
  reference: string,
  options: GlobalOptions & { body?: boolean },
): Promise<void> {
  const session = openSession(reference, options);
  await using service = openService(options);
  const text = await perform(service, commits.get_pull_request, { sessionId: service.adopt(session) });
  for (const warning of text.warnings) warn(warning);
  printResult(options, text, () =>
    safeLines((options.body ? text.body : `${text.title}\n\n${text.body}`).trimEnd()),
  );
}
