import {
  type Checkpoint,
  type CheckpointPair,
  mergeOf,
  OffshootError,
  type Point,
  type Snapshot,
} from "@offshoot/session-format";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type {
  CheckpointStore,
  FileChange,
  RestoreOptions,
  RestoreResult,
  Span,
  Worktree,
} from "@offshoot/workspace";
import { chooseSetUp, type WorktreeOptions } from "./set-up.ts";
import { openCheckpoints } from "./settings.ts";

export interface FilesAtCut {
  checkpoint: Checkpoint;
  snapshot: Snapshot;
  warnings: string[];
}

export interface Restored extends RestoreResult {
  /** The paths of `files`. */
  changed: string[];
  warnings: string[];
}

/** The working files of one session, at its checkpoints and now. Nothing here writes to the session. */
export class SessionFiles {
  readonly checkpoints: CheckpointStore;
  readonly #session: SessionManager;
  readonly #home: string;

  constructor(session: SessionManager, store?: StoreOptions) {
    this.#session = session;
    const sessions = new SessionStore(store);
    this.#home = sessions.home;
    this.checkpoints = openCheckpoints(sessions, session.getSessionFile());
  }

  /** Throws `NO_CHECKPOINT`, naming the nearest point that has one. */
  at(point: Point): FilesAtCut {
    const { tree } = this.#session;
    const { checkpoint, isInsideTurn } = tree.checkpointAt(point, this.#session.getLeafId());
    const snapshot = this.#usable(checkpoint);
    if (!checkpoint || !snapshot) throw this.#noCheckpoint(point, checkpoint);
    const warnings = isInsideTurn
      ? ["That point is inside a turn, so these are the files from the turn's start."]
      : [];
    return { checkpoint, snapshot, warnings };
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

  /** Takes back what this session has done to the files since they were as at a point, on whichever branch. */
  async restore(point: Point, options: RestoreOptions = {}): Promise<Restored> {
    const { checkpoint, snapshot, warnings } = this.at(point);
    const { tree } = this.#session;
    const placeOf = ({ entryId }: Checkpoint): number => tree.shape.find(entryId);
    const pairs = tree.checkpointPairs();
    const later = pairs.filter(({ start }) => placeOf(start) >= placeOf(checkpoint));

    const spans = later.flatMap((pair, index): Span[] => {
      const [start, end] = [this.#usable(pair.start), this.#usable(pair.end)];
      if (start && end) return [{ start, end, time: pair.start.time }];
      const next = later.slice(index + 1).flatMap((other) => this.#usable(other.start) ?? [])[0];
      if (start && options.force) return [{ start, end: next, time: pair.start.time }];
      const advice = start
        ? " Forcing the restore counts every change up to the next checkpoint as its own."
        : "";
      warnings.push(
        `${this.#nameOf(pair)} lacks a checkpoint from its ${start ? "end" : "start"}, so what it changed is kept.${advice}`,
      );
      return [];
    });
    for (const { entryId, before: start, after: end, time } of tree.merges()) {
      if (tree.shape.find(entryId) <= placeOf(checkpoint) || !start || !end) continue;
      if (this.checkpoints.has(start) && this.checkpoints.has(end)) spans.push({ start, end, time });
    }
    const covered = new Set(pairs.map(({ entryId }) => entryId));
    const unseen = tree
      .outline()
      .slice(placeOf(checkpoint))
      .filter(({ id, kind }) => (kind === "user" || kind === "shell") && !covered.has(id));
    if (unseen.length > 0)
      warnings.push(
        `${unseen.length} of the later turns and commands ran without checkpoints, so what they changed is kept.`,
      );

    const result = await this.checkpoints.restore(
      this.#session.getCwd(),
      this.#session.getSessionId(),
      { spans, since: checkpoint.time },
      options,
    );
    if (
      this.checkpoints.originOf(result.root) === result.root &&
      this.checkpoints.originOf(snapshot.root) !== result.root
    )
      warnings.push(`That checkpoint was taken in another folder, ${snapshot.root}.`);
    return restored(result, warnings);
  }

  /** Takes back the session's last restore, or what was done of it. Again, the one before. */
  async undoRestore(options: RestoreOptions = {}): Promise<Restored> {
    return restored(
      await this.checkpoints.restore(this.#session.getCwd(), this.#session.getSessionId(), "undo", options),
      [],
    );
  }

  /** Gives `use` a folder with a snapshot's files, set up as a worktree is, and removes it afterwards. */
  async withScratchCopy<Result>(
    snapshot: Snapshot,
    options: WorktreeOptions,
    use: (worktree: Worktree) => Promise<Result>,
  ): Promise<Result> {
    const { setUp, notes } = await chooseSetUp(this.checkpoints.originOf(snapshot.root), options, this.#home);
    return this.checkpoints.withScratchWorktree(snapshot, setUp, (worktree) =>
      use({ ...worktree, warnings: [...notes, ...worktree.warnings] }),
    );
  }

  #usable(checkpoint: Checkpoint | undefined): Snapshot | undefined {
    return checkpoint?.snapshot && this.checkpoints.has(checkpoint.snapshot)
      ? checkpoint.snapshot
      : undefined;
  }

  #nameOf({ entryId }: CheckpointPair): string {
    const { tree } = this.#session;
    const turn = tree.turns(entryId).at(-1)?.number ?? 0;
    return tree.kindOf(entryId) === "shell" ? `The shell command ${entryId}` : `Turn ${turn} (${entryId})`;
  }

  #noCheckpoint(point: Point, found: Checkpoint | undefined): OffshootError {
    const { tree } = this.#session;
    const why = found?.missing ?? (found ? "Its files are not on this machine." : "None was taken there.");
    const { leafId } = tree.cut(point, this.#session.getLeafId());
    const here = leafId === null ? -1 : tree.shape.find(leafId);
    const [nearest] = tree
      .checkpointPairs()
      .flatMap((pair) =>
        [pair.start, pair.end].flatMap((checkpoint) =>
          checkpoint && this.#usable(checkpoint) ? { pair, checkpoint } : [],
        ),
      )
      .map((each) => ({ ...each, distance: Math.abs(tree.shape.find(each.checkpoint.entryId) - here) }))
      .sort((a, b) => a.distance - b.distance);
    let advice = "Nor has any other point in this session.";
    if (nearest) {
      const { pair, checkpoint } = nearest;
      const named = checkpoint.phase === "start" ? `--before ${pair.entryId}` : `--at ${checkpoint.entryId}`;
      advice = `The nearest point with one is the ${checkpoint.phase} of ${this.#nameOf(pair).replace(/^T/, "t")}: ${named}`;
    }
    return new OffshootError(
      "NO_CHECKPOINT",
      `There is no checkpoint of the files at that point. ${why} ${advice}`,
    );
  }
}

function restored(result: RestoreResult, warnings: string[]): Restored {
  return { ...result, changed: result.files.map(({ path }) => path), warnings };
}
