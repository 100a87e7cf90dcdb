import { join } from "node:path";
import { look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { runUsersGit } from "../git.ts";
import { fullChanges } from "../store/full-changes.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Objects } from "../store/objects.ts";
import { readable } from "../store/paths.ts";
import { isUnsaved } from "../store/versions.ts";
import { hasChangedSince } from "../store/watch.ts";
import type { WorktreeRecord } from "./record.ts";
import { wasSandboxed, withoutUntrustedPrograms } from "./untrusted.ts";

const UNDER_WAY = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
};

/**
 * All that is in a worktree and nowhere else: left-out paths, and phrases for what only its git state has.
 * @param savedTrees The trees of the checkpoints that stay.
 */
export async function unsavedWork(
  objects: Objects,
  record: WorktreeRecord,
  now: Snapshot,
  savedTrees: ReadonlySet<string>,
): Promise<string[]> {
  const unsaved = await changedLeftOut(objects, record, now);
  const isSaved = now.tree === record.ready?.tree || savedTrees.has(now.tree);
  if (!now.repository) return isSaved ? unsaved : [...unsaved, "edits that no checkpoint has"];

  const ask = (...args: string[]): Promise<string> => runUsersGit(now.root, ["--no-optional-locks", ...args]);
  const status = await ask(
    ...(await withoutUntrustedPrograms(now.root)),
    ...["status", "--porcelain", "--untracked-files=normal"],
    // To look into a submodule is to obey its settings.
    ...(wasSandboxed(now.root) ? ["--ignore-submodules=dirty"] : []),
  );
  if (!isSaved && status !== "") unsaved.push("edits that no checkpoint or commit has");
  if (/^[MATRC][MDT] /m.test(status)) unsaved.push("staged versions of files that have changed since");
  const isDetached = now.head && (await ask("for-each-ref", "--count=1", "--contains", "HEAD")) === "";
  if (isDetached) unsaved.push("commits that are on no branch");
  const gitDirectory = await ask("rev-parse", "--absolute-git-dir");
  for (const [name, what] of Object.entries(UNDER_WAY))
    if (look(join(gitDirectory, name))) unsaved.push(`a ${what} that is under way`);
  return unsaved;
}

/** What the set-up made can be made again. Anything else that was left out may be notes or keys. */
async function changedLeftOut(
  objects: Objects,
  { root, ready }: WorktreeRecord,
  now: Snapshot,
): Promise<string[]> {
  const [then, leftOut] = [
    ready ? LeftOut.read(objects, ready.leftOut) : new LeftOut(),
    LeftOut.read(objects, now.leftOut),
  ];
  const stamped = ready
    ? (await fullChanges(objects, { ...now, leftOut: ready.leftOut }, now, root)).inside
    : [];
  const changed = new Set(stamped.flatMap(({ path, to }) => (isUnsaved(to) && leftOut.holderOf(path)) || []));
  // Release 0.1.0 recorded no time, and wrote the record last.
  const since = ready?.time ?? look(`${root}.json`)?.mtimeMs ?? 0;
  const unsaved: string[] = [];
  for (const [path, reason] of leftOut.paths) {
    if (reason === "sparse") continue;
    const isNew = changed.has(path) || then.holderOf(path) === undefined;
    if (isNew || (await hasChangedSince(root, path, since, () => false))) unsaved.push(readable(path));
  }
  return unsaved;
}
