// What a commit of some work would hold, and all that it must say of what it would not.
import { Pace } from "@offshoot/disk";
import type { UncommittedReason } from "@offshoot/session-format";
import type { OperationRecord } from "../operations/journal.ts";
import { Plan } from "../operations/plan.ts";
import type { Present } from "../operations/present.ts";
import { byPath, foldersAbove, type GitPath, isAmong, readable } from "../store/paths.ts";
import { idOf, isUnsaved, type Version } from "../store/versions.ts";
import { CommittedFiles, hasCrlf, statesAsCommitted } from "./as-committed.ts";
import { type FileHistory, fileHistories, type WorkToCommit } from "./file-history.ts";
import { contentsOf, isAllOwn } from "./own-part.ts";
import { type FileFacts, type PlannedFile, planFile } from "./plan-file.ts";
import { type IndexEntry, type Repository, withId } from "./repository.ts";

export interface CommitPlan {
  files: PlannedFile[];
  leftOut: { path: string; reason: UncommittedReason }[];
  /** The paths with changes that are not to be committed, whoever made them. */
  withheld: Set<GitPath>;
}

/** git's view of the files, by its own ids. */
interface GitView {
  committed: Map<GitPath, IndexEntry>;
  staged: Map<GitPath, IndexEntry>;
  /** As `git add` would take them. Only the session's files are up to date. */
  working: Map<GitPath, IndexEntry>;
  earlier: CommittedFiles;
}

export async function planCommit(
  repository: Repository,
  present: Present,
  work: WorkToCommit,
  operations: readonly OperationRecord[],
  included: ReadonlySet<GitPath>,
): Promise<CommitPlan> {
  const { histories, outside } = await fileHistories(present, work, operations);
  const uncommitted = await repository.uncommitted();
  const saved = histories.filter(({ path }) => !isUnsaved(present.versionOf(path)));
  const view = await viewOf(repository, present, saved);

  const [planned, refused] = [new Map<GitPath, PlannedFile>(), new Map<GitPath, UncommittedReason>()];
  for await (const history of new Pace().over(saved)) {
    const { path } = history;
    const [committed, working] = [view.committed.get(path)?.version, view.working.get(path)?.version];
    if (committed === working) continue;
    const facts = await factsOf(repository, view, history, isAmong(included, path));
    const outcome = typeof facts === "string" ? facts : await planFile(repository.objects, facts);
    if (typeof outcome === "string") refused.set(path, outcome);
    else if (outcome && view.staged.get(path)?.isHidden) refused.set(path, "hidden");
    else if (outcome) planned.set(path, outcome);
  }
  refuseDependents(saved, view, planned, refused);

  const unsaved = new Plan();
  for (const history of histories.filter(({ path }) => isUnsaved(present.versionOf(path)))) {
    const holder = present.leftOut.holderOf(history.path) ?? history.path;
    if (uncommitted.has(holder) || present.leftOut.reasonFor(holder) === "ignored")
      unsaved.keepLeftOut(history, present.leftOut);
  }
  for (const path of outside) unsaved.keep(path, "outside");

  const files = [...planned.values()].filter(({ path }) => !refused.has(path)).sort(byPath);
  for (const { path, isPartial } of files) if (!isPartial) uncommitted.delete(path);
  const leftOut = [
    ...unsaved.kept,
    ...[...refused].map(([path, reason]) => ({ path: readable(path), reason })),
  ];
  return { files, leftOut: leftOut.sort(byPath), withheld: uncommitted };
}

async function viewOf(
  repository: Repository,
  present: Present,
  histories: readonly FileHistory[],
): Promise<GitView> {
  const { head } = present.snapshot;
  const index = await repository.makeIndex(head);
  const committed = await repository.readIndex(index);
  const paths = histories.map(({ path }) => path);
  const gone = paths.filter((path) => !present.versionOf(path));
  await repository.updateIndex(
    gone.map((path) => ({ path, from: committed.get(path)?.version ?? null, to: null })),
    index,
  );
  await repository.addWorkingFiles(
    paths.filter((path) => present.versionOf(path)),
    index,
  );
  const [working, staged] = await Promise.all([repository.readIndex(index), repository.readIndex()]);
  return { committed, staged, working, earlier: new CommittedFiles(repository, head, committed) };
}

async function factsOf(
  repository: Repository,
  view: GitView,
  history: FileHistory,
  isIncluded: boolean,
): Promise<FileFacts | UncommittedReason> {
  const { path, formerPaths } = history;
  if ([view.committed, view.staged].some((index) => index.get(path)?.version.startsWith("160")))
    return "repository";
  const load = (index: Map<GitPath, IndexEntry>, at: GitPath): Promise<Version> =>
    repository.load(index.get(at)?.version ?? null);
  const [committed, staged] = [await load(view.committed, path), await load(view.staged, path)];
  const working = view.working.get(path)?.version ?? null;
  const movedFrom = formerPaths.findLast((each) => view.committed.has(each));
  const base = !committed && movedFrom ? await load(view.committed, movedFrom) : committed;

  const isUnfiltered = contentsOf(working) === contentsOf(history.states.at(-1)?.version ?? null);
  const states =
    isUnfiltered && isAllOwn(base, history.states)
      ? [...history.states]
      : await statesAsCommitted(
          repository,
          view.earlier,
          history,
          isUnfiltered && (await hasCrlf(repository, base)),
        );
  // git's word on the mode counts, since it may be set to ignore the disk's.
  const last = states.at(-1);
  if (last?.version && working)
    states[states.length - 1] = { ...last, version: withId(working, idOf(last.version)) };
  return { path, committed, base, staged, states, isIncluded };
}

/** Half of a move is no change to commit, and a new file must not displace one that stays. */
function refuseDependents(
  histories: readonly FileHistory[],
  { committed }: GitView,
  planned: ReadonlyMap<GitPath, PlannedFile>,
  refused: Map<GitPath, UncommittedReason>,
): void {
  const isDeleted = (path: GitPath): boolean => planned.get(path)?.to === null && !refused.has(path);
  for (const { path, formerPaths } of histories)
    if (refused.has(path)) for (const former of formerPaths.filter(isDeleted)) refused.set(former, "moved");
  const staying = new Set([...committed.keys()].filter((path) => !isDeleted(path)));
  const folders = new Set([...staying].flatMap(foldersAbove));
  for (const { path, from } of planned.values())
    if (!from && (folders.has(path) || isAmong(staying, path))) refused.set(path, "blocked");
}
