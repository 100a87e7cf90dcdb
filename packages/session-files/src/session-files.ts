import { bestEffort, isFolder } from "@offshoot/disk";
import { type Checkpoint, mergeOf, OffshootError, type Point, type Snapshot } from "@offshoot/session-format";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type {
  CheckpointStore,
  CursorMove,
  FileChange,
  RestoreOptions,
  RestoreResult,
  SetUp,
  Work,
  Worktree,
  WorktreeAdvice,
} from "@offshoot/workspace";
import { type DiffContext, diffAt, filesAhead } from "./diff.ts";
import { filesAt, usableSnapshot } from "./files-at.ts";
import { deliverMove, deliverNote, deliverOrPost } from "./going-back/deliver.ts";
import { moveTo } from "./going-back/moves.ts";
import { nativeAgentOf } from "./going-back/native-agent.ts";
import { pendingMove } from "./going-back/pending.ts";
import { overlap } from "./neighbours.ts";
import { describePoint } from "./point-names.ts";
import { workTowardsPulled } from "./pulled-work.ts";
import { chooseSetUp, type WorktreeOptions, type WorktreePreview } from "./set-up.ts";
import { openCheckpoints } from "./settings.ts";
import type {
  Diff,
  DiffOptions,
  FilesAtCut,
  Restored,
  RestoreFilesOptions,
  RewindOptions,
  Rewound,
} from "./types.ts";
import { workSince } from "./work-since.ts";

/** The working files of one session, at its checkpoints and now. */
export class SessionFiles {
  readonly checkpoints: CheckpointStore;
  readonly #session: SessionManager;
  readonly #sessions: SessionStore;

  constructor(session: SessionManager, store?: StoreOptions) {
    this.#session = session;
    this.#sessions = new SessionStore(store);
    this.checkpoints = openCheckpoints(this.#sessions, session.getSessionFile());
  }

  /** Throws `NO_CHECKPOINT`, naming the nearest point that has one. */
  at(point: Point): FilesAtCut {
    return filesAt(this.#session, this.checkpoints, point);
  }

  /** Whether the session's folder is on the disk, or is a freed worktree that can come back. */
  hasFolder(): boolean {
    const cwd = this.#session.getCwd();
    return isFolder(cwd) || this.checkpoints.isFreed(cwd) || this.#lastKnown() !== undefined;
  }

  /** The files as they are now, or as they were when the session's worktree was freed. @param hold Keeps them. */
  async now(hold?: Pick<Work, "snapshot">): Promise<Snapshot> {
    return this.#lastKnown() ?? hold?.snapshot() ?? this.checkpoints.snapshot(this.#session.getCwd());
  }

  /** The files at the cursor, if the last work there was done on another machine. This folder need not have them. */
  pulled(): Snapshot | undefined {
    if (this.checkpoints.worktreeOf(this.#session.getCwd())) return undefined;
    const { checkpoint } = this.#session.tree.checkpointAt({ position: "at" }, this.#session.getLeafId());
    return checkpoint?.snapshot?.elsewhere ? this.#usable(checkpoint) : undefined;
  }

  /** Makes the session's worktree again, if it has been freed. Returns warnings; undefined if it had not. */
  bringBack(setUp: Omit<SetUp, "command"> & WorktreeAdvice = {}): Promise<string[] | undefined> {
    return this.checkpoints.bringBack(this.#session.getCwd(), { ...setUp, lastKnown: this.#lastKnown() });
  }

  /** What the turn, the shell command or the merge that has this checkpoint changed, with diffs. */
  changes(checkpointId: string): Promise<FileChange[]> {
    const { before, after } = mergeOf(this.#session.getEntry(checkpointId)) ?? {};
    if (before && after && this.checkpoints.has(before) && this.checkpoints.has(after))
      return this.checkpoints.changes(before, after, { patches: true });
    const pair = this.#session.tree
      .checkpointPairs()
      .find(({ start, end }) => [start.entryId, end?.entryId].includes(checkpointId));
    const [start, end] = [this.#usable(pair?.start), this.#usable(pair?.end)];
    if (start && end) return this.checkpoints.changes(start, end, { patches: true });
    throw new OffshootError("NO_CHECKPOINT", "The files of that turn are not on this machine.");
  }

  /** How the files in the session's folder now differ from those at a point. Undefined if that cannot be known. */
  async drift(point: Point): Promise<FileChange[] | undefined> {
    const then = this.#usable(this.#session.tree.checkpointAt(point, this.#session.getLeafId()).checkpoint);
    const now = then && (await this.checkpoints.snapshot(this.#session.getCwd()).catch(() => undefined));
    return now && this.checkpoints.changes(then, now);
  }

  /** Takes back what this session has done to the files since they were as at a point, on whichever branch. The model is told. */
  async restore(point: Point, options: RestoreFilesOptions = {}): Promise<Restored> {
    return this.#tellSession(await this.#takeBack(point, options), "restore");
  }

  /** Takes back the files and the conversation to a point, as one operation. */
  async rewind(point: Point, { moved, ...options }: RewindOptions = {}): Promise<Rewound> {
    const session = this.#session;
    if (session.isStatic())
      throw new OffshootError(
        "SESSION_STATIC",
        "This session is a static clone, so its conversation cannot go back. Fork it at that point.",
      );
    const { tree } = session;
    const { move: usual, draft } = moveTo(session, point);
    const move = { ...usual, ...moved };
    const kept = new Set(tree.path(move.to));
    const turnsLeft = tree.path(move.from).filter((id) => !kept.has(id) && tree.kindOf(id) === "user").length;
    const where = describePoint(tree, this.at(point).checkpoint);
    const result = await this.#tellSession(
      await this.#takeBack(point, { ...options, paths: undefined }, move),
      "rewind",
    );
    if (result.operationId) {
      session.refresh();
      // Whoever has the session open may have yet to write the move.
      if (pendingMove(session, this.#sessions)) session.branch(move.to);
    }
    return {
      ...result,
      leafId: options.dryRun ? move.to : session.getLeafId(),
      point: where,
      turnsLeft,
      ...(draft && { selectedText: draft.text, selectedImages: draft.images, selections: draft.selections }),
    };
  }

  /**
   * Writes what restores and rewinds have left due: the cursor's move, and the note for the model. They write it
   * themselves unless the session is locked, so call this before a prompt if you keep a session open. It takes the lock.
   */
  async catchUp(): Promise<void> {
    this.#session.lock();
    deliverMove(this.#session, this.#sessions);
    await deliverNote(this.#session, this.#sessions);
  }

  /** The first half of `catchUp`, for before you move the cursor yourself. It takes the lock only if a move is due. */
  finishRewind(): void {
    if (bestEffort(() => pendingMove(this.#session, this.#sessions)))
      deliverMove(this.#session, this.#sessions);
  }

  /** What the turn at a point changed; with no point, all that the session has changed and not taken back. */
  async diff(
    point: Point = {},
    { patches = false, since = false, branch, path }: DiffOptions = {},
  ): Promise<Diff> {
    return diffAt(this.#diffContext(), point, { patches, since, branch, path });
  }

  /**
   * The files that are ahead of a point: those which the session changed after it and has not taken back. A model that
   * goes on from there knows nothing of these changes. Empty if that cannot be known.
   */
  async ahead(point: Point = {}): Promise<FileChange[]> {
    return filesAhead(this.#diffContext(), point);
  }

  #diffContext(): DiffContext {
    return { session: this.#session, store: this.#sessions, files: this };
  }

  /** Writes into the session what an operation has just done, and adds any warnings about that. */
  async #tellSession(result: Restored, kind: "restore" | "rewind"): Promise<Restored> {
    const file = this.#session.getSessionFile();
    const warnings = file && result.operationId ? await deliverOrPost(file, this.#sessions) : [];
    if (kind === "restore" && result.files.length > 0 && nativeAgentOf(this.#session))
      warnings.push(
        "Another agent keeps this conversation, and its model is not told of a restore there. Tell it yourself, or rewind, or hand the session off.",
      );
    return { ...result, warnings: [...result.warnings, ...warnings] };
  }

  async #takeBack(point: Point, options: RestoreFilesOptions, move?: CursorMove): Promise<Restored> {
    const session = this.#session;
    const { checkpoint, snapshot, warnings } = this.at(point);
    const counts = Boolean(options.unfinished || options.force);
    const [store, { checkpoints }] = [this.#sessions, this];
    const local = { countsUnfinished: counts, fate: "kept", onlyHere: true } as const;
    const { spans, since, ...later } = snapshot.elsewhere
      ? await workTowardsPulled(session, { ...checkpoint, snapshot }, store, checkpoints, counts)
      : { ...(await workSince(session, checkpoint, store, checkpoints, local)), since: checkpoint.time };
    warnings.push(...later.warnings, ...((await this.bringBack()) ?? []));

    const intent = { spans, move, since, subject: describePoint(session.tree, checkpoint) };
    const result = await this.checkpoints.restore(session.getCwd(), session.getSessionId(), intent, options);
    const [here, there] = [result.root, this.checkpoints.originOf(snapshot.root)];
    if (this.checkpoints.originOf(here) === here && !overlap(here, there))
      warnings.push(`That checkpoint was taken in another folder, ${snapshot.root}.`);
    return { ...restored(result, warnings), ...(later.hasUnfinished && { hasUnfinished: true }) };
  }

  /** Takes back the session's last restore, or what was done of it. Again, the one before. */
  async undoRestore(options: RestoreOptions = {}): Promise<Restored> {
    const session = this.#session;
    const result = await this.checkpoints.restore(session.getCwd(), session.getSessionId(), "undo", options);
    return this.#tellSession(restored(result, []), "restore");
  }

  /** What a fork's worktree with a snapshot's files would lack before its set-up, and what that would be. It makes nothing. */
  async previewWorktree(snapshot: Snapshot, options: WorktreeOptions = {}): Promise<WorktreePreview> {
    const origin = this.checkpoints.originOf(snapshot.root);
    const { setUp, notes } = await chooseSetUp(origin, options, this.#sessions.home, snapshot.elsewhere);
    const { lacks, suggestedSetUp } = await this.checkpoints.worktreeNeeds(snapshot);
    return {
      lacks,
      notes,
      ...(setUp && { setUp: setUp.command }),
      ...(!setUp && options.command === undefined && suggestedSetUp && { suggestedSetUp }),
      ...(snapshot.elsewhere && { pulled: true }),
    };
  }

  /** Gives `use` a folder with a snapshot's files, set up as a worktree is, and removes it afterwards. */
  async withScratchCopy<Result>(
    snapshot: Snapshot,
    options: WorktreeOptions,
    use: (worktree: Worktree) => Promise<Result>,
  ): Promise<Result> {
    const origin = this.checkpoints.originOf(snapshot.root);
    const { setUp, notes } = await chooseSetUp(origin, options, this.#sessions.home, snapshot.elsewhere);
    return this.checkpoints.withScratchWorktree(
      snapshot,
      setUp,
      (worktree) => use({ ...worktree, warnings: [...notes, ...worktree.warnings] }),
      options,
    );
  }

  /** For a worktree that is gone with no state kept, as release 0.1.0 freed them: its session's last checkpoint. */
  #lastKnown(): Snapshot | undefined {
    const cwd = this.#session.getCwd();
    const root = this.checkpoints.worktreeOf(cwd);
    if (!root || isFolder(root) || this.checkpoints.isFreed(cwd)) return undefined;
    const { tree } = this.#session;
    const atCursor = tree.checkpointAt({ position: "at" }, this.#session.getLeafId()).checkpoint;
    return this.#usable(atCursor) ?? this.#usable(tree.checkpoints().findLast((each) => this.#usable(each)));
  }

  #usable(checkpoint: Checkpoint | undefined): Snapshot | undefined {
    return usableSnapshot(this.checkpoints, checkpoint);
  }
}

function restored(result: RestoreResult, warnings: string[]): Restored {
  return {
    ...result,
    changed: result.files.map(({ path }) => path),
    warnings: [...warnings, ...result.warnings],
  };
}
