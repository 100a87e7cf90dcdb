import { rmSync } from "node:fs";
import { join } from "node:path";
import { bytesIn, canonical, isHeld, look, whileLocked, within } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { collectObjects, type References } from "./collect-objects.ts";
import type { RestoreResult } from "./restore/carry-out.ts";
import { type MergeFilesOptions, type MergeRequest, merge } from "./restore/merge.ts";
import { type Intent, type RestoreOptions, restore } from "./restore/restore.ts";
import { changesBetween, describe, type FileChange, withPatches } from "./store/changes.ts";
import { Folder, type Mark } from "./store/folder.ts";
import { type DiffSize, linesOf, matchLines, measureDiff, versionsOf } from "./store/history.ts";
import { LeftOut } from "./store/left-out.ts";
import { Objects } from "./store/objects.ts";
import { readable, toGitPath } from "./store/paths.ts";
import { findProject, type Project } from "./store/project.ts";
import { takeSnapshot } from "./store/snapshot.ts";
import type { Limits, SurveyOptions } from "./store/survey.ts";
import { collectWorktree, type WorktreeReport } from "./worktrees/collect.ts";
import { fillWorktree, planWorktree } from "./worktrees/create.ts";
import {
  listWorktrees,
  readWorktreeRecord,
  saveWorktreeRecord,
  type WorktreeRecord,
  worktreeHolding,
} from "./worktrees/record.ts";
import { discardWorktree, sweepWorktrees } from "./worktrees/remove.ts";
import { runSetUp, type SetUp } from "./worktrees/set-up.ts";

const DEFAULT_LIMITS: Limits = { fileBytes: 20 * 2 ** 20, files: 200_000, changedBytes: 2 ** 30 };

export interface CheckpointStoreOptions {
  /** The store is in `checkpoints/` here, and worktrees in `worktrees/`. */
  home: string;
  limits?: Partial<Limits>;
  /** Files and folders never to save or restore, should they lie in a project. */
  exclude?: readonly string[];
}

/** Work under way in a folder. Until it is released, no restore runs there, and its snapshots are not collected. */
export interface Work {
  snapshot(): Promise<Snapshot>;
  release(): void;
}

export interface Worktree {
  root: string;
  /** The counterpart of the folder that the snapshot was taken for. */
  cwd: string;
  branch?: string;
  warnings: string[];
}

export interface CollectOptions {
  /** Called more than once. With `folders`, the working folders that are in use. */
  findReferences(): Promise<References & { folders: readonly string[] }>;
  dryRun?: boolean;
  /** Remove worktrees with work that exists nowhere else, too. */
  force?: boolean;
}

export interface Collected {
  checkpoints: { bytes: number; freed: number };
  worktrees: WorktreeReport[];
}

/**
 * Saves and brings back the files of working folders. A method that takes a `cwd` acts on its whole project:
 * the repository that it is in, or else the folder itself. Any number of processes may share a store.
 */
export class CheckpointStore {
  readonly #objects: Objects;
  readonly #surveying: SurveyOptions;

  constructor({ home, limits, exclude = [] }: CheckpointStoreOptions) {
    this.#objects = new Objects(home);
    const given = Object.entries(limits ?? {}).filter(([, value]) => value !== undefined);
    this.#surveying = {
      limits: { ...DEFAULT_LIMITS, ...Object.fromEntries(given) },
      exclude: [home, ...exclude],
    };
  }

  /** Writes nothing in the folder or its repository. Throws `LIMIT_EXCEEDED` for a home folder, or one past the limits. */
  snapshot(cwd: string): Promise<Snapshot> {
    return this.#inProject(cwd, (folder, project) => takeSnapshot(folder, project, this.#surveying));
  }

  /** The work counts as begun at its first `snapshot`, even one that is past the limits. */
  beginWork(cwd: string): Work {
    let mark: Mark | undefined;
    return {
      snapshot: () =>
        this.#inProject(cwd, async (folder, project) => {
          mark ??= folder.mark();
          const snapshot = await takeSnapshot(folder, project, this.#surveying);
          mark.keep([snapshot.tree, snapshot.leftOut]);
          return snapshot;
        }),
      release: () => {
        mark?.release();
        mark = undefined;
      },
    };
  }

  /** False for one that was taken on another machine, or has been collected. */
  has({ tree, leftOut }: Snapshot): boolean {
    return this.#objects.has(tree) && this.#objects.has(leftOut);
  }

  changes(from: Snapshot, to: Snapshot, { patches = false } = {}): Promise<FileChange[]> {
    return this.#objects.use("shared", async () => {
      const changes = await changesBetween(this.#objects, from, to);
      return patches ? withPatches(this.#objects, changes) : changes.map(describe);
    });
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
    return (await findProject(cwd, this.#objects.home)).root;
  }

  /** Whether a turn or a command is running in the project. */
  isBusy(cwd: string): Promise<boolean> {
    return this.#inProject(cwd, async (folder) => folder.isBusy);
  }

  /** A three-way merge into the project, or its undo. All of it happens or, with a conflict, none. */
  merge(cwd: string, request: MergeRequest, options: MergeFilesOptions = {}): Promise<RestoreResult> {
    return this.#inProject(cwd, (folder, project) =>
      merge(folder, project, this.#surveying, request, options),
    );
  }

  /** Takes back the owner's changes, and nobody else's. All of it happens or, with a conflict, none. */
  restore(cwd: string, owner: string, intent: Intent, options: RestoreOptions = {}): Promise<RestoreResult> {
    return this.#inProject(cwd, (folder, project) =>
      restore(folder, project, this.#surveying, owner, intent, options),
    );
  }

  /** The root of the worktree of ours that a folder is in. */
  worktreeOf(cwd: string): string | undefined {
    return worktreeHolding(this.#objects.home, canonical(cwd));
  }

  /** The project that a worktree was first copied from; any other root is its own. */
  originOf(root: string): string {
    return readWorktreeRecord(root)?.origin ?? root;
  }

  /** Makes a folder with a snapshot's files, and gives it to `claim`. If that throws, the folder is removed again. */
  async createWorktree<Result>(
    snapshot: Snapshot,
    setUp: SetUp | undefined,
    claim: (worktree: Worktree) => Promise<Result>,
  ): Promise<Result> {
    return this.#makeWorktree(planWorktree(this.#objects.home, snapshot), snapshot, setUp, claim);
  }

  /** As `createWorktree`, but the folder is removed when `use` ends, however it ends. */
  async withScratchWorktree<Result>(
    snapshot: Snapshot,
    setUp: SetUp | undefined,
    use: (worktree: Worktree) => Promise<Result>,
  ): Promise<Result> {
    return this.#makeWorktree(
      { ...planWorktree(this.#objects.home, snapshot), scratch: true },
      snapshot,
      setUp,
      use,
    );
  }

  /** Removes the worktrees and the saved files that nothing refers to. */
  async collect({ findReferences, dryRun = false, force }: CollectOptions): Promise<Collected> {
    const objects = this.#objects;
    // Before the references, so that one that is finished meanwhile is not taken for abandoned.
    const finished = listWorktrees(objects.home).filter(
      ({ root }) => !(look(`${root}.lock`) && isHeld(`${root}.lock`)),
    );
    const { snapshots, folders } = await findReferences();
    const savedTrees = new Set(snapshots.filter((snapshot) => this.has(snapshot)).map(({ tree }) => tree));
    const worktrees: WorktreeReport[] = [];
    for (const record of finished) {
      const isInUse = folders.some((folder) => within(record.root, canonical(folder)) !== undefined);
      worktrees.push(
        await collectWorktree(objects, record, this.#surveying, { isInUse, savedTrees, dryRun, force }),
      );
    }

    return objects.use("alone", async () => {
      const removed = new Set(worktrees.flatMap(({ path, kept }) => (kept ? [] : path)));
      const ready = listWorktrees(objects.home).flatMap(({ root, ready }) =>
        ready && !removed.has(root) ? ready.leftOut : [],
      );
      const bytes = bytesIn(objects.directory);
      return {
        checkpoints: { bytes, freed: await collectObjects(objects, findReferences, ready, dryRun) },
        worktrees,
      };
    });
  }

  async #makeWorktree<Result>(
    record: WorktreeRecord,
    snapshot: Snapshot,
    setUp: SetUp | undefined,
    claim: (worktree: Worktree) => Promise<Result>,
  ): Promise<Result> {
    const objects = this.#objects;
    if (!this.has(snapshot))
      throw new OffshootError("NO_CHECKPOINT", "The files of that checkpoint are not on this machine.");
    await sweepWorktrees(objects);
    const { root, branch } = record;
    // The lock keeps it from being collected before anything refers to it.
    return whileLocked(`${root}.lock`, "alone", async () => {
      let isKept = false;
      try {
        saveWorktreeRecord(record);
        const warnings = await fillWorktree(objects, record, snapshot);
        if (setUp) warnings.push(...(await runSetUp(setUp, root, snapshot.root)));
        const { tree, leftOut } = (setUp && (await this.snapshot(root).catch(() => undefined))) ?? {
          tree: snapshot.tree,
          leftOut: objects.write(new LeftOut().encode()),
        };
        saveWorktreeRecord({ ...record, ready: { tree, leftOut } });
        const result = await claim({ root, cwd: join(root, snapshot.subfolder), branch, warnings });
        isKept = !record.scratch;
        return result;
      } finally {
        if (!isKept) await discardWorktree(objects, record);
        rmSync(`${root}.lock`, { force: true });
      }
    });
  }

  async #inProject<Result>(
    cwd: string,
    work: (folder: Folder, project: Project) => Promise<Result>,
  ): Promise<Result> {
    const project = await findProject(cwd, this.#objects.home);
    const folder = new Folder(this.#objects, project.root);
    return folder.use(() => work(folder, project));
  }
}
