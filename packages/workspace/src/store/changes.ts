import type { Snapshot } from "@offshoot/session-format";
import type { Objects } from "./objects.ts";
import { readable } from "./paths.ts";
import { align, mapChanges } from "./roots.ts";
import { type Change, idOf } from "./versions.ts";

const MAX_PATCHES = 200;
const MAX_PATCH_CHARACTERS = 200_000;

export interface FileChange {
  /** From the project's root. */
  path: string;
  status: "added" | "modified" | "deleted";
  /** Unified, from its first `@@`. Absent for a binary file, a very long diff, or past the 200th file. */
  patch?: string;
}

/** What is known to have changed. A file that either side left out may only seem to have come or gone. */
export async function changesBetween(objects: Objects, from: Snapshot, to: Snapshot): Promise<Change[]> {
  const { before, after, root } = await align(objects, from, to);
  const changes = (await objects.compare(before.tree, after.tree)).filter(
    ({ path, from, to }) =>
      (from || !before.leftOut.reasonFor(path)) && (to || !after.leftOut.reasonFor(path)),
  );
  return mapChanges(changes, root, to.root).inside;
}

export function describe({ path, from, to }: Change): FileChange {
  return { path: readable(path), status: !from ? "added" : to ? "modified" : "deleted" };
}

export async function withPatches(objects: Objects, changes: readonly Change[]): Promise<FileChange[]> {
  const empty = objects.write("");
  const described: FileChange[] = [];
  for (const change of changes.slice(0, MAX_PATCHES)) {
    const ids = [change.from, change.to].map((version) => (version ? idOf(version) : empty));
    const diff = String((await objects.git(["diff", "--no-color", "--no-ext-diff", ...ids])).stdout);
    const start = diff.search(/^@@/m);
    const fits = diff.length <= MAX_PATCH_CHARACTERS && (start >= 0 || diff === "");
    described.push({ ...describe(change), ...(fits && { patch: diff.slice(Math.max(start, 0)) }) });
  }
  return described.concat(changes.slice(MAX_PATCHES).map(describe));
}
