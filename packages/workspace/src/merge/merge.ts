import { join } from "node:path";
import { look } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { anyStatus, runInRepository } from "../git.ts";
import {
  carryOut,
  describePlan,
  openJournal,
  type PlanOptions,
  type RecordElsewhere,
  type RestoreResult,
} from "../operations/carry-out.ts";
import { type OperationRecord, operationsAround } from "../operations/journal.ts";
import { Plan } from "../operations/plan.ts";
import { type OpenProject, Present } from "../operations/present.ts";
import { noteBranch, requireSameRepository } from "../operations/same-project.ts";
import { UndoChains } from "../operations/undo-chain.ts";
import { undo } from "../restore/undo.ts";
import { LeftOut } from "../store/left-out.ts";
import { type GitPath, givenPaths, readable, someOf, toGitPath } from "../store/paths.ts";
import { pathMapper } from "../store/roots.ts";
import { excludedIn } from "../store/survey.ts";
import { isUnsaved } from "../store/versions.ts";
import { checksIn, readWorktreeRecord } from "../worktrees/record.ts";
import { findRenames, planBringingOver } from "./bring-over.ts";
import type { Interlude } from "./fork-work.ts";
import { type EarlierMerge, inForksOrder, undeliveredWork } from "./undelivered.ts";

/** A fork's files, and what is known of how they came to be so. */
export interface ForkFiles {
  /** What the fork began with. */
  base: Snapshot;
  theirs: Snapshot;
  /** Paths whose changes are not the fork's work. */
  except?: readonly string[];
  /** The parent's files when the fork was made, which say where its work belongs. */
  forkedFrom?: Snapshot;
  /** Oldest first. What they brought is not brought again, if the folder still has it. */
  earlier?: readonly EarlierMerge[];
  /** When other sessions were at work in the fork's folder. */
  others?: readonly { start: Snapshot; end: Snapshot; time: number }[];
  /** The fork and the sessions that worked for it. Anyone else's operations in its folder after `since` are not its work. */
  authors?: { ids: readonly string[]; since: number };
}

export interface MergeRequest {
  owner: string;
  /** Names the merge, for its undo. One that is tried again after a crash has the same name. */
  name: string;
  /** What is merged, in words for the operation log. */
  subject?: string;
  /** What to bring into the folder; or take back what was brought under `name`. */
  work: ForkFiles | "undo";
  /** Records it, once the files have changed and before either snapshot can be collected. If it throws, they go back. */
  commit(result: RestoreResult, before: Snapshot, after: Snapshot): void;
}

export interface MergeFilesOptions extends PlanOptions {
  /** Go on in spite of conflicts: text files get git's markers, and any other keeps the side that has it, or else ours. */
  markers?: boolean;
}

export interface MergeFilesResult extends RestoreResult {
  /** What the fork has changed and not yet handed over, whether or not the folder has the same change. */
  offered: string[];
}

export async function merge(
  open: OpenProject,
  { owner, name, subject, work, commit }: MergeRequest,
  options: MergeFilesOptions,
): Promise<MergeFilesResult> {
  const records = await openJournal(open, options);
  if (work === "undo")
    return { ...(await undoNamed(open, records, owner, name, options, commit)), offered: [] };

  const present = await Present.of(open);
  const { plan, offered } = await planMerge(open, present, work, records, options);
  const result = { ...(await describePlan(present, plan, options)), conflictKinds: plan.conflictKinds };
  if (options.dryRun) return { ...result, offered };
  if (result.conflicts.length > 0 && !options.markers) throw mergeConflict(result.conflicts.join("\n"));
  const fields = { action: "merge" as const, owner, merge: name, subject, undoes: [], commit };
  return { ...(await carryOut(open, present, plan, result, fields)), offered };
}

async function undoNamed(
  open: OpenProject,
  records: readonly OperationRecord[],
  owner: string,
  name: string,
  options: MergeFilesOptions,
  commit: RecordElsewhere,
): Promise<RestoreResult> {
  const tries = new UndoChains(records).standing((record) => record.owner === owner && record.merge === name);
  if (tries.length === 0)
    throw new OffshootError("NOT_FOUND", `No such merge was made in ${open.folder.root} by this session.`);
  return undo(open, tries, { ...options, withConflictKinds: true }, commit).catch((error) => {
    throw error instanceof OffshootError && error.code === "RESTORE_CONFLICT"
      ? mergeConflict(error.detail)
      : error;
  });
}

export function mergeConflict(detail: string | undefined): OffshootError {
  return new OffshootError(
    "MERGE_CONFLICT",
    "Both sides have changed these, so nothing was done. Ask for conflict markers, or make the two agree first.",
    { detail },
  );
}

async function planMerge(
  { surveying }: OpenProject,
  present: Present,
  { base, theirs, except = [], forkedFrom, earlier = [], others = [], authors }: ForkFiles,
  operations: readonly OperationRecord[],
  { markers = false, include }: MergeFilesOptions,
): Promise<{ plan: Plan; offered: string[] }> {
  const { objects, snapshot: now } = present;
  const plan = new Plan();
  const belongsTo = earlier.at(-1)?.after ?? forkedFrom ?? base;
  await requireSameRepository([{ start: belongsTo }], now);
  noteBranch(plan, [belongsTo], now);

  const worktree = readWorktreeRecord(theirs.root);
  const byOthers = operationsAround(objects, join(theirs.root, theirs.subfolder)).filter(
    ({ owner, time, ofSetUp }) => authors && time > authors.since && !authors.ids.includes(owner) && !ofSetUp,
  );
  const interludes: Interlude[] = [
    ...byOthers.map(({ root, changes, time }): Interlude => ({ root, changes, time, by: "session" })),
    ...checksIn(worktree, theirs).map((each): Interlude => ({ ...each, by: "check" })),
    ...(worktree?.returns ?? []).map((each): Interlude => ({ ...each, by: "freeing" })),
    ...others.map((each): Interlude => ({ ...each, by: "session" })),
  ].sort((a, b) => a.time - b.time);
  const history = { base, earlier: inForksOrder(earlier, operations), theirs, interludes };
  const { changes, foreign } = await undeliveredWork(plan, present, history, operations, givenPaths(include));
  for (const path of except.map(toGitPath)) if (changes.delete(path)) foreign.set(path, "check");
  const renames = await findRenames(
    present,
    [base, ...history.earlier.slice(-1).map((each) => each.theirs)],
    theirs,
  );
  await planBringingOver(plan, present, changes, renames, markers);

  const theirFiles = foreign.size > 0 ? await objects.list(theirs.tree) : undefined;
  const theirLeftOut = LeftOut.read(objects, theirs.leftOut);
  const inTheirs = pathMapper(present.root, theirs.root);
  const differs = (path: GitPath): boolean => {
    const name = inTheirs(path) ?? path;
    return theirLeftOut.versionOf(name, theirFiles?.get(name) ?? null) !== present.versionOf(path);
  };
  const byCheck: string[] = [];
  for (const [path, reason] of foreign) {
    if (reason === "check") byCheck.push(path);
    else if (reason === "outside" || differs(path)) plan.keep(path, reason);
  }
  if (byCheck.length > 0)
    plan.warnings.push(`Made by the race's check, and so not merged: ${someOf(byCheck, 10)}`);
  plan.learnFolderModes(theirLeftOut);
  const readyAt = worktree?.ready?.time;
  if (readyAt !== undefined && look(theirs.root))
    await plan.keepUnwatched(theirs.root, theirLeftOut, readyAt, excludedIn(theirs.root, surveying));
  plan.warnings.push(...(await commitsLeftBehind(base, theirs, now)));
  const offered = [...changes.values()].filter(
    ({ path, from, to }) => ![from, to, present.versionOf(path)].some(isUnsaved),
  );
  return { plan, offered: offered.map(({ path }) => readable(path)).sort() };
}

/** A merge brings files. The fork's commits stay where they are. */
async function commitsLeftBehind(
  base: Snapshot,
  { head, branch }: Snapshot,
  now: Snapshot,
): Promise<string[]> {
  if (!head || head === base.head) return [];
  const counting = [
    "rev-list",
    "--count",
    head,
    "--not",
    ...[base.head, now.head].filter((each) => each !== undefined),
  ];
  const count = now.repository ? await runInRepository(now.repository, counting, anyStatus) : "";
  if (count === "0") return [];
  const commits = count === "1" ? "1 commit" : `${count || "some"} commits`;
  const place = branch && branch !== "HEAD" ? `the git branch ${branch}` : head.slice(0, 7);
  return [
    `The fork has ${commits} that the parent lacks, on ${place}. A merge brings changes to files, and no commit. To bring those too, ${ADVICE.keepCommits}.`,
  ];
}
