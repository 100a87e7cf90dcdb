import { history, perform } from "@offshoot/rpc/internal";
import type { GarbageOptions } from "@offshoot/session-files";
import { printResult } from "../terminal/output.ts";
import { progressReporter } from "../terminal/progress.ts";
import { garbageLines } from "../views/garbage.ts";
import type { GlobalOptions } from "./context.ts";
import { openService } from "./service.ts";

export async function gc(options: GlobalOptions & GarbageOptions): Promise<void> {
  const report = progressReporter();
  await using service = openService(options);
  const garbage = await perform(service, history.collect_garbage, options, {
    onProgress: (progress) => report({ index: "catalog", ...progress }),
  });
  printResult(options, garbage, () => garbageLines(garbage));
}
