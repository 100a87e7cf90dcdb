// Keeping one of some attempts: the others' sessions, worktrees and git branches go in one operation.
import { existsSync } from "node:fs";
import { canonical, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { counted } from "@offshoot/session-format/internal/shared";
import { SessionManager, type SessionStore, type TrashedSession } from "@offshoot/session-manager";
import type { SetUpWatcher } from "@offshoot/workspace";
import {
  type ClearedWorktree,
  type OperationRecord,
  OperationStore,
  UndoChains,
} from "@offshoot/workspace/internal";
import { type KnownSession, sessionsEverywhere } from "../everywhere.ts";
import { checkpointOptions, openCheckpoints } from "../settings.ts";

const PATHS_NAMED = 5;

export interface KeepRequest {
  /** The session that stays. The operation is its own. */
  sessionId: string;
  /** What the log calls it, such as "run 2 of race 5be0c1d4". */
  subject: string;
  /** The sessions to clear away. */
  others: readonly string[];
}

export interface KeepOptions {
  dryRun?: boolean;
  /** Stops before the next session. The operation can then be undone, or finished by asking again. */
  signal?: AbortSignal;
  /** Counts the sessions that have gone. */
  onProgress?(done: number, total: number): void;
}

export interface ClearedSession {
  sessionId: string;
  title: string;
  worktree: string | null;
  branch: string | null;
  /** What goes with it beyond its checkpoints, as phrases. An undo brings these back too. */
  holds: string[];
}

export interface SparedSession {
  sessionId: string;
  title: string;
  /** Why it stays, with its worktree and its branch, as a clause. */
  reason: string;
}

export interface Kept {
  dryRun: boolean;
  cleared: ClearedSession[];
  spared: SparedSession[];
  /** Absent in a dry run, and if nothing went. */
  operationId?: string;
}

type Trash = (session: KnownSession, options: { partOf: string }) => Promise<TrashedSession>;
type Fields = Pick<OperationRecord, "root" | "owner" | "subject" | "undoes">;

/** A session that has something left to clear. */
interface Candidate extends KnownSession {
  worktree: string | undefined;
}

/**
 * The record is written first. Each session's place in the trash and each worktree's record then name the operation,
 * so whatever part of it has happened can be found, and taken back or finished.
 */
export class Keeping {
  readonly #store: SessionStore;
  readonly #trash: Trash;
  readonly #operations: OperationStore;

  constructor(store: SessionStore, trash: Trash) {
    this.#store = store;
    this.#trash = trash;
    this.#operations = new OperationStore(checkpointOptions(store));
  }

  keep({ sessionId: owner, subject, others }: KeepRequest, cwd: string, options: KeepOptions): Promise<Kept> {
    const checkpoints = openCheckpoints(this.#store);
    const root = checkpoints.originOf(checkpoints.worktreeOf(cwd) ?? canonical(cwd));
    return this.#clear(
      { root, owner, subject, undoes: [] },
      others.filter((id) => id !== owner),
      options,
    );
  }

  /** Takes back an undo. */
  async redo(
    { id, root, owner, subject, cleared = [] }: OperationRecord,
    dryRun: boolean | undefined,
  ): Promise<{ warnings: string[]; operationId?: string }> {
    const others = cleared.map(({ sessionId }) => sessionId);
    const kept = await this.#clear({ root, owner, subject, undoes: [id] }, others, { dryRun });
    const warnings = kept.spared.map(({ title, reason }) => `“${title}” stays, since ${reason}.`);
    if (kept.cleared.length > 0) return { warnings, operationId: kept.operationId };
    throw new OffshootError("SESSION_BUSY", ["Nothing can be cleared away again.", ...warnings].join(" "));
  }

  /** The sessions come first, since they are quick, and each can bring its own worktree back after a kill. */
  async undo(
    record: OperationRecord,
    setUp: SetUpWatcher | undefined,
  ): Promise<{ warnings: string[]; operationId: string }> {
    const { id, root, action, owner, subject, cleared = [] } = record;
    const trash = this.#store.listTrash();
    for (const { trashId, partOf } of trash) if (partOf === id) this.#store.restore(trashId);
    const warnings: string[] = [];
    for (const { sessionId, path, worktree } of cleared) {
      if (isGoneForGood({ sessionId, path }, trash))
        warnings.push(`The session ${sessionId} has since been deleted for good.`);
      else if (worktree && this.#operations.clearedBy(worktree) === id)
        warnings.push(...(await this.#operations.unclear(worktree, setUp)));
    }
    const made = await this.#operations.add(root, { action, owner, subject, undoes: [id], cleared });
    return { warnings: [...new Set(warnings)], operationId: made.id };
  }

  /** Whether any of what an operation cleared away is still gone by its doing. */
  isStillCleared({ id, cleared = [] }: OperationRecord, trash: readonly TrashedSession[]): boolean {
    return (
      trash.some(({ partOf }) => partOf === id) ||
      cleared.some(({ worktree }) => worktree && this.#operations.clearedBy(worktree) === id)
    );
  }

  async #clear(
    fields: Fields,
    sessionIds: readonly string[],
    { dryRun = false, signal, onProgress }: KeepOptions,
  ): Promise<Kept> {
    const unfinished = this.#unfinished(fields);
    const { sessions } = sessionsEverywhere(this.#store);
    const kept: Kept = { dryRun, cleared: [], spared: [] };
    const planned: [Candidate, ClearedSession][] = [];
    for (const candidate of sessionIds.flatMap((id) => this.#candidate(id, sessions, unfinished?.id) ?? [])) {
      const reason = whyNeeded(candidate, sessions);
      const outcome = outcomeOf(
        candidate,
        reason ? { spared: reason } : await this.#clearWorktree(candidate),
      );
      if ("reason" in outcome) kept.spared.push(outcome);
      else planned.push([candidate, outcome]);
    }
    if (dryRun || planned.length === 0) return { ...kept, cleared: planned.map(([, outcome]) => outcome) };

    const listed = new Map(unfinished?.cleared?.map((each) => [each.sessionId, each]));
    for (const [{ id: sessionId, path, trashId, worktree }] of planned)
      listed.set(sessionId, { sessionId, path: this.#placeOf(trashId) ?? path, worktree });
    const { root, ...rest } = fields;
    const record = await this.#operations.add(
      root,
      { ...rest, id: unfinished?.id, action: "keep", cleared: [...listed.values()] },
      "begun",
    );
    for (const [done, [candidate]] of planned.entries()) {
      if (signal?.aborted)
        throw new OffshootError(
          "CANCELLED",
          `It was stopped part way. Ask again to finish it, or undo operation ${record.id}.`,
        );
      onProgress?.(done, planned.length);
      const outcome = await this.#clearOne(candidate, record.id);
      if ("reason" in outcome) kept.spared.push(outcome);
      else kept.cleared.push(outcome);
      if ("reason" in outcome && !candidate.partOf) listed.delete(candidate.id);
    }
    await this.#operations.markFinished({ ...record, cleared: [...listed.values()] });
    return listed.size > 0 ? { ...kept, operationId: record.id } : kept;
  }

  /** The session goes first, so that no turn can start in its worktree meanwhile. */
  async #clearOne(candidate: Candidate, operationId: string): Promise<ClearedSession | SparedSession> {
    let trashed: TrashedSession | undefined;
    try {
      if (!candidate.trashId) trashed = await this.#trash(candidate, { partOf: operationId });
    } catch (error) {
      if (Object(error).code !== "SESSION_LOCKED") throw error;
      return outcomeOf(candidate, { spared: "another program has its session open" });
    }
    const path = trashed ? this.#store.trashedFile(trashed) : candidate.path;
    const worktree = await this.#clearWorktree({ ...candidate, path }, operationId);
    if (worktree?.spared && trashed) this.#store.restore(trashed.trashId);
    return outcomeOf(candidate, worktree);
  }

  async #clearWorktree(
    { path, worktree }: Candidate,
    operationId?: string,
  ): Promise<ClearedWorktree | undefined> {
    if (!worktree) return undefined;
    const { tree } = await SessionManager.openAsync(path, this.#store.options);
    const savedTrees = new Set(tree.checkpoints().flatMap(({ snapshot }) => snapshot?.tree ?? []));
    return this.#operations.clear(worktree, { operationId, savedTrees });
  }

  /** Undefined if all of it is gone already. One that the user has deleted may still have its worktree. */
  #candidate(
    id: string,
    sessions: readonly KnownSession[],
    unfinishedId: string | undefined,
  ): Candidate | undefined {
    const session = sessions.find((each) => each.id === id);
    if (!session) return undefined;
    const worktree = openCheckpoints(this.#store).worktreeOf(session.cwd);
    const clearedBy = worktree && this.#operations.clearedBy(worktree);
    const hasWorktree =
      worktree !== undefined && (existsSync(worktree) || (!clearedBy && existsSync(`${worktree}.json`)));
    const isHalfDone = unfinishedId !== undefined && [session.partOf, clearedBy].includes(unfinishedId);
    return !session.trashId || hasWorktree || isHalfDone ? { ...session, worktree } : undefined;
  }

  /** An earlier try that was cut short. To go on with it keeps the whole in one operation. */
  #unfinished({ root, owner, undoes }: Fields): OperationRecord | undefined {
    const records = this.#operations.around(root).filter(({ action }) => action === "keep");
    const chains = new UndoChains(records);
    return records.findLast(
      (each) =>
        each.state !== "finished" &&
        each.owner === owner &&
        each.undoes.join() === undoes.join() &&
        chains.isInEffect(each),
    );
  }

  /** Where a session that is in the trash came from. */
  #placeOf(trashId: string | undefined): string | undefined {
    return trashId && this.#store.listTrash().find((each) => each.trashId === trashId)?.path;
  }
}

/** Whether a session that was cleared away is neither back nor in the trash. */
export function isGoneForGood(
  { sessionId, path }: { sessionId: string; path: string },
  trash: readonly TrashedSession[],
): boolean {
  return !existsSync(path) && !trash.some(({ id }) => id === sessionId);
}

/** Why another session needs this one, or its folder. */
function whyNeeded({ id, worktree }: Candidate, sessions: readonly KnownSession[]): string | undefined {
  const others = sessions.filter((each) => each.id !== id && !each.trashId);
  const fork = others.find(({ parentSessionId }) => parentSessionId === id);
  if (fork) return `it has a fork, “${fork.title}”`;
  const sharer = others.find(({ cwd }) => worktree && within(worktree, canonical(cwd)) !== undefined);
  return sharer && `the session “${sharer.title}” works in its worktree`;
}

function outcomeOf(
  { id: sessionId, title, worktree }: Candidate,
  found: ClearedWorktree | undefined,
): ClearedSession | SparedSession {
  if (!found) return { sessionId, title, worktree: null, branch: null, holds: [] };
  if (found.spared !== undefined) return { sessionId, title, reason: found.spared };
  const { branch = null, commits, hasEdits, setAside } = found;
  const more = setAside.length > PATHS_NAMED ? ` and ${setAside.length - PATHS_NAMED} more` : "";
  const holds = [
    hasEdits && "edits made since its last turn",
    commits > 0 && counted(commits, "commit"),
    setAside.length > 0 &&
      `files that no checkpoint has (${setAside.slice(0, PATHS_NAMED).join(", ")}${more})`,
  ].filter((phrase) => typeof phrase === "string");
  return { sessionId, title, worktree: worktree ?? null, branch, holds };
}
