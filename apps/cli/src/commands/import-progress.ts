import { setFlagsFromString } from "node:v8";
import type { ImportProgress } from "@offshoot/interop";
import { progressLine } from "../terminal/progress.ts";
import { size } from "../views/words.ts";

/** An import of more than this is long enough for its memory to matter. */
const LONG_BYTES = 1024 * 1024;

export function importProgress(): { onProgress(progress: ImportProgress): void; end(): void } {
  const line = progressLine();
  let isLong = false;
  return {
    onProgress: ({ done, total, bytesDone, bytesTotal }) => {
      // Left to itself, V8 gives up to 200 MB to the short-lived garbage of a long parse.
      if (!isLong && bytesTotal > LONG_BYTES) setFlagsFromString("--semi-space-growth-factor=1");
      isLong = bytesTotal > LONG_BYTES;
      line.show(`Importing: ${done} of ${total} files, ${size(bytesDone)} of ${size(bytesTotal)}`, total);
    },
    end: () => line.end(),
  };
}
