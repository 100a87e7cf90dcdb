import { join } from "node:path";
import { canonical, look, readJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import { type UndoFilesOptions, undo } from "../restore/undo.ts";
import { Folder, folderDirectories } from "../store/folder.ts";
import { type CheckpointStoreOptions, inProject, openStore, type Store } from "../store/open-store.ts";
import { type ClearedWorktree, type ClearOptions, clearWorktree } from "../worktrees/clear.ts";
import { collectWorktree, type WorktreeReport } from "../worktrees/collect.ts";
import { bringBack, filesOfFreed } from "../worktrees/freed.ts";
import { readWorktreeRecord } from "../worktrees/record.ts";
import type { SetUpWatcher } from "../worktrees/set-up.ts";
import { takeOffShelf } from "../worktrees/shelf.ts";
import { openJournal, type RecordElsewhere, type RestoreResult } from "./carry-out.ts";
import {
  addOperation,
  type NewOperation,
  type OperationRecord,
  operationsAround,
  readOperations,
  saveOperation,
} from "./journal.ts";
import { UndoChains } from "./undo-chain.ts";

/** A folder's `state.json`, as any release wrote it. */
const rootSchema = z.union([
  z.object({ root: z.string() }),
  z.object({ snapshot: z.object({ root: z.string() }) }).transform(({ snapshot }) => snapshot),
]);

/** The operation log as the checkpoint store holds it. It knows nothing of what an operation did to a session. */
export class OperationStore {
  readonly #store: Store;

  constructor(options: CheckpointStoreOptions) {
    this.#store = openStore(options);
  }

  /** In every folder, oldest first. A record of release 0.1.0 names no root: it is found from `cwd`, or is empty. */
  list(cwd: string): OperationRecord[] {
    const { objects } = this.#store;
    const all = folderDirectories(objects).flatMap((directory) =>
      readOperations(directory, readJson(join(directory, "state.json"), rootSchema)?.root ?? ""),
    );
    const byId = new Map(
      [...all, ...operationsAround(objects, canonical(cwd))].map((each) => [each.id, each]),
    );
    return [...byId.values()].sort((a, b) => a.time - b.time);
  }

  /** Those of one working folder's project, oldest first. */
  around(cwd: string): OperationRecord[] {
    return operationsAround(this.#store.objects, canonical(cwd));
  }

  /** Logs an operation that changed no file. */
  add(
    root: string,
    fields: Omit<NewOperation, "changes" | "state">,
    state: NewOperation["state"] = "finished",
  ): Promise<OperationRecord> {
    const folder = new Folder(this.#store.objects, canonical(root));
    return folder.use(async () => addOperation(folder, { ...fields, changes: [], state }));
  }

  /** For an operation that was killed when all that was left was to log its end. */
  async markFinished(record: OperationRecord): Promise<void> {
    const { objects } = this.#store;
    await new Folder(objects, record.root).use(async () =>
      saveOperation(objects, { ...record, state: "finished" }),
    );
  }

  /** Takes back what a restore, a merge or an undo of either did to the files. */
  async undo(
    { id, root, before }: OperationRecord,
    options: UndoFilesOptions,
    commit?: RecordElsewhere,
  ): Promise<RestoreResult> {
    if (!root)
      throw new OffshootError(
        "NOT_FOUND",
        `Operation ${id} does not say where it was made. Undo it from its project's folder.`,
      );
    await bringBack(this.#store, root);
    return inProject(this.#store, root, async (open) => {
      const records = await openJournal(open, options);
      const [record, chains] = [records.find((each) => each.id === id), new UndoChains(records)];
      if (!record || !chains.isInEffect(record))
        throw new OffshootError("NOT_FOUND", `Operation ${id} has just been undone by someone else.`);
      // The session's own folder stays, even if the undo leaves it empty.
      const subfolder = before?.root === open.project.root ? before.subfolder : open.project.subfolder;
      return undo(
        { ...open, project: { ...open.project, subfolder } },
        chains.toUndo(record),
        options,
        commit,
      );
    });
  }

  /** The operation by which a worktree's folder is now gone. */
  freedBy(root: string): string | undefined {
    const record = readWorktreeRecord(root);
    return record && filesOfFreed(this.#store.objects, record) && record.freed?.operationId;
  }

  /** Removes a worktree's folder and its git branch, and keeps all that `unclear` needs. */
  clear(root: string, options: ClearOptions): Promise<ClearedWorktree | undefined> {
    return clearWorktree(this.#store, root, options);
  }

  /** The operation that has cleared a worktree away, until all of it is back. */
  clearedBy(root: string): string | undefined {
    return readWorktreeRecord(root)?.clearedBy;
  }

  /** Takes back `clear`. A worktree that had been freed before gets only its branch. Returns warnings. */
  async unclear(root: string, setUp: SetUpWatcher | undefined): Promise<string[]> {
    const record = readWorktreeRecord(root);
    if (!record) return [];
    const wasFreed = !look(root) && record.freed?.operationId !== record.clearedBy && !record.setAside;
    if (wasFreed) return takeOffShelf(record);
    return (await bringBack(this.#store, root, { ...setUp, advises: false })) ?? [];
  }

  /** Frees a worktree again, unless it is busy or locked or holds work that no checkpoint can save. */
  async freeAgain(
    { id, root, owner, subject = "" }: OperationRecord,
    dryRun: boolean,
  ): Promise<WorktreeReport | undefined> {
    if (!look(root)) return undefined;
    const neededBy = { id: owner, title: subject };
    return collectWorktree(this.#store, root, {
      isInUse: false,
      neededBy,
      savedTrees: new Set(),
      undoes: [id],
      dryRun,
    });
  }
}
