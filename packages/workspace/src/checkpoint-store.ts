import { canonical } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { type Collected, type CollectOptions, collect } from "./collect/collect.ts";
import {
  type CommitFilesOptions,
  type CommitFilesResult,
  type CommitRequest,
  commit,
} from "./commit/commit.ts";
import { bringCommits, type ForkCommitsRequest, type KeptCommit } from "./commit/fork-commits.ts";
import { type MergeFilesOptions, type MergeFilesResult, type MergeRequest, merge } from "./merge/merge.ts";
import type { RestoreResult } from "./operations/carry-out.ts";
import { packStore } from "./packing/pack-store.ts";
import { type OwnChanges, type OwnWork, ownChanges } from "./restore/own-changes.ts";
import { type Intent, type RestoreOptions, restore } from "./restore/restore.ts";
import { pullsBetween } from "./restore/spans.ts";
import { changesBetween, describe, type FileChange, withPatches } from "./store/changes.ts";
import type { Pull } from "./store/head-moves.ts";
import { type DiffSize, linesOf, matchLines, measureDiff, versionsOf } from "./store/history.ts";
import type { Objects } from "./store/objects.ts";
import { type CheckpointStoreOptions, inProject, openStore, type Store } from "./store/open-store.ts";
import { readable, toGitPath } from "./store/paths.ts";
import { findProject } from "./store/project.ts";
import { hasSnapshot } from "./store/snapshot.ts";
import { beginWork, snapshotOf, type Work } from "./work.ts";
import { changesWithoutChecks } from "./worktrees/checks.ts";
import { makeWorktree, type Worktree, type WorktreeAdvice } from "./worktrees/create.ts";
import { needsOf, type WorktreeNeeds } from "./worktrees/equip/equip.ts";
import { type BringBackOptions, bringBack, freedFilesAt } from "./worktrees/freed.ts";
import { originOf, worktreeHolding } from "./worktrees/record.ts";
import type { SetUp } from "./worktrees/set-up.ts";

/**
 * Saves and brings back the files of working folders. A method that takes a `cwd` acts on its whole project:
 * the repository that it is in, or else the folder itself. Any number of processes may share a store.
 * A worktree that has been freed reads as it last was, and comes back when something is to be written there.
 */
export class CheckpointStore {
  readonly #store: Store;
  readonly #objects: Objects;

  constructor(options: CheckpointStoreOptions) {
    this.#store = openStore(options);
    this.#objects = this.#store.objects;
  }

  /** Writes nothing in the folder or its repository. Throws `LIMIT_EXCEEDED` for a home folder, or one past the limits. */
  snapshot(cwd: string): Promise<Snapshot> {
    return snapshotOf(this.#store, cwd);
  }

  /** The work counts as begun at its first `snapshot`, even one that is past the limits. */
  beginWork(cwd: string): Work {
    return beginWork(this.#store, cwd, "work");
  }

  /** As `beginWork`, for a caller that only reads. It keeps the folder from being freed, and stops nothing else. */
  hold(cwd: string): Work {
    return beginWork(this.#store, cwd, "hold");
  }

  /** False for one that was taken on another machine, or has been collected. */
  has(snapshot: Snapshot): boolean {
    return hasSnapshot(this.#objects, snapshot);
  }

  /** With `withoutChecks`, what a race's checks did in either snapshot's worktree does not count. */
  changes(
    from: Snapshot,
    to: Snapshot,
    { patches = false, withoutChecks = false } = {},
  ): Promise<FileChange[]> {
    return this.#objects.use("shared", async () => {
      const changes = await (withoutChecks ? changesWithoutChecks : changesBetween)(this.#objects, from, to);
      return patches ? withPatches(this.#objects, changes) : changes.map(describe);
    });
  }

  /** What some work comes to, without others' edits in between. @param now The latest files. */
  ownChanges(now: Snapshot, work: OwnWork, { patches = false } = {}): Promise<OwnChanges> {
    return this.#objects.use("shared", () => ownChanges(this.#objects, now, work, patches));
  }

  /** The moves of `HEAD` between two snapshots that brought in others' commits. git forgets in time, so ask at once. */
  pullsBetween(start: Snapshot, end: Snapshot): Promise<Pull[]> {
    return pullsBetween(start, end);
  }

  diffSize(from: Snapshot, to: Snapshot): Promise<DiffSize> {
    return this.#objects.use("shared", () => measureDiff(this.#objects, from, to));
  }

  /**
   * A file in each of some snapshots, oldest first, with renames followed back from its `path` in the last.
   * An `id` names its contents. It is null where there was no such file, and undefined where it was left out.
   */
  async versionsOf(
    snapshots: readonly Snapshot[],
    path: string,
  ): Promise<{ id: string | null | undefined; path: string }[]> {
    if (/[\n\r]/.test(path))
      throw new OffshootError("INVALID_ARGUMENT", "A file with a line break in its name cannot be traced.");
    const versions = await this.#objects.use("shared", () =>
      versionsOf(this.#objects, snapshots, toGitPath(path)),
    );
    return versions.map((version) => ({ ...version, path: readable(version.path) }));
  }

  /** The lines of a version. Undefined if it is binary. */
  linesOf(id: string): string[] | undefined {
    const bytes = this.#objects.read(id);
    return bytes.includes(0) ? undefined : linesOf(bytes);
  }

  /** For each line of the version `to`, its place in `from`, from 0; or -1 if it is new. */
  matchLines(from: string, to: string): Promise<number[]> {
    return this.#objects.use("shared", () => matchLines(this.#objects, from, to));
  }

  /** The root of a folder's project. */
  async rootOf(cwd: string): Promise<string> {
    return (freedFilesAt(this.#objects, cwd) ?? (await findProject(cwd, this.#objects.home))).root;
  }

  /** Whether a turn or a command is running in the project, other than a command that this process is part of. */
  async isBusy(cwd: string): Promise<boolean> {
    return (
      !this.isFreed(cwd) && inProject(this.#store, cwd, async ({ folder }) => folder.isBusy && !folder.pass)
    );
  }

  /** A three-way merge into the project, or its undo. All of it happens or, with a conflict, none. */
  async merge(
    cwd: string,
    request: MergeRequest,
    options: MergeFilesOptions = {},
  ): Promise<MergeFilesResult> {
    await this.bringBack(cwd);
    return inProject(this.#store, cwd, (open) => merge(open, request, options));
  }

  /** Takes back the owner's changes, and nobody else's. All of it happens or, with a conflict, none. */
  async restore(
    cwd: string,
    owner: string,
    intent: Intent,
    options: RestoreOptions = {},
  ): Promise<RestoreResult> {
    await this.bringBack(cwd);
    return inProject(this.#store, cwd, (open) => restore(open, owner, intent, options));
  }

  /** Commits some work to the project's repository, and nothing else. It changes no working file. */
  async commit(
    cwd: string,
    request: CommitRequest,
    options: CommitFilesOptions = {},
  ): Promise<CommitFilesResult> {
    await this.bringBack(cwd);
    return inProject(this.#store, cwd, (open) => commit(open, request, options));
  }

  /** Puts a fork's own commits on the project's branch, once a merge has brought their changes to the files. */
  async bringCommits(
    cwd: string,
    request: ForkCommitsRequest,
    options: { dryRun?: boolean } = {},
  ): Promise<KeptCommit[]> {
    await this.bringBack(cwd);
    return inProject(this.#store, cwd, (open) => bringCommits(open, request, options));
  }

  /** The root of the worktree of ours that a folder is in. */
  worktreeOf(cwd: string): string | undefined {
    return worktreeHolding(this.#objects.home, canonical(cwd));
  }

  /** The project that a worktree was first copied from; any other root is its own. */
  originOf(root: string): string {
    return originOf(root);
  }

  /** Whether a folder is in a worktree that is gone from the disk, and whose files are kept. */
  isFreed(cwd: string): boolean {
    return freedFilesAt(this.#objects, cwd) !== undefined;
  }

  /** Makes a freed worktree again, and runs its set-up. Returns warnings; undefined if the folder was not freed. */
  bringBack(cwd: string, options?: BringBackOptions): Promise<string[] | undefined> {
    return bringBack(this.#store, cwd, options);
  }

  /** What a worktree of a snapshot would lack before any set-up command. It makes nothing. */
  worktreeNeeds(snapshot: Snapshot): Promise<WorktreeNeeds> {
    return this.#objects.use("shared", () => needsOf(this.#store, snapshot));
  }

  /**
   * Makes a folder with a snapshot's files, and gives it to `claim`. If that throws, the folder is removed again.
   * @param title Words to name its git branch after.
   */
  createWorktree<Result>(
    snapshot: Snapshot,
    setUp: SetUp | undefined,
    claim: (worktree: Worktree) => Promise<Result>,
    title?: string,
    { advises }: WorktreeAdvice = {},
  ): Promise<Result> {
    return makeWorktree(this.#store, snapshot, { setUp, title, advises }, claim);
  }

  /** As `createWorktree`, but the folder is removed when `use` ends, however it ends. */
  withScratchWorktree<Result>(
    snapshot: Snapshot,
    setUp: SetUp | undefined,
    use: (worktree: Worktree) => Promise<Result>,
    { advises }: WorktreeAdvice = {},
  ): Promise<Result> {
    return makeWorktree(this.#store, snapshot, { setUp, scratch: true, advises }, use);
  }

  /** Packs the saved files, and removes none. It happens by itself, in the background, once enough have been saved. */
  pack(): Promise<void> {
    return packStore(this.#objects.home);
  }

  /** Removes the worktrees and the saved files that nothing refers to, and packs the saved files that stay. */
  collect(options: CollectOptions): Promise<Collected> {
    return collect(this.#store, options);
  }
}
