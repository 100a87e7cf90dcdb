import { existsSync } from "node:fs";
import { canonical } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { SessionManager, SessionStore, type TrashedSession } from "@offshoot/session-manager";
import type { RestoreOptions, RestoreResult, SetUpWatcher } from "@offshoot/workspace";
import { type OperationRecord, OperationStore, UndoChains } from "@offshoot/workspace/internal";
import { type KnownSession, sessionsEverywhere } from "../everywhere.ts";
import { deliverOrPost } from "../going-back/deliver.ts";
import { moveBack } from "../going-back/moves.ts";
import { overlap } from "../neighbours.ts";
import { checkpointOptions, openCheckpoints } from "../settings.ts";
import { describeOperation, type Operation } from "./describe.ts";
import { isGoneForGood, Keeping, type KeepOptions, type KeepRequest, type Kept } from "./keeping.ts";
import { noFileChanges, undoMergeOperation } from "./merges.ts";

/** A host that keeps sessions open says here how to get at them. */
export interface OperationLogOptions {
  /** Lends a session, locked, to `work`. By default its file is opened and closed. */
  withSession?<Result>(
    session: { id: string; path: string },
    work: (session: SessionManager) => Promise<Result>,
  ): Promise<Result>;
  /** Moves a session to the trash, and passes `options` on. By default the store does. */
  trash?(
    session: { id: string; path: string },
    options?: Pick<TrashedSession, "partOf">,
  ): Promise<TrashedSession>;
}

export interface UndoOptions extends Omit<RestoreOptions, "include" | "paths"> {
  /** With no operation named, the last of this folder's project is taken. By default, the current folder. */
  cwd?: string;
  /** Follows the set-up of each worktree that comes back. */
  setUp?: SetUpWatcher;
}

export interface Undone extends RestoreResult {
  /** The operation that is taken back. */
  operation: Operation;
  /** The paths of `files`. */
  changed: string[];
}

/** The log as it is at one moment. */
interface Reading {
  /** Oldest first. */
  records: OperationRecord[];
  chains: UndoChains<OperationRecord>;
  describe(record: OperationRecord): Operation;
}

/** Every restore, rewind, merge, deletion, freeing of a worktree, keeping of a run and undo. Each can be taken back, in any order. */
export class OperationLog {
  readonly #store: SessionStore;
  readonly #host: OperationLogOptions;

  constructor(store: SessionStore = new SessionStore(), options: OperationLogOptions = {}) {
    this.#store = store;
    this.#host = options;
  }

  /** The id that the deletion of a trashed session has in the log. */
  static idOf({ trashId }: Pick<TrashedSession, "trashId">): string {
    return trashId.slice(-8);
  }

  /** The newest first. With a `cwd`, only those of its project and of that project's worktrees. */
  async list({ cwd }: { cwd?: string } = {}): Promise<Operation[]> {
    const { records, describe } = this.#read(cwd);
    return (cwd === undefined ? records : await this.#inProject(records, cwd)).map(describe).reverse();
  }

  /** Takes back an operation, named by its id or the start of that. To undo an undo is to redo. */
  async undo(operationId?: string, { cwd = process.cwd(), ...options }: UndoOptions = {}): Promise<Undone> {
    const { records, chains, describe } = this.#read(cwd);
    const named =
      operationId === undefined
        ? (await this.#inProject(records, cwd)).findLast((record) => describe(record).state !== "undone")
        : findById(records, operationId);
    if (!named)
      throw new OffshootError(
        "NOT_FOUND",
        `There is nothing to undo in the project at ${cwd}. List all operations, and name one.`,
      );
    const operation = describe(named);
    if (operation.state === "undone")
      throw new OffshootError(
        "NOT_FOUND",
        `Operation ${named.id} has been taken back already. Look at the log for what came after it.`,
      );
    const record = chains.endOf(named);
    const result = await this.#takeBack(record, chains.depthOf(record) % 2 === 1, options);
    return { ...result, operation, changed: result.files.map(({ path }) => path) };
  }

  /**
   * Keeps one session, and clears away some others with their worktrees and git branches, as one operation.
   * One that is in use, or that holds something which an undo could not bring back, is spared.
   */
  async keep(request: KeepRequest, options: KeepOptions = {}): Promise<Kept> {
    return this.#keeping().keep(request, this.#require(request.sessionId).cwd, options);
  }

  /** Takes a session out of the trash, as `SessionStore.restore` does, and logs that as the undo of its deletion. */
  async restoreSession(session: string): Promise<TrashedSession & { operationId: string }> {
    const trashed = this.#store.restore(session);
    const { root, ...deletion } = deletionOf(trashed);
    const operations = this.#operations();
    // A deletion is known by the trash's own record, which has just gone.
    if (!operations.list(root).some(({ id }) => id === deletion.id)) await operations.add(root, deletion);
    const { owner, subject } = deletion;
    const { id } = await operations.add(root, { action: "delete", owner, subject, undoes: [deletion.id] });
    return { ...trashed, operationId: id };
  }

  /** @param isUndo Whether the record took its action back, so that to take it back is to do the action again. */
  async #takeBack(
    record: OperationRecord,
    isUndo: boolean,
    { setUp, ...options }: UndoOptions,
  ): Promise<RestoreResult> {
    const { action, owner, root } = record;
    if (action === "restore" || action === "rewind") return this.#undoGoingBack(record, options);
    if (action === "merge") {
      const { path } = this.#require(owner);
      const work = async (parent: SessionManager): Promise<RestoreResult> => {
        const {
          entryId: _entryId,
          hasFiles: _hasFiles,
          ...result
        } = await undoMergeOperation(this.#store, parent, record, options);
        return result;
      };
      if (options.dryRun) return work(await SessionManager.openAsync(path, this.#store.options));
      if (this.#host.withSession) return this.#host.withSession({ id: owner, path }, work);
      using parent = await SessionManager.openAsync(path, this.#store.options);
      parent.lock();
      parent.refresh();
      return await work(parent);
    }
    if (action === "free" && isUndo)
      return { ...noFileChanges(root), operationId: await this.#freeAgain(record, options) };
    if (action === "keep" && isUndo)
      return { ...noFileChanges(root), ...(await this.#keeping().redo(record, options.dryRun)) };
    if (options.dryRun) return noFileChanges(root);
    if (action === "keep") return { ...noFileChanges(root), ...(await this.#keeping().undo(record, setUp)) };
    const { subject } = record;
    const undoing = { action, owner, subject, undoes: [record.id] };
    if (action === "free") {
      const warnings = (await openCheckpoints(this.#store).bringBack(root, setUp)) ?? [];
      return {
        ...noFileChanges(root),
        warnings,
        operationId: (await this.#operations().add(root, undoing)).id,
      };
    }
    if (!isUndo) {
      const { trashId = "" } =
        this.#store.listTrash().find((each) => OperationLog.idOf(each) === record.id) ?? {};
      return { ...noFileChanges(root), operationId: (await this.restoreSession(trashId)).operationId };
    }
    const { path } = this.#require(owner);
    const id = OperationLog.idOf(await this.#trash({ id: owner, path }));
    return {
      ...noFileChanges(root),
      operationId: (await this.#operations().add(root, { ...undoing, id })).id,
    };
  }

  /** The files of a session that has been deleted still come back, though there is then nobody to tell. */
  async #undoGoingBack(record: OperationRecord, options: RestoreOptions): Promise<RestoreResult> {
    const path = this.#find(record.owner)?.path;
    const session =
      path && record.move ? await SessionManager.openAsync(path, this.#store.options) : undefined;
    const move = session && moveBack(session, record);
    const result = await this.#operations(path).undo(record, { ...options, move });
    if (!path || !result.operationId) return result;
    return { ...result, warnings: [...result.warnings, ...(await deliverOrPost(path, this.#store))] };
  }

  async #freeAgain(record: OperationRecord, { dryRun = false }: RestoreOptions): Promise<string | undefined> {
    const { kept, unsaved, operationId } = (await this.#operations().freeAgain(record, dryRun)) ?? {};
    if (!kept) return operationId;
    const why = unsaved ? `it holds work that is nowhere else: ${unsaved.join(", ")}` : `it is ${kept}`;
    throw new OffshootError(
      unsaved ? "FILES_CHANGED" : "SESSION_BUSY",
      `${record.root} was not freed, since ${why}.`,
    );
  }

  #read(cwd = process.cwd()): Reading {
    const operations = this.#operations();
    const trash = this.#store.listTrash();
    const stored = operations.list(cwd);
    const deletions = trash.filter(({ partOf }) => !stored.some(({ id }) => id === partOf)).map(deletionOf);
    // As a deletion does, a keeping leaves the log once its sessions are gone for good.
    const remembered = stored.filter(({ cleared }) => !cleared?.every((each) => isGoneForGood(each, trash)));
    const byId = new Map([...deletions, ...remembered].map((record) => [record.id, record]));
    const records = [...byId.values()].sort((a, b) => a.time - b.time);
    const chains = new UndoChains(records);
    // A worktree comes back by itself, and any program can trash a session or put it back.
    const holds = (record: OperationRecord): boolean => {
      const { id, action, owner, root, cleared = [] } = record;
      if (action === "keep")
        return chains.depthOf(record) % 2 === 0
          ? this.#keeping().isStillCleared(record, trash)
          : cleared.some(({ path }) => existsSync(path));
      if (action !== "free" && action !== "delete") return true;
      const goneBy =
        action === "free"
          ? operations.freedBy(root)
          : trash.map(deletionOf).find((each) => each.owner === owner)?.id;
      return chains.depthOf(record) % 2 === 0 ? goneBy === id : goneBy === undefined;
    };
    const checkpoints = openCheckpoints(this.#store);
    const describe = (record: OperationRecord): Operation => {
      const worktree = record.root && checkpoints.worktreeOf(record.root);
      const project = worktree ? checkpoints.originOf(worktree) : record.root;
      const isInEffect = chains.isInEffect(record) && holds(chains.endOf(record));
      return describeOperation(record, chains, isInEffect, project);
    };
    return { records, chains, describe };
  }

  async #inProject(records: readonly OperationRecord[], cwd: string): Promise<OperationRecord[]> {
    const checkpoints = openCheckpoints(this.#store);
    const originOf = (folder: string): string =>
      checkpoints.originOf(checkpoints.worktreeOf(folder) ?? canonical(folder));
    // A folder that can have no checkpoints can still have sessions that were deleted.
    const project = originOf(await checkpoints.rootOf(cwd).catch(() => cwd));
    return records.filter(({ root }) => root !== "" && overlap(project, originOf(root)));
  }

  async #trash(
    session: { id: string; path: string },
    options?: Pick<TrashedSession, "partOf">,
  ): Promise<TrashedSession> {
    return this.#host.trash?.(session, options) ?? this.#store.trash(session.path, options);
  }

  #keeping(): Keeping {
    return new Keeping(this.#store, (session, options) => this.#trash(session, options));
  }

  #operations(sessionFile?: string): OperationStore {
    return new OperationStore(checkpointOptions(this.#store, sessionFile));
  }

  #find(sessionId: string): KnownSession | undefined {
    return sessionsEverywhere(this.#store).sessions.find(({ id, trashId }) => id === sessionId && !trashId);
  }

  #require(sessionId: string): KnownSession {
    const session = this.#find(sessionId);
    if (session) return session;
    throw new OffshootError(
      "SESSION_NOT_FOUND",
      `The session ${sessionId} is not in the store. If it is in the trash, restore it first.`,
    );
  }
}

function deletionOf(trashed: TrashedSession): OperationRecord {
  const { id: owner, title: subject, cwd: root, trashedAt } = trashed;
  const time = Date.parse(trashedAt) || 0;
  return {
    version: 1,
    id: OperationLog.idOf(trashed),
    action: "delete",
    owner,
    subject,
    root,
    time,
    undoes: [],
    changes: [],
    state: "finished",
  };
}

function findById(records: readonly OperationRecord[], start: string): OperationRecord {
  const [match, ...others] = records.filter(({ id }) => start !== "" && id.startsWith(start));
  if (match && others.length === 0) return match;
  throw match
    ? new OffshootError(
        "INVALID_ARGUMENT",
        `More than one operation begins with ${start}. Give more of its id.`,
      )
    : new OffshootError(
        "NOT_FOUND",
        `There is no operation ${JSON.stringify(start)}. Look at the log for its id.`,
      );
}
