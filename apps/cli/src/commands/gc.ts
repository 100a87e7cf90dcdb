import { collectGarbage, type GarbageOptions } from "@offshoot/session-files";
import { printResult } from "../terminal/output.ts";
import { progressReporter } from "../terminal/progress.ts";
import { garbageLines } from "../views/garbage.ts";
import { type GlobalOptions, openStore } from "./context.ts";

export async function gc(options: GlobalOptions & GarbageOptions): Promise<void> {
  const report = progressReporter();
  const garbage = await collectGarbage(openStore(options), {
    ...options,
    onProgress: (done, total) => report({ index: "catalog", done, total }),
  });
  printResult(options, garbage, () => garbageLines(garbage));
}
