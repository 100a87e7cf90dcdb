import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { bytesIn, canonical, within } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { SessionManager, type SessionStore, type TrashedSession } from "@offshoot/session-manager";
import { forgetPlace, unreadableTrash } from "@offshoot/session-manager/internal";
import type { Collected, CollectOptions, WorktreeReport } from "@offshoot/workspace";
import { asideFolder, requireReadableStore } from "@offshoot/workspace/internal";
import { type Backups, collectBackups } from "./collect-backups.ts";
import { type KnownSession, sessionsEverywhere } from "./everywhere.ts";
import { type JournalReferences, journalReferences, removeJournals } from "./journal/collect-journals.ts";
import { openCheckpoints } from "./settings.ts";

export interface GarbageOptions {
  dryRun?: boolean;
  /** Delete the trashed sessions for good, and what only they refer to. */
  trash?: boolean;
  /** Free worktrees that sessions use, too. Their files are kept, and each comes back when it is next needed. */
  worktrees?: boolean;
  /** Remove worktrees with work that exists nowhere else, too. */
  force?: boolean;
  /** Take the sessions in the `missingFolders` for deleted, and free what only they referred to. */
  forgetMissing?: boolean;
  /** What a dry run returned. Nothing goes that it did not show. */
  previewed?: {
    trashIds: readonly string[];
    missingFolders?: readonly string[];
    /** Its `backups.old`. */
    backups?: readonly string[];
    worktrees: NonNullable<CollectOptions["previewed"]>;
  };
  /** Counts the sessions that are read. */
  onProgress?(done: number, total: number): void;
  /** Counts the objects that are packed. */
  onPacking?(done: number, total: number): void;
}

/** Sizes are bytes on the disk. */
export interface Garbage extends Pick<Collected, "checkpoints"> {
  dryRun: boolean;
  freed: number;
  worktrees: (WorktreeReport & { sessions: { id: string; title: string }[] })[];
  trash: { sessions: number; bytes: number; freed: number };
  /** The trashed sessions that are deleted for good. */
  trashIds: string[];
  backups: Backups;
  /** Folders of sessions that are not there now, as on a disk that is unplugged. While there are any, all checkpoints stay. */
  missingFolders: string[];
}

/** Frees the checkpoints and worktrees that no session refers to, in any sessions folder or in the trash, and old backups. */
export async function collectGarbage(store: SessionStore, options: GarbageOptions = {}): Promise<Garbage> {
  const { dryRun = false, force, forgetMissing, previewed } = options;
  requireReadableStore(store.home);
  const trashed = store.listTrash();
  const doomed = trashed.filter(
    ({ trashId }) => options.trash && (previewed?.trashIds.includes(trashId) ?? true),
  );
  const trashIds = doomed.map(({ trashId }) => trashId);
  const [bytes, freedBytes] = await Promise.all(
    [trashed, doomed].map((some) => bytesIn(some.flatMap((each) => foldersOfTrashed(store, each)))),
  );
  const read = snapshotReader(store);
  let holders: KnownSession[] = [];
  let abandoned: JournalReferences["abandoned"] = [];

  const findReferences: CollectOptions["findReferences"] = async () => {
    const snapshots: Snapshot[] = [];
    const seen = new Map<string, KnownSession>();
    const unseen = (): KnownSession[] =>
      allSessions(store).filter(({ path, trashId = "" }) => !seen.has(path) && !trashIds.includes(trashId));
    // Until a round finds nothing new: a session may be trashed, restored or forked while we read.
    for (let fresh = unseen(); fresh.length > 0; fresh = unseen()) {
      for (const [done, holder] of fresh.entries()) {
        options.onProgress?.(done, fresh.length);
        seen.set(holder.path, holder);
        for (const snapshot of read(holder.path)) snapshots.push(snapshot);
        await setImmediate();
      }
      options.onProgress?.(fresh.length, fresh.length);
    }
    holders = [...seen.values()];
    const folders = options.worktrees ? [] : holders.map(({ cwd }) => cwd);
    const owners = new Set(holders.map(({ id }) => id));
    const journals = journalReferences(store.home, owners);
    abandoned = journals.abandoned;
    for (const id of journals.sessionIds) owners.add(id);
    return { snapshots: snapshots.concat(journals.snapshots), owners, folders, sessions: holders };
  };

  // The trash goes before what it refers to, so that an interruption leaves no session without its checkpoints.
  if (doomed.length > 0 && !dryRun) {
    // This throws if a session cannot be read, and then nothing may go.
    await findReferences();
    for (const each of doomed) store.purge(each);
  }
  const { missing } = sessionsEverywhere(store);
  const forgotten = missing.filter(
    (place) => forgetMissing && (!previewed || previewed.missingFolders?.includes(place)),
  );
  if (!dryRun) for (const place of forgotten) forgetPlace(store, place);
  const collected = await openCheckpoints(store).collect({
    findReferences,
    dryRun,
    force,
    previewed: previewed?.worktrees,
    isIncomplete: missing.length > forgotten.length,
    onPacking: options.onPacking,
  });

  if (!dryRun && missing.length === forgotten.length) removeJournals(abandoned);
  const backups = await collectBackups(store.home, {
    dryRun,
    previewed: previewed && (previewed.backups ?? []),
  });

  const worktrees = collected.worktrees.map((worktree) => {
    const users = holders.filter(({ cwd }) => within(worktree.path, canonical(cwd)) !== undefined);
    return { ...worktree, sessions: users.map(({ id, title }) => ({ id, title })) };
  });
  const trash = { sessions: trashed.length, bytes: bytes ?? 0, freed: freedBytes ?? 0 };
  const freed = worktrees.reduce(
    (sum, each) => sum + (each.kept ? 0 : each.bytes),
    collected.checkpoints.freed + trash.freed + backups.freed,
  );
  return {
    dryRun,
    freed,
    checkpoints: collected.checkpoints,
    worktrees,
    trash,
    trashIds,
    backups,
    missingFolders: missing,
  };
}

/** What was set aside from a session's worktree counts as part of the trash, and goes when that is emptied. */
function foldersOfTrashed(store: SessionStore, trashed: TrashedSession): string[] {
  const worktree = trashed.partOf && openCheckpoints(store).worktreeOf(trashed.cwd);
  return [dirname(store.trashedFile(trashed)), ...(worktree ? [asideFolder(worktree)] : [])];
}

/** Throws if any cannot be read. */
function allSessions(store: SessionStore): KnownSession[] {
  const { sessions, problems } = sessionsEverywhere(store);
  const [problem, inTrash] = [problems[0], unreadableTrash(store.home)[0]];
  if (problem) throw unknownReferences(problem.code, problem.message);
  if (inTrash)
    throw unknownReferences(
      "UNSUPPORTED_VERSION",
      `The record in ${inTrash} is damaged, or from a newer Offshoot. Upgrade, or move it away.`,
    );
  return sessions;
}

function unknownReferences(code: OffshootError["code"], why: string): OffshootError {
  return new OffshootError(
    code,
    `Nothing was collected, since a session that cannot be read may refer to any of it. ${why}`,
  );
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
      const [unread] = tree.unreadableFileRecords();
      if (unread)
        throw unknownReferences(
          "UNSUPPORTED_VERSION",
          `Entry ${unread} of ${path} records files in a way that is damaged, or from a newer Offshoot. Upgrade, or move the session away.`,
        );
      const snapshots = [
        ...tree
          .checkpoints()
          .flatMap(({ snapshot, resumed = [] }) => [
            snapshot,
            ...resumed.flatMap(({ start, end }) => [start, end]),
          ]),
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
