import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { anyStatus } from "../git.ts";
import { openJournal, otherBranchError, type PlanOptions, planIdOf } from "../operations/carry-out.ts";
import { Plan } from "../operations/plan.ts";
import { type OpenProject, Present } from "../operations/present.ts";
import { noteBranch, requireSameRepository } from "../operations/same-project.ts";
import { describe, type FileChange, withPatches } from "../store/changes.ts";
import { fromRoot, type GitPath, givenPaths, liesIn, readable, someOf } from "../store/paths.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import type { WorkToCommit } from "./file-history.ts";
import type { GitCommitOptions } from "./git-commit.ts";
import { makeCommit } from "./make-commit.ts";
import { type CommitPlan, planCommit } from "./plan-commit.ts";
import { requireIdentity, withRepository } from "./ready.ts";
import type { Repository } from "./repository.ts";

export interface CommitRequest extends WorkToCommit {
  /** Writes the message, given the entries whose work is in the commit, and its files. */
  messageFor(entryIds: ReadonlySet<string>, files: readonly FileChange[]): Promise<string>;
}

/** Here `include` takes a file that the work has changed as it is now, with everyone's changes. */
export interface CommitFilesOptions extends PlanOptions, GitCommitOptions {}

export interface CommitFilesResult {
  root: string;
  /** Null in a dry run, and if there was nothing to commit. */
  commit: string | null;
  /** What `HEAD` was before. Null on a branch that had no commit. */
  previous: string | null;
  /** Null on a detached `HEAD`. */
  branch: string | null;
  /** With its trailers. Empty if there is nothing to commit. */
  message: string;
  /** A file is `partial` if it has other changes too, which stay uncommitted. */
  files: (FileChange & { partial: boolean })[];
  /** Changed by the work, and not committed. */
  leftOut: CommitPlan["leftOut"];
  warnings: string[];
  /** The git branch that the work was done on, if `HEAD` does not descend from that. */
  otherBranch?: string;
  planId: string;
}

/** Commits some work and nothing else. The working files stay as they are, and so does what else is staged. */
export function commit(
  open: OpenProject,
  request: CommitRequest,
  options: CommitFilesOptions,
): Promise<CommitFilesResult> {
  return withRepository(open, async (repository) => {
    const operations = await openJournal(open, options);
    const present = await Present.of(open);
    const { root, snapshot } = present;
    await requireSameRepository(request.spans, snapshot);
    const included = givenPaths(options.include?.map((path) => fromRoot(root, path)));
    const plan = await planCommit(repository, present, request, operations, included);
    const result = await describeCommit(repository, snapshot, plan, options);
    for (const path of included)
      if (!plan.files.some((file) => liesIn(path, file.path)))
        result.warnings.push(
          `Nothing of ${readable(path) || "."} can be included. To commit it, use git itself.`,
        );
    if (!options.dryRun) requireAsPreviewed(result, options);
    if (plan.files.length === 0) return result;

    const entryIds = plan.files.flatMap(({ makers }) => makers.flatMap(({ entryId }) => entryId ?? []));
    const message = await request.messageFor(new Set(entryIds), result.files);
    if (options.dryRun) return { ...result, message };
    await requireIdentity(repository);
    const made = await makeCommit(repository, snapshot.head, plan, message, options).catch(async (error) => {
      throw await withRewrittenFiles(error, open, snapshot);
    });
    if (made.changedByHooks.length > 0)
      result.warnings.push(`A git hook changed these in the commit: ${someOf(made.changedByHooks)}.`);
    const written = await repository.ask(["log", "-1", "--no-show-signature", "--format=%B", made.commit]);
    return { ...result, commit: made.commit, message: `${written}\n` };
  });
}

async function describeCommit(
  repository: Repository,
  now: Snapshot,
  { files, leftOut }: CommitPlan,
  { patches }: CommitFilesOptions,
): Promise<CommitFilesResult> {
  const { root, head = null, branch = "HEAD" } = now;
  const described = patches ? await withPatches(repository.objects, files) : files.map(describe);
  const changes = files.map(({ path, from, to }) => [path, from, to]);
  const { warnings, otherBranch } = await branchNotes(repository, now, files);
  if (branch === "HEAD" && files.length > 0)
    warnings.push("HEAD is detached, so the commit is on no branch. git switch -c NAME gives it one.");
  return {
    root,
    commit: null,
    previous: head,
    branch: branch === "HEAD" ? null : branch,
    message: "",
    files: described.map((file, place) => ({ ...file, partial: files[place]?.isPartial ?? false })),
    leftOut,
    warnings,
    ...(otherBranch && { otherBranch }),
    planId: planIdOf([changes, head, branch]),
  };
}

/** A branch that was started for the work, as by `git switch -c`, is named and needs no yes. */
async function branchNotes(
  repository: Repository,
  now: Snapshot,
  files: CommitPlan["files"],
): Promise<Pick<Plan, "warnings" | "otherBranch">> {
  const ends = new Set(files.flatMap(({ makers }) => makers.flatMap(({ end }) => end ?? [])));
  const elsewhere = [...ends].filter(({ root, branch }) => root === now.root && branch !== now.branch);
  const notes = new Plan();
  noteBranch(notes, elsewhere, now);
  for (const head of new Set(elsewhere.flatMap((end) => end.head ?? [])))
    if ((await repository.ask(["merge-base", head, "HEAD"], { answers: anyStatus })) !== head) return notes;
  return { warnings: notes.warnings, otherBranch: undefined };
}

function requireAsPreviewed(
  { planId, otherBranch }: CommitFilesResult,
  { expectedPlanId, acrossBranches }: CommitFilesOptions,
): void {
  if (expectedPlanId !== undefined && expectedPlanId !== planId)
    throw new OffshootError(
      "FILES_CHANGED",
      "The files or HEAD have changed since the preview, so nothing was committed. Look again.",
    );
  if (otherBranch && expectedPlanId === undefined && !acrossBranches) throw otherBranchError(otherBranch);
}

/** A formatter may mend files and then refuse. Its edits are not the session's, so the next try must ask for them. */
async function withRewrittenFiles(error: unknown, open: OpenProject, before: Snapshot): Promise<unknown> {
  if (!(error instanceof OffshootError) || error.code !== "COMMIT_FAILED") return error;
  const after = await takeSnapshot(open.folder, open.project, open.surveying).catch(() => before);
  const paths: GitPath[] = (await open.folder.objects.compare(before.tree, after.tree)).map(
    ({ path }) => path,
  );
  if (paths.length === 0) return error;
  const note = `The hooks changed ${someOf(paths)}. To commit such a file as it is now, ${ADVICE.includeFile}.`;
  return new OffshootError(error.code, `${error.message} ${note}`, { detail: error.detail });
}
