import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeLargeSession, writeLibrary } from "./corpus/write-corpus.ts";

const SEED = "1";
const DATA = join(import.meta.dirname, "..", "node_modules", ".cache", "data");

/** All that a run writes. */
export const SCRATCH: string = join(DATA, "scratch");

export function clearScratch(): void {
  rmSync(SCRATCH, { recursive: true, force: true });
}

export function sessionFile(entries: number): string {
  return generated(`${entries}.jsonl`, (path) => writeLargeSession(path, entries, SEED));
}

/** pi's folder, with a store of this many sessions. */
export function library(sessions: number): string {
  return generated(`agent-${sessions}`, (path) => writeLibrary(join(path, "sessions"), sessions, SEED));
}

/** Generates data once, and keeps it for later runs. */
function generated(name: string, write: (path: string) => void): string {
  const [path, marker] = [join(DATA, name), join(DATA, `${name}.complete`)];
  if (existsSync(marker)) return path;
  console.error(`Generating ${path}`);
  rmSync(path, { recursive: true, force: true });
  write(path);
  writeFileSync(marker, "");
  return path;
}

/** A session file itself, or those below a folder. */
export function sessionFilesAt(path: string): string[] {
  if (path.endsWith(".jsonl")) return [path];
  return readdirSync(path, { withFileTypes: true }).flatMap(({ name }) => sessionFilesAt(join(path, name)));
}

/** Reads files through, so that neither side waits for the disk because it went first. */
export function warm(files: readonly string[]): void {
  const buffer = Buffer.allocUnsafe(2 ** 20);
  for (const file of files) {
    const fd = openSync(file, "r");
    while (readSync(fd, buffer) > 0);
    closeSync(fd);
  }
}
