import { join } from "node:path";
import { look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { runUsersGit } from "../git.ts";
import { mayBeAfter } from "../store/file-times.ts";
import { fullChanges } from "../store/full-changes.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Objects } from "../store/objects.ts";
import { type GitPath, readable } from "../store/paths.ts";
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

/** A check that ran to its end. */
type WholeCheck = Required<NonNullable<WorktreeRecord["checks"]>[number]>;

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
  const unsaved = (await changedLeftOut(objects, record, now)).map(readable);
  const isEdited = hasLaterEdits(record, now, savedTrees);
  if (!now.repository) return isEdited ? [...unsaved, "edits that no checkpoint has"] : unsaved;
  const { isClean, onlyInGit } = await gitStateOf(now);
  return [
    ...unsaved,
    ...(isEdited && !isClean ? ["edits that no checkpoint or commit has"] : []),
    ...onlyInGit,
  ];
}

/** Whether the files are other than a checkpoint or the set-up left them, apart from what checks then did. */
export function hasLaterEdits(
  record: WorktreeRecord,
  now: Snapshot,
  savedTrees: ReadonlySet<string>,
): boolean {
  const accounted = new Set<string | undefined>([record.ready?.tree]);
  const isAccounted = ({ tree }: Snapshot): boolean => accounted.has(tree) || savedTrees.has(tree);
  for (const { start, end } of wholeChecksIn(record)) if (isAccounted(start)) accounted.add(end.tree);
  return !isAccounted(now);
}

/** `onlyInGit` has phrases for the work that is in the worktree's own git directory, and goes with that. */
export async function gitStateOf(
  now: Snapshot,
): Promise<{ isClean: boolean; onlyInGit: string[]; gitDirectory: string }> {
  const ask = (...args: string[]): Promise<string> => runUsersGit(now.root, ["--no-optional-locks", ...args]);
  const status = await ask(
    ...(await withoutUntrustedPrograms(now.root)),
    ...["status", "--porcelain", "--untracked-files=normal"],
    // To look into a submodule is to obey its settings.
    ...(wasSandboxed(now.root) ? ["--ignore-submodules=dirty"] : []),
  );
  const onlyInGit: string[] = [];
  if (/^[MATRC][MDT] /m.test(status)) onlyInGit.push("staged versions of files that have changed since");
  const isDetached = now.head && (await ask("for-each-ref", "--count=1", "--contains", "HEAD")) === "";
  if (isDetached) onlyInGit.push("commits that are on no branch");
  const gitDirectory = await ask("rev-parse", "--absolute-git-dir");
  for (const [name, what] of Object.entries(UNDER_WAY))
    if (look(join(gitDirectory, name))) onlyInGit.push(`a ${what} that is under way`);
  return { isClean: status === "", onlyInGit, gitDirectory };
}

/** What the set-up or a check made can be made again. Anything else that was left out may be notes or keys. */
export async function changedLeftOut(
  objects: Objects,
  record: WorktreeRecord,
  now: Snapshot,
): Promise<GitPath[]> {
  const { root, ready } = record;
  const leftOut = LeftOut.read(objects, now.leftOut);
  const paths = [...leftOut.paths].flatMap(([path, reason]) => (reason === "sparse" ? [] : path));
  if (!ready) return paths;
  // Release 0.1.0 recorded no time, and wrote the record last.
  const since = ready.time ?? look(`${root}.json`)?.mtimeMs ?? 0;
  const checks = wholeChecksIn(record).filter(
    ({ start, end, time }) => time >= since && objects.has(start.leftOut) && objects.has(end.leftOut),
  );

  const changed = new Set<GitPath | undefined>();
  let from = ready.leftOut;
  for (const { start, end } of [...checks, { start: now, end: now }]) {
    for (const path of await leftOutChanges(objects, now, from, start.leftOut))
      changed.add(leftOut.holderOf(path));
    from = end.leftOut;
  }
  const isOfCheck = (fileTime: number): boolean =>
    checks.some(({ time, endTime }) => mayBeAfter(fileTime, time) && fileTime <= endTime + 1);
  const unsaved: GitPath[] = [];
  for (const path of paths)
    if (changed.has(path) || (await hasChangedSince(root, path, since, () => false, isOfCheck)))
      unsaved.push(path);
  return unsaved;
}

/** The left-out paths that are new in the second of two lists, or have another stamp there. */
async function leftOutChanges(objects: Objects, now: Snapshot, from: string, to: string): Promise<GitPath[]> {
  const then = LeftOut.read(objects, from);
  const added = [...LeftOut.read(objects, to).paths.keys()].filter(
    (path) => then.holderOf(path) === undefined,
  );
  const { inside } = await fullChanges(objects, { ...now, leftOut: from }, { ...now, leftOut: to }, now.root);
  return [...added, ...inside.flatMap((change) => (isUnsaved(change.to) ? change.path : []))];
}

function wholeChecksIn({ checks = [] }: WorktreeRecord): WholeCheck[] {
  return checks.filter(
    (check): check is WholeCheck => check.end !== undefined && check.endTime !== undefined,
  );
}
