// Which lines changed between versions of a file, as git's diff sees it.
import type { Objects } from "./objects.ts";

const DIFF_OPTIONS = ["--no-color", "--no-ext-diff", "--text", "--unified=0", "--ignore-cr-at-eol"];

/** At the place `start` of the earlier version, counted from 0, some lines went and some came. */
export interface LineEdit {
  start: number;
  removed: number;
  added: number;
}

/** Line endings do not count. */
export async function lineEdits(objects: Objects, from: string, to: string): Promise<LineEdit[]> {
  return editsIn((await objects.git(["diff", ...DIFF_OPTIONS, from, to])).stdout.toString("latin1"));
}

/** One file's edits between pairs of trees, in one process. The key of each is the ids of its two versions. */
export async function lineEditsInTrees(
  objects: Objects,
  pairs: readonly (readonly [string, string])[],
  path: string,
): Promise<Map<string, LineEdit[]>> {
  const args = ["diff-tree", "--stdin", "--patch", "--no-renames", "--full-index", ...DIFF_OPTIONS];
  const { stdout } = await objects.git([...args, "--", path], {
    input: pairs.map(([from, to]) => `${from} ${to}\n`).join(""),
  });
  const diffs = stdout.toString("latin1").split("\nindex ").slice(1);
  return new Map(diffs.map((diff) => [`${diff.slice(0, 40)} ${diff.slice(42, 82)}`, editsIn(diff)]));
}

/** Carries what is known of each line through some edits. A line that they added gets `fresh`. */
export function carryThrough<Note>(notes: readonly Note[], edits: readonly LineEdit[], fresh: Note): Note[] {
  const pieces: Note[][] = [];
  let kept = 0;
  for (const { start, removed, added } of edits) {
    pieces.push(notes.slice(kept, start), new Array<Note>(added).fill(fresh));
    kept = start + removed;
  }
  pieces.push(notes.slice(kept));
  // `flat` would do, but takes many times as long.
  const carried: Note[] = [];
  for (const piece of pieces) for (const note of piece) carried.push(note);
  return carried;
}

function editsIn(diff: string): LineEdit[] {
  return [...diff.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/g)].map(
    ([, line, removed = 1, added = 1]) => ({
      // A hunk that removes nothing names the line before it.
      start: Number(line) - (Number(removed) > 0 ? 1 : 0),
      removed: Number(removed),
      added: Number(added),
    }),
  );
}
