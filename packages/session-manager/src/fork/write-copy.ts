// Writing a new session's file from the entries of another.
import { statSync } from "node:fs";
import { AtomicFile, explainIo, Pace } from "@offshoot/disk";
import { CHUNK_BYTES } from "../file/byte-source.ts";
import { CopyIndexer } from "../file/copy-index.ts";
import { type CopyPlan, chunksOf, partsOf } from "../file/copy-session.ts";
import { cacheScan, MIN_CACHED_BYTES } from "../file/index-cache.ts";
import type { SessionFile } from "../file/session-file.ts";

export function writeCopy(source: SessionFile, path: string, plan: CopyPlan): void {
  for (const _file of writingSteps(source, path, plan));
}

/** As `writeCopy`, but a large file gives way to other work between its chunks, and while the disk catches up. */
export async function writeCopyAsync(source: SessionFile, path: string, plan: CopyPlan): Promise<void> {
  if (source.scan.size < CHUNK_BYTES) return writeCopy(source, path, plan);
  const pace = new Pace();
  for (const { file, isWhole } of writingSteps(source, path, plan)) {
    if (isWhole) await file.flush();
    else if (pace.isDue) await pace.pause();
  }
}

/** It yields once its source is open, after each chunk, and once more before the file appears. */
function* writingSteps(
  source: SessionFile,
  path: string,
  given: CopyPlan,
): Generator<{ file: AtomicFile; isWhole: boolean }> {
  const { index, size } = source.scan;
  const plan = index.isOhMyPi
    ? { ...given, complete: (stored: Uint8Array) => source.complete(stored) }
    : given;
  const like = explainIo(`read ${source.path}`, () => statSync(source.path));
  const indexer =
    size >= MIN_CACHED_BYTES && CopyIndexer.canFollow(index) ? new CopyIndexer(index, path) : undefined;

  using file = new AtomicFile(path, { like });
  using bytes = source.openBytes();
  yield { file, isWhole: false };
  const parts = partsOf(bytes, index, plan);
  for (const chunk of chunksOf(
    indexer?.index(parts) ?? parts,
    bytes,
    index,
    Buffer.allocUnsafe(CHUNK_BYTES),
  )) {
    file.write(chunk);
    indexer?.check(chunk);
    yield { file, isWhole: false };
  }
  bytes.requireUnchanged();
  yield { file, isWhole: true };
  file.commit();
  // It has changed this very tick, so it gets no stamp. Its first reader checks the checksum, and scans nothing.
  if (indexer) cacheScan(source.home, path, { ...indexer.finish(), stamp: "" });
}
