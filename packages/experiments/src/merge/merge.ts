import { existsSync } from "node:fs";
import { Runtime } from "@offshoot/runtime";
import { type Merge, OffshootError, type Snapshot } from "@offshoot/session-format";
import { mergeRecord, oneLine } from "@offshoot/session-format/internal";
import type { SessionManager } from "@offshoot/session-manager";
import type { MergeFilesOptions, RestoreResult } from "@offshoot/workspace";
import { filesOf, type Lab, lineOf, titleOf } from "../lab.ts";
import { findPending, parentFileOf, sharesFolder, standingMerges } from "./pending.ts";
import { listOf, type MergeSummary, plainSummary, writeSummary } from "./summary.ts";

export interface MergeOptions extends MergeFilesOptions {
  /** What to tell the parent's model. By default a model writes it, except in a dry run, which spends nothing. */
  summary?: string;
  /** The parent, if the caller has it loaded and so may hold its lock. */
  parent?: Runtime;
  /** Stops the writing of the summary. */
  signal?: AbortSignal;
}

export interface MergeResult extends RestoreResult {
  parentId: string;
  /** The entry that was added to the parent. Null in a dry run, and if nothing was new. */
  entryId: string | null;
  /** The paths of `files`. */
  changed: string[];
  /** `findings`: the fork has no folder of its own. */
  brings: "files and findings" | "findings" | "nothing";
  summary: string;
  warnings: string[];
}

export function merge(lab: Lab, fork: SessionManager, options: MergeOptions): Promise<MergeResult> {
  return withParent(lab, fork, options, "merge", async (parent) => {
    const { checkpoints } = filesOf(lab, parent);
    const cwd = fork.getCwd();
    if (
      !options.dryRun &&
      existsSync(cwd) &&
      !(await sharesFolder(lab, parent, fork)) &&
      (await checkpoints.isBusy(cwd))
    )
      throw new OffshootError("SESSION_BUSY", "The fork is still working. Wait for it, or stop it.");
    const holding = checkpoints.beginWork(cwd);
    try {
      const pending = await findPending(
        lab,
        parent,
        fork,
        options.dryRun ? { snapshot: () => checkpoints.snapshot(cwd) } : holding,
      );
      const { work, turns, paths, warnings } = pending;
      const forkLeafId = fork.getLeafId();
      const result: MergeResult = { ...noFiles(parent), planId: "none", warnings };
      if (turns.length + paths.length === 0) return result;

      const request = {
        owner: parent.getSessionId(),
        name: nameOf(fork, standingMerges(parent, fork).at(-1)),
      };
      const plan =
        work &&
        (await checkpoints.merge(
          parent.getCwd(),
          { ...request, work, commit: () => undefined },
          { ...options, dryRun: true },
        ));
      const planId = `${plan?.planId ?? "findings"}-${turns.length}`;
      Object.assign(result, plan, {
        planId,
        changed: plan?.files.map(({ path }) => path) ?? [],
        brings: work ? "files and findings" : "findings",
      });
      if (options.dryRun) return { ...result, summary: options.summary ?? plainSummary(fork, pending) };
      if (options.expectedPlanId !== undefined && options.expectedPlanId !== planId)
        throw new OffshootError(
          "FILES_CHANGED",
          "The fork or the files have changed since the preview, so nothing was done. Look again.",
        );

      // No money is spent on a merge that will be refused.
      const isRefused = result.conflicts.length > 0 && !options.markers;
      const written =
        options.summary === undefined && !isRefused
          ? await writeSummary(lab, fork, pending, options.signal)
          : undefined;
      result.summary = written?.text ?? options.summary ?? "";
      warnings.push(...(written?.warnings ?? []));
      const commit = (_?: RestoreResult, before?: Snapshot, after?: Snapshot): void => {
        const record = { forkId: fork.getSessionId(), forkLeafId, theirs: work?.theirs, before, after };
        result.entryId = append(parent, record, noteOf(lab, fork, result));
      };
      if (!work) commit();
      else
        await checkpoints.merge(
          parent.getCwd(),
          { ...request, work, commit },
          { markers: options.markers, expectedPlanId: plan?.planId },
        );
      return result;
    } finally {
      holding.release();
    }
  });
}

/** What a model makes of all that the next merge would bring. */
export function summariseMerge(
  lab: Lab,
  fork: SessionManager,
  options: Pick<MergeOptions, "parent" | "signal">,
): Promise<MergeSummary> {
  return withParent(lab, fork, { ...options, dryRun: true }, "merge", async (parent) => {
    const snapshot = (): Promise<Snapshot> => filesOf(lab, fork).checkpoints.snapshot(fork.getCwd());
    return writeSummary(lab, fork, await findPending(lab, parent, fork, { snapshot }), options.signal);
  });
}

/** Takes back the fork's last merge: its files, keeping any later edit, and what the model was told. */
export function undoMerge(
  lab: Lab,
  fork: SessionManager,
  options: Omit<MergeOptions, "summary">,
): Promise<MergeResult> {
  return withParent(lab, fork, options, "undo a merge", async (parent) => {
    const merges = standingMerges(parent, fork);
    const result: MergeResult = { ...noFiles(parent), planId: "findings", brings: "findings", warnings: [] };
    const takeBack = async (
      name: string,
      commit: (before: Snapshot, after: Snapshot) => void,
    ): Promise<MergeResult> => {
      const request = { owner: parent.getSessionId(), name, work: "undo" as const };
      const done = await filesOf(lab, parent).checkpoints.merge(
        parent.getCwd(),
        { ...request, commit: (_, before, after) => commit(before, after) },
        options,
      );
      return {
        ...result,
        ...done,
        changed: done.files.map(({ path }) => path),
        brings: "files and findings",
      };
    };
    // A merge that was killed has changed files, and has no entry.
    const last = merges.at(-1);
    const unrecorded = (await sharesFolder(lab, parent, fork))
      ? undefined
      : await takeBack(nameOf(fork, last), () => undefined).catch((error) =>
          error.code === "NOT_FOUND" ? undefined : Promise.reject(error),
        );
    if (unrecorded) return unrecorded;
    if (!last)
      throw new OffshootError("NOT_FOUND", "This fork has no merge on its parent's active branch to undo.");

    const commit = (before?: Snapshot, after?: Snapshot): void => {
      const path = parent.tree.path(parent.getLeafId());
      const wasRead = path
        .slice(path.indexOf(last.entryId))
        .some((id) => parent.tree.kindOf(id) === "assistant");
      const note = `The merge of ${describe(lab, fork)} was undone${before ? ", and its changes to the files were taken back" : ""}.`;
      result.entryId = append(
        parent,
        { forkId: last.forkId, forkLeafId: last.forkLeafId, undoes: last.entryId, before, after },
        note,
      );
      // A model that never heard of the merge need not hear of its undoing.
      for (const id of wasRead ? [last.entryId] : [last.entryId, result.entryId])
        parent.appendContextEdit(id, null);
    };
    if (last.theirs) return takeBack(nameOf(fork, merges.at(-2)), commit);
    if (!options.dryRun) commit();
    return result;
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
    if (runtime.sessionId !== lineOf(lab, fork)[1]?.id)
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

/** A merge is named by the one before it, so that a second try after a crash has the name of the first. */
function nameOf(fork: SessionManager, previous: Merge | undefined): string {
  return `${fork.getSessionId()} after ${previous?.entryId ?? "none"}`;
}

function noFiles(parent: SessionManager): Omit<MergeResult, "planId" | "warnings"> {
  const empty = { files: [], changed: [], conflicts: [], kept: [] };
  return {
    ...empty,
    parentId: parent.getSessionId(),
    root: parent.getCwd(),
    entryId: null,
    brings: "nothing",
    summary: "",
  };
}

function append(parent: SessionManager, record: Parameters<typeof mergeRecord>[0], content: string): string {
  const { customType, details } = mergeRecord(record);
  const entryId = parent.appendCustomMessageEntry(customType, content, true, details);
  parent.sync();
  return entryId;
}

function describe(lab: Lab, fork: SessionManager): string {
  return `the fork “${oneLine(titleOf(lab, fork), 100) || fork.getSessionId()}”`;
}

function noteOf(lab: Lab, fork: SessionManager, { summary, files, conflicts, kept }: MergeResult): string {
  return [
    `Merged ${describe(lab, fork)} into this session.`,
    summary.trim(),
    files.length > 0 &&
      `The merge changed these files in the working folder:\n${listOf(files.map(({ path, status }) => `${path} (${status})`))}`,
    conflicts.length > 0 &&
      `These conflict, and still need resolving. Text files hold conflict markers:\n${listOf(conflicts)}`,
    kept.length > 0 &&
      `The fork's changes to these could not be brought:\n${listOf(kept.map(({ path }) => path))}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
