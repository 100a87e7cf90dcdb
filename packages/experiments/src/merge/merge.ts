import { Runtime } from "@offshoot/runtime";
import { appendMerge, recordFindings, undoLastMerge } from "@offshoot/session-files/internal";
import { CONFLICT_KINDS, KEPT_REASONS, OffshootError } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal";
import type { SessionManager } from "@offshoot/session-manager";
import type { MergeFilesOptions, RestoreResult } from "@offshoot/workspace";
import { mergeConflict, otherBranchError } from "@offshoot/workspace/internal";
import { filesOf, type Lab } from "../lab.ts";
import { lineageOf, titleOf } from "../lineage.ts";
import { findPending, type Pending, parentFileOf } from "./pending.ts";
import { listOf, type MergeSummary, plainSummary, withLaterTurns, writeSummary } from "./summary.ts";

export interface MergeOptions extends MergeFilesOptions {
  /** What to tell the parent's model. By default a model writes it, except in a dry run, which spends nothing. */
  summary?: string;
  /** The `forkLeafId` that `summary` was written for. An account of any later turns is added to it. */
  summaryUpTo?: string;
  /** How long the model has to write the summary, after which it is made from the prompts. By default 120. */
  summaryTimeoutSeconds?: number;
  /** The parent, if the caller has it loaded and so may hold its lock. */
  parent?: Runtime;
  /** Stops the writing of the summary. */
  signal?: AbortSignal;
}

export interface MergeResult extends RestoreResult {
  parentId: string;
  /** How far the fork had got. */
  forkLeafId: string | null;
  /** The entry that was added to the parent. Null in a dry run, and if nothing was new. */
  entryId: string | null;
  /** The paths of `files`. */
  changed: string[];
  /** `findings`: the fork has no folder of its own. */
  brings: "files and findings" | "findings" | "nothing";
  summary: string;
  /** In a preview or a merge: the agents that ran the turns that it brings, where that was recorded. */
  drivers?: string[];
  /** What those asked to do, and were refused. */
  refused?: string[];
}

export function merge(lab: Lab, fork: SessionManager, options: MergeOptions): Promise<MergeResult> {
  return withParent(lab, fork, options, "merge", (parent) =>
    withPending(lab, parent, fork, options, async (pending) => {
      const preview = previewOf(parent, fork, pending);
      if (preview.brings === "nothing") return preview;
      const given =
        options.summary === undefined
          ? undefined
          : withLaterTurns(options.summary, options.summaryUpTo, fork, pending);
      if (options.dryRun) return { ...preview, summary: given ?? plainSummary(fork, pending) };
      requireAsPreviewed(preview, options);

      // No money is spent on a merge that will be refused.
      const isRefused = preview.conflicts.length > 0 && !options.markers;
      const written =
        given === undefined && !isRefused ? await writeSummary(lab, fork, pending, options) : undefined;
      const warnings = [...preview.warnings, ...(written?.warnings ?? [])];
      const result = { ...preview, summary: written?.text ?? given ?? "", warnings };
      return { ...result, ...(await deliver(lab, parent, fork, pending, result, options)) };
    }),
  );
}

/** What a model makes of all that the next merge would bring. */
export function summariseMerge(
  lab: Lab,
  fork: SessionManager,
  options: Pick<MergeOptions, "parent" | "signal" | "summaryTimeoutSeconds">,
): Promise<MergeSummary> {
  const previewing = { ...options, dryRun: true };
  return withParent(lab, fork, previewing, "merge", (parent) =>
    withPending(lab, parent, fork, previewing, (pending) => writeSummary(lab, fork, pending, options)),
  );
}

/** Takes back the fork's last merge: its files, keeping any later edit, and what the model was told. */
export function undoMerge(
  lab: Lab,
  fork: SessionManager,
  options: Omit<MergeOptions, "summary">,
): Promise<MergeResult> {
  return withParent(lab, fork, options, "undo a merge", async (parent) => {
    const named = { id: fork.getSessionId(), title: nameOf(lab, fork) };
    const { hasFiles, ...result } = await undoLastMerge(lab.store, parent, named, options).catch((error) => {
      const isConflict = error instanceof OffshootError && error.code === "RESTORE_CONFLICT";
      throw isConflict ? mergeConflict(error.detail) : error;
    });
    return {
      ...result,
      parentId: parent.getSessionId(),
      forkLeafId: fork.getLeafId(),
      changed: result.files.map(({ path }) => path),
      brings: hasFiles ? "files and findings" : "findings",
      summary: "",
    };
  });
}

async function withParent<Result>(
  lab: Lab,
  fork: SessionManager,
  { parent: given, dryRun }: Pick<MergeOptions, "parent" | "dryRun">,
  action: string,
  work: (parent: SessionManager) => Promise<Result>,
): Promise<Result> {
  const file = parentFileOf(lab, fork);
  const runtime = given ?? (await Runtime.load(file, { store: lab.store.options }));
  try {
    if (runtime.sessionId !== lineageOf(lab, fork)[1]?.id)
      throw new OffshootError("INVALID_ARGUMENT", "That runtime is not the fork's parent.");
    if (runtime.session.isStatic())
      throw new OffshootError(
        "SESSION_STATIC",
        "The fork's parent is a static clone, so nothing can be merged into it.",
      );
    return await (dryRun ? work(runtime.session) : runtime.withSession(action, work));
  } finally {
    if (!given) await runtime.shutdown();
  }
}

/** The fork's files stay in the store for as long as `use` runs. */
async function withPending<Result>(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  { dryRun, markers, patches, include }: MergeFilesOptions,
  use: (pending: Pending) => Promise<Result>,
): Promise<Result> {
  const { checkpoints } = filesOf(lab, parent);
  const hold = checkpoints.hold(fork.getCwd());
  try {
    const pending = await findPending(lab, parent, fork, hold, { markers, patches, include });
    if (dryRun || !pending.files) return await use(pending);
    if (await checkpoints.isBusy(fork.getCwd()).catch(() => false))
      throw new OffshootError("SESSION_BUSY", "The fork is still working. Wait for it, or stop it.");
    // A turn that ended while its files were being read would be merged without its findings.
    const leafId = fork.getLeafId();
    if (fork.refresh() && fork.getLeafId() !== leafId) throw changedSincePreview();
    return await use(pending);
  } finally {
    hold.release();
  }
}

function previewOf(
  parent: SessionManager,
  fork: SessionManager,
  { turns, files, paths, warnings }: Pending,
): MergeResult {
  const none = { root: parent.getCwd(), files: [], conflicts: [], kept: [], planId: "findings", offered: [] };
  const { offered: _offered, ...plan } = files?.preview ?? none;
  const isNothing = turns.length + paths.length === 0;
  return {
    ...plan,
    warnings,
    planId: isNothing ? "none" : `${plan.planId}-${turns.length}`,
    parentId: parent.getSessionId(),
    forkLeafId: fork.getLeafId(),
    entryId: null,
    changed: plan.files.map(({ path }) => path),
    brings: isNothing ? "nothing" : files ? "files and findings" : "findings",
    summary: "",
    drivers: [...new Set(turns.flatMap(({ driver }) => driver ?? []))],
    refused: turns.flatMap(({ refused }) => refused ?? []),
  };
}

function requireAsPreviewed(
  { planId, otherBranch, files }: MergeResult,
  { expectedPlanId, acrossBranches }: MergeOptions,
): void {
  if (expectedPlanId !== undefined && expectedPlanId !== planId) throw changedSincePreview();
  if (otherBranch && files.length > 0 && expectedPlanId === undefined && !acrossBranches)
    throw otherBranchError(otherBranch);
}

function changedSincePreview(): OffshootError {
  return new OffshootError(
    "FILES_CHANGED",
    "The fork or the files have changed since the preview, so nothing was done. Look again.",
  );
}

/** Changes the parent's files, and gives its model the findings. */
async function deliver(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  { files }: Pending,
  result: MergeResult,
  { markers, include }: MergeOptions,
): Promise<Pick<MergeResult, "entryId" | "operationId">> {
  const subject = nameOf(lab, fork);
  const [merged, note] = [
    { forkId: fork.getSessionId(), forkLeafId: result.forkLeafId },
    noteOf(subject, result),
  ];
  if (!files)
    return recordFindings(lab.store, parent, { subject }, (operationId) =>
      appendMerge(parent, { ...merged, operationId }, note),
    );

  const { request, preview } = files;
  let entryId: string | null = null;
  const { operationId } = await filesOf(lab, parent).checkpoints.merge(
    parent.getCwd(),
    {
      ...request,
      subject,
      commit: ({ operationId }, before, after) => {
        entryId = appendMerge(
          parent,
          { ...merged, theirs: request.work.theirs, before, after, operationId },
          note,
        );
      },
    },
    { markers, include, expectedPlanId: preview.planId },
  );
  return { entryId, operationId };
}

function nameOf(lab: Lab, fork: SessionManager): string {
  return oneLine(titleOf(lab, fork), 100) || fork.getSessionId();
}

function noteOf(name: string, { summary, files, conflicts, conflictKinds = {}, kept }: MergeResult): string {
  const conflicting = conflicts.map((path) => `${path}: ${CONFLICT_KINDS[conflictKinds[path] ?? "text"]}`);
  return [
    `Merged the fork “${name}” into this session.`,
    summary.trim(),
    files.length > 0 &&
      `The merge changed these files in the working folder:\n${listOf(files.map(({ path, status }) => `${path} (${status})`))}`,
    conflicts.length > 0 && `These conflict, and still need resolving:\n${listOf(conflicting)}`,
    kept.length > 0 &&
      `The fork's changes to these were not brought:\n${listOf(kept.map(({ path, reason }) => `${path}: ${KEPT_REASONS[reason]}`))}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
