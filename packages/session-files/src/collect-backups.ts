// The copies that are made of session files before they are rewritten.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bytesIn, look, namesIn } from "@offshoot/disk";

/** Long enough to notice that a repair or an upgrade went wrong. */
const KEPT_MS = 30 * 24 * 60 * 60_000;

/** Sizes are bytes on the disk. */
export interface Backups {
  files: number;
  bytes: number;
  freed: number;
  /** The names of those that go, for being more than 30 days old. */
  old: string[];
}

/** @param previewed The names that a dry run gave. No other goes. */
export async function collectBackups(
  home: string,
  { dryRun, previewed }: { dryRun: boolean; previewed?: readonly string[] },
): Promise<Backups> {
  const pathOf = (name: string): string => join(home, "backups", name);
  const all = namesIn(join(home, "backups")).flatMap((name) => {
    const stats = look(pathOf(name));
    return name.endsWith(".jsonl") && stats?.isFile() ? { name, age: Date.now() - stats.mtimeMs } : [];
  });
  const old = all.flatMap(({ name, age }) =>
    age > KEPT_MS && (previewed?.includes(name) ?? true) ? name : [],
  );
  const bytes = await bytesIn(all.map(({ name }) => pathOf(name)));
  const freed = await bytesIn(old.map(pathOf));
  if (!dryRun) for (const name of old) rmSync(pathOf(name), { force: true });
  return { files: all.length, bytes, freed, old };
}
