import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeLargeSession, writeLibrary } from "./corpus/write-corpus.ts";

const SEED = "1";
const DATA = join(import.meta.dirname, "..", "node_modules", ".cache", "data");

export const LIBRARY_SESSIONS = 2000;
export const AGENT_DIR: string = join(DATA, "agent");
/** All that a run writes. */
export const SCRATCH: string = join(DATA, "scratch");

export const sessionFile = (entries: number): string => join(DATA, `${entries}.jsonl`);

/** Generates the data once, and keeps it for later runs. */
export function prepareData(sizes: readonly number[]): void {
  const marker = join(DATA, `complete-${sizes.join("-")}`);
  if (existsSync(marker)) return;
  console.error(`Generating about 900 MB of sessions in ${DATA}`);
  rmSync(DATA, { recursive: true, force: true });
  for (const entries of sizes) writeLargeSession(sessionFile(entries), entries, SEED);
  writeLibrary(join(AGENT_DIR, "sessions"), LIBRARY_SESSIONS, SEED);
  writeFileSync(marker, "");
}

export function libraryFiles(): string[] {
  const names = readdirSync(AGENT_DIR, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => join(AGENT_DIR, name));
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
