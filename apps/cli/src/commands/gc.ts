import { history, perform } from "@offshoot/rpc/internal";
import type { GarbageOptions } from "@offshoot/session-files";
import type { GlobalOptions } from "../support/context.ts";
import { openService } from "../support/service.ts";
import { printResult } from "../terminal/output.ts";
import { progressLine, progressReporter } from "../terminal/progress.ts";
import { garbageLines } from "../views/garbage.ts";

export async function gc(options: GlobalOptions & GarbageOptions): Promise<void> {
  const report = progressReporter();
  const packingLine = progressLine();
  await using service = openService(options);
  const garbage = await perform(service, history.collect_garbage, options, {
    onProgress: ({ done, total, packing }) =>
      // Few objects may take long and many no time, so only the time decides whether this is shown.
      packing
        ? packingLine.show(`Packing checkpoints: ${done} of ${total}`, 0)
        : report({ index: "catalog", done, total }),
  }).finally(() => packingLine.end());
  printResult(options, garbage, () => garbageLines(garbage));
}
