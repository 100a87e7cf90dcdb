import type { Snapshot } from "@offshoot/session-format";
import { LeftOut } from "./left-out.ts";
import { carryThrough, lineEdits } from "./line-edits.ts";
import type { Objects } from "./objects.ts";
import { type GitPath, splitPaths } from "./paths.ts";
import { align, pathMapper } from "./roots.ts";

/** A file in one snapshot. */
export interface FileVersion {
  /** Names its contents. Null if there was no such file; undefined if the snapshot left it out. */
  id: string | null | undefined;
  path: GitPath;
}

export interface DiffSize {
  files: number;
  /** Lines. A binary file has none. */
  added: number;
  removed: number;
}

/** A file in each of some snapshots, oldest first. `path` is its name in the last; renames are followed back. */
export async function versionsOf(
  objects: Objects,
  snapshots: readonly Snapshot[],
  path: GitPath,
): Promise<FileVersion[]> {
  const versions: FileVersion[] = [];
  for (let [end, name]: [number, GitPath | undefined] = [snapshots.length, path]; name !== undefined; ) {
    const current: GitPath = name;
    const ids = await lookUp(objects, snapshots.slice(0, end), snapshots.at(-1)?.root ?? "", current);
    for (name = undefined; end > 0 && name === undefined; end--) {
      const [earlier, snapshot, id] = [snapshots[end - 2], snapshots[end - 1], ids[end - 1]];
      versions.push({ id, path: current });
      if (earlier && snapshot && id && ids[end - 2] === null)
        name = await oldName(objects, earlier, snapshot, current);
    }
  }
  return versions.reverse();
}

/** @param from The root that `path` starts at. */
async function lookUp(
  objects: Objects,
  snapshots: readonly Snapshot[],
  from: string,
  path: GitPath,
): Promise<FileVersion["id"][]> {
  const paths = snapshots.map(({ root }) => pathMapper(from, root)(path));
  const input = Buffer.from(
    snapshots.map(({ tree }, index) => `${tree}:${paths[index] ?? ""}\n`).join(""),
    "latin1",
  );
  const lines = String((await objects.git(["cat-file", "--batch-check"], { input })).stdout).split("\n");
  const isLeftOut = new Map<string, boolean>();
  return snapshots.map(({ leftOut }, index) => {
    const id = /^(\w{40}) blob \d+$/.exec(lines[index] ?? "")?.[1];
    if (id) return id;
    const there = paths[index];
    if (there === undefined) return undefined;
    if (!isLeftOut.has(leftOut))
      isLeftOut.set(leftOut, LeftOut.read(objects, leftOut).reasonFor(there) !== undefined);
    return isLeftOut.get(leftOut) ? undefined : null;
  });
}

async function oldName(
  objects: Objects,
  from: Snapshot,
  to: Snapshot,
  path: GitPath,
): Promise<GitPath | undefined> {
  const [found] = [...(await objects.renames(from.tree, to.tree))].find(([, name]) => name === path) ?? [];
  return found?.includes("\n") ? undefined : found;
}

/** For each line of `to`, its place in `from`, from 0; or -1 if it is new. Line endings do not count. */
export async function matchLines(objects: Objects, from: string, to: string): Promise<number[]> {
  const places = linesOf(objects.read(from)).map((_, place) => place);
  return carryThrough(places, await lineEdits(objects, from, to), -1);
}

/** As git counts them. */
export function linesOf(bytes: Buffer): string[] {
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** What either snapshot left out does not count. */
export async function measureDiff(objects: Objects, from: Snapshot, to: Snapshot): Promise<DiffSize> {
  const size = { files: 0, added: 0, removed: 0 };
  const { before, after } = await align(objects, from, to);
  const { stdout } = await objects.git([
    "diff-tree",
    "-r",
    "-z",
    "--no-renames",
    "--numstat",
    before.tree,
    after.tree,
  ]);
  for (const line of splitPaths(stdout)) {
    const [, added, removed, path = ""] = /^(\S+)\t(\S+)\t(.*)$/s.exec(line) ?? [];
    if ([before, after].some(({ leftOut }) => leftOut.reasonFor(path))) continue;
    size.files++;
    size.added += Number(added) || 0;
    size.removed += Number(removed) || 0;
  }
  return size;
}
