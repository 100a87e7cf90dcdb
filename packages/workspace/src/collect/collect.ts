import { bytesIn, canonical, isHeld, look, within } from "@offshoot/disk";
import { readOperations } from "../operations/journal.ts";
import { folderDirectories } from "../store/folder.ts";
import { requireKnownFormat } from "../store/format.ts";
import { Objects } from "../store/objects.ts";
import type { Store } from "../store/open-store.ts";
import { hasSnapshot } from "../store/snapshot.ts";
import { collectWorktree, type WorktreePolicy, type WorktreeReport } from "../worktrees/collect.ts";
import { lastFilesOf } from "../worktrees/freed.ts";
import { listWorktrees, requireReadableRecords, type WorktreeRecord } from "../worktrees/record.ts";
import { collectObjects } from "./collect-objects.ts";
import { pinned } from "./pins.ts";
import { findRoots, type References } from "./roots.ts";

export interface CollectOptions {
  /**
   * Called more than once. `folders` are the working folders that must stay. A worktree in which one of `sessions`
   * works keeps its files when it is freed, and comes back when it is needed.
   */
  findReferences(): Promise<
    References & {
      folders: readonly string[];
      sessions?: readonly { id: string; title: string; cwd: string }[];
    }
  >;
  dryRun?: boolean;
  /** Remove worktrees with work that exists nowhere else, too. */
  force?: boolean;
  /** Some sessions could not be looked at. Then nothing goes but the worktrees whose files are kept. */
  isIncomplete?: boolean;
  /** The `worktrees` of a dry run. No worktree goes that it did not show as going, or with work that it did not name. */
  previewed?: WorktreePolicy["previewed"];
  /** Counts objects. */
  onPacking?(done: number, total: number): void;
}

export interface Collected {
  /** `freed` counts what is unused and what packing saves. `notPacked` says why no pack could be made. */
  checkpoints: { bytes: number; freed: number; notPacked?: string };
  worktrees: WorktreeReport[];
}

/** Throws `UNSUPPORTED_VERSION` if the store has a record that cannot be read, and so may refer to anything. */
export function requireReadableStore(home: string): void {
  const objects = new Objects(home);
  requireKnownFormat(objects.directory);
  requireReadableRecords(home);
  pinned(home);
  for (const directory of folderDirectories(objects)) readOperations(directory, "");
}

/** Removes the worktrees and the saved files that nothing refers to, and packs the saved files that stay. */
export async function collect(
  store: Store,
  { findReferences, dryRun = false, isIncomplete = false, onPacking, ...policy }: CollectOptions,
): Promise<Collected> {
  const { objects } = store;
  requireReadableStore(objects.home);
  // Before the references, so that one that is finished meanwhile is not taken for abandoned.
  const finished = listWorktrees(objects.home).filter(
    ({ root }) => !(look(`${root}.lock`) && isHeld(`${root}.lock`)),
  );
  const references = await findReferences();
  const { snapshots, folders, sessions = [] } = references;
  const savedTrees = new Set(snapshots.filter((each) => hasSnapshot(objects, each)).map(({ tree }) => tree));
  const worktrees: WorktreeReport[] = [];
  const forgotten = new Set<string>();
  for (const { root, owner } of finished) {
    const isHere = (folder: string): boolean => within(root, canonical(folder)) !== undefined;
    const users = sessions.filter(({ cwd }) => isHere(cwd));
    const neededBy = users.find(({ id }) => id === owner) ?? users[0];
    const isInUse = folders.some(isHere) || (isIncomplete && !neededBy);
    const report = await collectWorktree(store, root, { ...policy, isInUse, neededBy, savedTrees, dryRun });
    if (report) worktrees.push(report);
    if (dryRun && !neededBy && !isInUse && !report?.kept) forgotten.add(root);
  }

  const alsoKept = (): string[] => {
    const staying = listWorktrees(objects.home).filter(({ root }) => !forgotten.has(root));
    const kept = [...pinned(objects.home), ...staying.flatMap((record) => snapshotsOf(objects, record))];
    return kept.flatMap(({ tree, leftOut }) => [tree, leftOut]);
  };
  if (isIncomplete) return { checkpoints: { bytes: await bytesIn(objects.directory), freed: 0 }, worktrees };
  const checkpoints = await collectObjects(objects, {
    likelyRoots: () => findRoots(objects, async () => references, alsoKept),
    findRoots: () => findRoots(objects, findReferences, alsoKept),
    dryRun,
    onPacking,
  });
  return { checkpoints, worktrees };
}

function snapshotsOf(objects: Objects, record: WorktreeRecord): { tree: string; leftOut: string }[] {
  const { source, base, ready, freed, checks = [], returns = [] } = record;
  const ofInterludes = [...checks, ...returns].flatMap(({ start, end }) => [start, end]);
  return [source, base, ready, freed?.files, lastFilesOf(objects, record), ...ofInterludes].filter(
    (each) => each !== undefined,
  );
}
