import { commits, perform } from "@offshoot/rpc/internal";
import { printResult, warn } from "../terminal/output.ts";
import { safeLines } from "../terminal/safe-text.ts";
import { type GlobalOptions, openSession } from "./context.ts";
import { openService } from "./service.ts";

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
