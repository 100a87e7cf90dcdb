import { statSync } from "node:fs";
import { bestEffort, within } from "@offshoot/disk";
import { type Checkpoint, mergeOf, OffshootError, type Point, type Snapshot } from "@offshoot/session-format";
import { pointAdvice } from "@offshoot/session-format/internal/shared";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type {
  CheckpointStore,
  FileChange,
  RestoreOptions,
  RestoreResult,
  SetUp,
  Work,
  Worktree,
} from "@offshoot/workspace";
import { describePoint, nameOfPair } from "./point-names.ts";
import { chooseSetUp, type WorktreeOptions } from "./set-up.ts";
import { openCheckpoints } from "./settings.ts";
import { workSince } from "./work-since.ts";

export interface FilesAtCut {
  checkpoint: Checkpoint;
  snapshot: Snapshot;
  warnings: string[];
}

export interface Restored extends RestoreResult {
  /** The paths of `files`. */
  changed: string[];
  /** Set if a later turn was cut short by a crash, so that the `unfinished` option makes a difference. */
  hasUnfinished?: true;
}

export interface RestoreFilesOptions extends RestoreOptions {
  /** Count every change from the start of a turn that never ended to the next checkpoint as its own. `force` does too. */
  unfinished?: boolean;
}

/** The working files of one session, at its checkpoints and now. Nothing here writes to the session. */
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
    const { tree } = this.#session;
    const { checkpoint, isInsideTurn, lacksLaterChanges } = tree.checkpointAt(
      point,
      this.#session.getLeafId(),
    );
    const snapshot = this.#usable(checkpoint);
    if (!checkpoint || !snapshot) throw this.#noCheckpoint(point, checkpoint);
    const warnings = [
      isInsideTurn && "That point is inside a turn, so these are the files from the turn's start.",
      lacksLaterChanges &&
        "These are the files as the turn left them, without the merge or shell command that followed it.",
    ].filter((warning) => typeof warning === "string");
    return { checkpoint, snapshot, warnings };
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

  /** Makes the session's worktree again, if it has been freed. Returns warnings; undefined if it had not. */
  bringBack(setUp: Omit<SetUp, "command"> = {}): Promise<string[] | undefined> {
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

  /** Takes back what this session has done to the files since they were as at a point, on whichever branch. */
  async restore(point: Point, options: RestoreFilesOptions = {}): Promise<Restored> {
    const session = this.#session;
    const { checkpoint, snapshot, warnings } = this.at(point);
    const counts = Boolean(options.unfinished || options.force);
    const { spans, ...later } = await workSince(
      session,
      checkpoint,
      this.#sessions,
      this.checkpoints,
      counts,
    );
    warnings.push(...later.warnings, ...((await this.bringBack()) ?? []));

    const intent = { spans, since: checkpoint.time, subject: describePoint(session.tree, checkpoint) };
    const result = await this.checkpoints.restore(session.getCwd(), session.getSessionId(), intent, options);
    const [here, there] = [result.root, this.checkpoints.originOf(snapshot.root)];
    if (
      this.checkpoints.originOf(here) === here &&
      (within(here, there) ?? within(there, here)) === undefined
    )
      warnings.push(`That checkpoint was taken in another folder, ${snapshot.root}.`);
    return { ...restored(result, warnings), ...(later.hasUnfinished && { hasUnfinished: true }) };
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
    const { setUp, notes } = await chooseSetUp(
      this.checkpoints.originOf(snapshot.root),
      options,
      this.#sessions.home,
    );
    return this.checkpoints.withScratchWorktree(snapshot, setUp, (worktree) =>
      use({ ...worktree, warnings: [...notes, ...worktree.warnings] }),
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
    return checkpoint?.snapshot && this.checkpoints.has(checkpoint.snapshot)
      ? checkpoint.snapshot
      : undefined;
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
      const named =
        checkpoint.phase === "start"
          ? pointAdvice("before", pair.entryId)
          : pointAdvice("at", checkpoint.entryId);
      advice = `The nearest point with one is the ${checkpoint.phase} of ${nameOfPair(tree, pair).replace(/^T/, "t")}: ${named}`;
    }
    return new OffshootError(
      "NO_CHECKPOINT",
      `There is no checkpoint of the files at that point. ${why} ${advice}`,
    );
  }
}

function restored(result: RestoreResult, warnings: string[]): Restored {
  return {
    ...result,
    changed: result.files.map(({ path }) => path),
    warnings: [...warnings, ...result.warnings],
  };
}

function isFolder(path: string): boolean {
  return bestEffort(() => statSync(path).isDirectory()) ?? false;
}
