// `git stash apply`, and a pop that conflicts, leave the stash as it was. Only the files show that they ran.
import type { Snapshot } from "@offshoot/session-format";
import { committedBytes, pulledChanges, stashesAsPulls } from "../store/head-moves.ts";
import { areMostlyIn, distinctLines, linesIn, onlyIn } from "../store/lines.ts";
import type { Objects } from "../store/objects.ts";
import { mapChanges } from "../store/roots.ts";
import { type Change, isFile, type Version } from "../store/versions.ts";

/** Those of a span's changes that bring the lines of a stash which was there both before and after it. */
export async function changesFromStashes(
  objects: Objects,
  { start, end }: { start: Snapshot; end: Snapshot },
  changes: readonly Change[],
  root: string,
): Promise<Change[]> {
  const { repository } = end;
  const stashes = start.stashes?.filter((commit) => end.stashes?.includes(commit)) ?? [];
  if (!repository || stashes.length === 0 || changes.length === 0) return [];
  const stashed = (await pulledChanges(repository, await stashesAsPulls(repository, stashes))) ?? [];
  const committedLines = async (version: Version): Promise<Set<string>> =>
    isFile(version) ? distinctLines(await committedBytes(repository, version)) : new Set();

  const byPath = new Map(changes.map((change) => [change.path, change]));
  const found: Change[] = [];
  for (const { path, from, to } of mapChanges(stashed, end.root, root).inside) {
    const change = byPath.get(path);
    if (!change) continue;
    const added = onlyIn(await committedLines(to), await committedLines(from));
    const lacked = onlyIn(added, await linesIn(objects, change.from));
    if (areMostlyIn(lacked, await linesIn(objects, change.to))) found.push(change);
  }
  return found;
}
