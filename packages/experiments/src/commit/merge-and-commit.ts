import { standingMerges } from "@offshoot/session-files/internal";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import { type KeptCommit, readGitFacts, type WorkSpan } from "@offshoot/workspace";
import { filesOf, type Lab } from "../lab.ts";
import { sharedWith } from "../lineage.ts";
import { type MergeOptions, type MergeResult, merge } from "../merge/merge.ts";
import { forkFilesOf, parentFileOf, sharesFolder } from "../merge/pending.ts";
import { type CommitOptions, type CommitResult, commitSelection } from "./commit.ts";
import { Credits } from "./credits.ts";
import { messageOf, requireMessage, withTrailers } from "./message.ts";

export interface MergeAndCommitOptions
  extends Omit<MergeOptions, "markers">,
    Pick<CommitOptions, "message" | "verify" | "onOutput"> {
  /** Put the fork's own commits on the parent's branch, and commit only what is left. By default all is one commit. */
  keepCommits?: boolean;
}

export interface MergedAndCommitted extends MergeResult {
  /** The newest commit that was made or kept. Null in a dry run, and if there was nothing to commit. */
  commit: string | null;
  /** The fork's own, oldest first. Empty without `keepCommits`. */
  keptCommits: KeptCommit[];
  /**
   * The commit of the fork's work; its `previous` is from before any kept commits.
   * In a dry run it has the message, but only the files that the parent's folder holds already.
   */
  committed: CommitResult;
}

/** Merges a fork, and commits its work in the parent's folder, with what earlier merges of it left uncommitted. */
export async function mergeAndCommit(
  lab: Lab,
  fork: SessionManager,
  options: MergeAndCommitOptions,
): Promise<MergedAndCommitted> {
  const { dryRun, keepCommits, message, verify, onOutput, signal, include, patches } = options;
  requireMessage(message);
  const openParent = (): SessionManager => lab.store.open(parentFileOf(lab, fork));
  const finish = (
    merged: MergeResult,
    keptCommits: KeptCommit[],
    committed: CommitResult,
  ): MergedAndCommitted => ({
    ...merged,
    warnings: merged.warnings.filter((each) => !keepCommits || !each.includes(ADVICE.keepCommits)),
    commit: dryRun ? null : (committed.commit ?? keptCommits.at(-1)?.commit ?? null),
    keptCommits,
    committed,
  });

  // All that can be known to stop the commit is found before anything is merged.
  const parent = openParent();
  const credits = new Credits(lab);
  const preview = await merge(lab, fork, { ...options, dryRun: true });
  const committing = {
    message,
    verify,
    onOutput,
    signal,
    // A path that is included in a merge is not meant to take the user's own edits into the commit.
    include: preview.brings === "nothing" ? include : undefined,
    acrossBranches: true,
  };
  const uncommitted = await commitFork(lab, parent, fork, { ...committing, patches, dryRun: true }, credits);
  const keepable =
    keepCommits && preview.conflicts.length === 0 ? await bringCommits(lab, parent, fork, preview, true) : [];
  if (dryRun) {
    if (preview.files.length === 0) return finish(preview, keepable, uncommitted);
    credits.addFork(parent, fork, preview.forkLeafId, Number.POSITIVE_INFINITY);
    const draft = await messageOf(parent, credits, preview.files, options);
    return finish(preview, keepable, { ...uncommitted, message: draft, sessionIds: [...credits.sessionIds] });
  }

  const merged = await merge(lab, fork, options);
  try {
    const kept = keepable.length > 0 ? await bringCommits(lab, parent, fork, merged, false) : [];
    const committed = await commitFork(
      lab,
      openParent(),
      fork,
      { ...committing, keepCommits },
      new Credits(lab),
    );
    return finish(merged, kept, { ...committed, previous: uncommitted.previous });
  } catch (error) {
    if (!(error instanceof OffshootError)) throw error;
    const told = `The fork is merged, and its work is not all committed; the same again commits the rest. ${error.message}`;
    throw new OffshootError(error.code, told, { cause: error, detail: error.detail });
  }
}

/** Commits the fork's work that is in the parent's folder. The parent's own goes along only where the fork's builds on it. */
async function commitFork(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  options: CommitOptions & { keepCommits?: boolean },
  credits: Credits,
): Promise<CommitResult> {
  const forkId = fork.getSessionId();
  credits.sessionIds.add(forkId);
  if (await sharesFolder(lab, parent, fork)) {
    const isInherited = sharedWith(fork, parent);
    const choose = (spans: readonly WorkSpan[]): WorkSpan[] =>
      spans.map((span) => ({ ...span, isGroundwork: isInherited(span.entryId) }));
    return commitSelection(lab, fork, { choose, credits }, options);
  }
  const merges = new Set(
    parent.tree.merges().flatMap((each) => (each.forkId === forkId ? each.entryId : [])),
  );
  // Kept commits are steps on the way to what the last merge left, like those that an agent makes during a turn.
  const last = options.keepCommits ? standingMerges(parent, forkId, "any branch").at(-1)?.entryId : undefined;
  const head = last && readGitFacts(parent.getCwd())?.commit;
  const choose = (spans: readonly WorkSpan[]): WorkSpan[] =>
    spans.map((span) => ({
      ...span,
      isGroundwork: !merges.has(span.entryId),
      end: span.entryId === last && span.end ? { ...span.end, head } : span.end,
    }));
  return commitSelection(lab, parent, { choose, credits }, options);
}

/** Puts the fork's own commits on the parent's branch. */
async function bringCommits(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  { kept }: MergeResult,
  dryRun: boolean,
): Promise<KeptCommit[]> {
  if (await sharesFolder(lab, parent, fork)) return [];
  const { checkpoints } = filesOf(lab, parent);
  const hold = checkpoints.hold(fork.getCwd());
  try {
    const files = await forkFilesOf(lab, parent, fork, hold);
    if (!files) return [];
    const notMerged = kept.map(({ path }) => path);
    const rewrite = (message: string): string => withTrailers(message, [fork.getSessionId()]);
    return await checkpoints.bringCommits(parent.getCwd(), { ...files, notMerged, rewrite }, { dryRun });
  } finally {
    hold.release();
  }
}
