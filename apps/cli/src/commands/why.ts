import { origins, perform } from "@offshoot/rpc/internal";
import { commandFor, type GlobalOptions } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { stopSignal } from "../support/signals.ts";
import { printResult, warn } from "../terminal/output.ts";
import { progressLine } from "../terminal/progress.ts";
import { whyLines } from "../views/why.ts";

export async function why(target: string, options: GlobalOptions): Promise<void> {
  await using service = openService(options);
  const progress = progressLine();
  const result = await perform(
    service,
    origins.why,
    { target, cwd: process.cwd() },
    {
      signal: stopSignal(),
      onProgress: ({ done, total }) => progress.show(`Indexing turns: ${done} of ${total} sessions`, total),
    },
  ).finally(() => progress.end("Indexing turns: done"));
  for (const warning of result.warnings) warn(warning);
  printResult(options, result, () => whyLines(result, (sessionId) => commandFor("fork", sessionId, options)));
}
