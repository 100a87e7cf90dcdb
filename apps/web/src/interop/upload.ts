import type { ImportResult } from "@offshoot/client";
import { interop } from "../data/api.ts";
import { ownCommand } from "../data/own-command.ts";
import { base64Of } from "../ui/base64.ts";
import { size } from "../ui/words.ts";

/** With base64, this fits in one request. */
const MOST_BYTES = 47 * 2 ** 20;

/** Imports files from the browser, as many in one request as fit, since a Codex fork may need its parent beside it. */
export async function upload(
  files: readonly File[],
  options: Parameters<typeof interop.import>[1],
): Promise<ImportResult> {
  const total: ImportResult = { imported: [], warnings: [], failed: [], stopped: false };
  const batches: File[][] = [];
  for (const file of files) {
    const last = batches.at(-1);
    if (file.size > MOST_BYTES) {
      const message = `${file.name} is ${size(file.size)}, and a browser can send ${size(MOST_BYTES)}. Use \`${ownCommand()} import\`, which has no limit.`;
      total.failed.push({ source: file.name, code: "LIMIT_EXCEEDED", message });
    } else if (last && last.reduce((sum, each) => sum + each.size, file.size) <= MOST_BYTES) last.push(file);
    else batches.push([file]);
  }
  for (const batch of batches) {
    const encoded = await Promise.all(
      batch.map(async (file) => ({ name: file.name, base64: await base64Of(file) })),
    );
    const { imported, warnings, failed } = await interop.import({ files: encoded }, options);
    total.imported.push(...imported);
    total.warnings.push(...warnings);
    total.failed.push(...failed);
  }
  return total;
}
