import { existsSync, statSync } from "node:fs";
import { dirname, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { bytesIn } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import type { Collected, WorktreeReport } from "@offshoot/workspace";
import { knownPlaces } from "./places.ts";
import { openCheckpoints } from "./settings.ts";

export interface GarbageOptions {
  dryRun?: boolean;
  /** Delete the trashed sessions for good, and what only they refer to. */
  trash?: boolean;
  /** Remove worktrees that sessions use, too. Those sessions can still be read, and forked into a new one. */
  worktrees?: boolean;
  /** Remove worktrees with work that exists nowhere else, too. */
  force?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Sizes are bytes on the disk. */
export interface Garbage extends Pick<Collected, "checkpoints"> {
  dryRun: boolean;
  freed: number;
  worktrees: (WorktreeReport & { sessions: { id: string; title: string }[] })[];
  trash: { sessions: number; bytes: number; freed: number };
}

interface Holder {
  id: string;
  title: string;
  cwd: string;
  path: string;
}

/** Frees the checkpoints and worktrees that no session refers to, in any sessions folder or in the trash. */
export async function collectGarbage(store: SessionStore, options: GarbageOptions = {}): Promise<Garbage> {
  const { dryRun = false, force } = options;
  const trashed = store.listTrash();
  const trashBytes = trashed.reduce((sum, each) => sum + bytesIn(dirname(store.trashedFile(each))), 0);
  const doomed = new Set(options.trash ? trashed.map(({ trashId }) => trashId) : []);
  const read = snapshotReader(store);
  let holders: Holder[] = [];

  const findReferences = async (): Promise<{
    snapshots: Snapshot[];
    owners: Set<string>;
    folders: string[];
  }> => {
    const inTrash = (): Holder[] =>
      store
        .listTrash()
        .flatMap((each) => (doomed.has(each.trashId) ? [] : { ...each, path: store.trashedFile(each) }));
    const snapshots: Snapshot[] = [];
    const seen = new Map<string, Holder>();
    // Until a round finds nothing new: a session may be trashed, restored or forked while we read.
    for (let fresh = [...listEverywhere(store), ...inTrash()]; fresh.length > 0; ) {
      for (const [done, holder] of fresh.entries()) {
        options.onProgress?.(done, fresh.length);
        seen.set(holder.path, holder);
        for (const snapshot of read(holder.path)) snapshots.push(snapshot);
        await setImmediate();
      }
      options.onProgress?.(fresh.length, fresh.length);
      fresh = [...listEverywhere(store), ...inTrash()].filter(({ path }) => !seen.has(path));
    }
    holders = [...seen.values()];
    return {
      snapshots,
      owners: new Set(holders.map(({ id }) => id)),
      folders: options.worktrees ? [] : holders.map(({ cwd }) => cwd),
    };
  };

  // The trash goes before what it refers to, so that an interruption leaves no session without its checkpoints.
  if (options.trash && !dryRun) {
    // This throws if a session cannot be read, and then nothing may go.
    await findReferences();
    for (const each of trashed) store.purge(each);
  }
  const collected = await openCheckpoints(store).collect({ findReferences, dryRun, force });

  const worktrees = collected.worktrees.map((worktree) => {
    const users = holders.filter(({ cwd }) => (cwd + sep).startsWith(worktree.path + sep));
    return { ...worktree, sessions: users.map(({ id, title }) => ({ id, title })) };
  });
  const trash = { sessions: trashed.length, bytes: trashBytes, freed: options.trash ? trashBytes : 0 };
  const freed = worktrees.reduce(
    (sum, { kept, bytes }) => sum + (kept ? 0 : bytes),
    collected.checkpoints.freed + trash.freed,
  );
  return { dryRun, freed, checkpoints: collected.checkpoints, worktrees, trash };
}

function listEverywhere(store: SessionStore): Holder[] {
  return knownPlaces(store).flatMap((sessionDir) => {
    const { sessions, problems } = (
      sessionDir === store.sessionsDir ? store : new SessionStore({ ...store.options, sessionDir })
    ).list();
    const unread = problems.find(
      ({ code, path }) =>
        code !== "NOT_A_SESSION" && (path.endsWith(".jsonl") || sessionDir === store.sessionsDir),
    );
    if (!unread) return sessions;
    throw new OffshootError(
      unread.code,
      `Nothing was collected, since a session that cannot be read may refer to any of it. ${unread.message}`,
    );
  });
}

/** Reads a file again only if it has grown. */
function snapshotReader(store: SessionStore): (path: string) => Snapshot[] {
  const known = new Map<string, { size: number; snapshots: Snapshot[] }>();
  return (path) => {
    try {
      const { size } = statSync(path);
      const before = known.get(path);
      if (before?.size === size) return before.snapshots;
      const { tree } = SessionManager.open(path, store.options);
      const snapshots = [
        ...tree.checkpoints().map(({ snapshot }) => snapshot),
        ...tree.merges().flatMap(({ theirs, before, after }) => [theirs, before, after]),
      ].filter((snapshot) => snapshot !== undefined);
      known.set(path, { size, snapshots });
      return snapshots;
    } catch (error) {
      if (existsSync(path)) throw error;
      return [];
    }
  };
}
