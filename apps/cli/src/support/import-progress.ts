import type { ImportProgress } from "@offshoot/interop";
import { progressLine } from "../terminal/progress.ts";
import { size } from "../views/words.ts";
import { keepYoungHeapSmall } from "./small-heap.ts";

/** An import of more than this is long enough for its memory to matter. */
const LONG_BYTES = 1024 * 1024;

export function importProgress(): { onProgress(progress: ImportProgress): void; end(): void } {
  const line = progressLine();
  let isLong = false;
  return {
    onProgress: ({ done, total, bytesDone, bytesTotal }) => {
      if (!isLong && bytesTotal > LONG_BYTES) keepYoungHeapSmall();
      isLong = bytesTotal > LONG_BYTES;
      line.show(`Importing: ${done} of ${total} files, ${size(bytesDone)} of ${size(bytesTotal)}`, total);
    },
    end: () => line.end(),
  };
}
