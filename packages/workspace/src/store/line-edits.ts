// Which lines changed between versions of a file, as git's diff sees it.
import type { Objects } from "./objects.ts";

const DIFF_OPTIONS = ["--no-color", "--no-ext-diff", "--text", "--unified=0", "--ignore-cr-at-eol"];

/** At the place `start` of the earlier version, counted from 0, some lines went and some came. */
export interface LineEdit {
  start: number;
  removed: number;
  added: number;
  /** Whether any of those lines has a NUL, so that one of the versions is binary. */
  isBinary: boolean;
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
  const carried: Note[] = [];
  let kept = 0;
  for (const { start, removed, added } of edits) {
    for (const note of notes.slice(kept, start)) carried.push(note);
    for (let count = 0; count < added; count++) carried.push(fresh);
    kept = start + removed;
  }
  return carried.concat(notes.slice(kept));
}

function editsIn(diff: string): LineEdit[] {
  return diff
    .split("\n@@ ")
    .slice(1)
    .map((hunk) => {
      const [, line, removed = 1, added = 1] = /^-(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(hunk) ?? [];
      return {
        // A hunk that removes nothing names the line before it.
        start: Number(line) - (Number(removed) > 0 ? 1 : 0),
        removed: Number(removed),
        added: Number(added),
        isBinary: hunk.includes("\0"),
      };
    });
}
