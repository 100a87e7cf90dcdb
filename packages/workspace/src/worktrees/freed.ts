// A session's files do not depend on its folder. A freed worktree is a saved state, and comes back from that.
import { join } from "node:path";
import { canonical, look, whileLocked, within } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { commitIn, runInRepository } from "../git.ts";
import { addOperation } from "../operations/journal.ts";
import { Folder } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";
import { inProject, type Store } from "../store/open-store.ts";
import { someOf } from "../store/paths.ts";
import { hasSnapshot, readState, takeSnapshot } from "../store/snapshot.ts";
import { asSetUp, type WorktreeAdvice } from "./create.ts";
import { equip } from "./equip/equip.ts";
import { type Checkout, checkOut, chooseCheckout, fillWorktree, newSuffix } from "./fill.ts";
import {
  baseOf,
  originOf,
  readWorktreeRecord,
  saveWorktreeRecord,
  type WorktreeRecord,
  worktreeHolding,
} from "./record.ts";
import { removeFolder } from "./remove.ts";
import { runSetUp, type SetUp } from "./set-up.ts";
import { takeOffShelf, unshelveBranch } from "./shelf.ts";

export interface BringBackOptions extends Omit<SetUp, "command">, WorktreeAdvice {
  /** The files to give a worktree of which no state was kept. */
  lastKnown?: Snapshot;
}

/** The files that a worktree had when its folder was freed, or removed by hand. Undefined once it is wholly back. */
export function filesOfFreed(objects: Objects, record: WorktreeRecord): Snapshot | undefined {
  const { root, freed } = record;
  if (freed?.returning) return freed.files;
  return look(root) ? undefined : lastFilesOf(objects, record);
}

/** A worktree's files when they were last looked at. */
export function lastFilesOf(objects: Objects, { root, freed }: WorktreeRecord): Snapshot | undefined {
  const lastSeen = readState(new Folder(objects, root).directory)?.snapshot;
  return [lastSeen, freed?.files].find((files) => files && hasSnapshot(objects, files));
}

/** As `filesOfFreed`, for a session's folder. */
export function freedFilesAt(objects: Objects, cwd: string): Snapshot | undefined {
  const root = worktreeHolding(objects.home, canonical(cwd));
  const record = root ? readWorktreeRecord(root) : undefined;
  const files = record && filesOfFreed(objects, record);
  return files && { ...files, subfolder: within(files.root, canonical(cwd)) ?? "" };
}

/** Makes a freed worktree again, at its old path. Returns warnings; undefined if the folder was not freed. */
export async function bringBack(
  store: Store,
  cwd: string,
  options: BringBackOptions = {},
): Promise<string[] | undefined> {
  const { objects } = store;
  const root = worktreeHolding(objects.home, canonical(cwd));
  if (!root) return undefined;
  const { freed, clearedBy } = readWorktreeRecord(root) ?? {};
  if (look(root) && !freed && !clearedBy) return undefined;
  return whileLocked(`${root}.lock`, "alone", async () => {
    const record = readWorktreeRecord(root) ?? recordFor(root, options.lastKnown);
    if (!record) return undefined;
    if (look(root) && !record.freed?.returning) {
      // Someone else has brought it back, or a kill came before its removal or at the very end of its return.
      const back = { ...record, freed: undefined };
      if (record.freed) saveWorktreeRecord(back);
      return record.clearedBy ? takeOffShelf(back) : undefined;
    }
    const files = filesOfFreed(objects, record) ?? options.lastKnown;
    if (files && hasSnapshot(objects, files))
      return remake(store, { ...record, base: baseOf(objects, record) }, files, options);
    throw new OffshootError(
      "CWD_NOT_FOUND",
      `The folder ${cwd} is gone, and its files are not on this machine.`,
    );
  });
}

/** Release 0.1.0 removed a worktree's record with its folder. */
function recordFor(root: string, files: Snapshot | undefined): WorktreeRecord | undefined {
  if (!files || look(`${root}.json`)) return undefined;
  const { repository, tree, leftOut } = files;
  const origin = repository?.endsWith(".git") ? join(repository, "..") : originOf(files.root);
  return { root, origin, repository, ready: { tree, leftOut, time: Date.now() } };
}

async function remake(
  store: Store,
  record: WorktreeRecord,
  files: Snapshot,
  options: BringBackOptions,
): Promise<string[]> {
  const { root, source, origin, setUp: command } = record;
  const warnings: string[] = [];
  if (isHalfSetUp(record)) warnings.push(...(await resetFiles(store, record, files)));
  else {
    saveWorktreeRecord({ ...record, freed: { ...record.freed, files, returning: "filling" } });
    await removeFolder(record);
    await unshelveBranch(record);
    const checkout = await onFreeBranch(
      await chooseCheckout(files, branchOf(record, files), warnings),
      warnings,
    );
    warnings.push(...(await fillWorktree(store.objects, root, checkout, files)));
  }
  const setUp = async (command: string): Promise<string[]> => {
    saveWorktreeRecord({ ...record, freed: { ...record.freed, files, returning: "setting up" } });
    const said = await runSetUp(
      { ...options, command },
      root,
      source && look(source.root) ? source.root : origin,
    );
    // The saved files already have what the set-up does to them, and what the session did afterwards.
    await inProject(store, root, async ({ folder, project }) => {
      await takeSnapshot(folder, project, store.surveying);
      await checkOut(folder, files);
    });
    return said;
  };
  warnings.push(
    ...(await equip(store, {
      root,
      source: source ?? { ...files, root: origin },
      files,
      setUp: command ? () => setUp(command) : undefined,
      advises: options.advises ?? true,
    })),
  );
  const { base: end, ready } = await asSetUp(store, root, files);
  const returns = [...(record.returns ?? [])];
  if (end && end.leftOut !== files.leftOut) returns.push({ start: files, end, time: Date.now() });
  const back = { ...record, ready, returns, freed: undefined };
  saveWorktreeRecord(back);
  return [...warnings, ...(await takeOffShelf(back))];
}

/** Whether a kill came during the set-up of its return. The folder then has the set-up's edits over the session's. */
export function isHalfSetUp({ root, freed }: WorktreeRecord): boolean {
  return freed?.returning === "setting up" && look(root) !== undefined;
}

/** Someone may have worked in a folder that was half set up, so what differs is saved and logged. Returns warnings. */
function resetFiles(store: Store, { root, owner = "" }: WorktreeRecord, files: Snapshot): Promise<string[]> {
  return inProject(store, root, async ({ folder, project }) => {
    const before = await takeSnapshot(folder, project, store.surveying);
    const changes = await store.objects.compare(before.tree, files.tree);
    if (changes.length === 0) return [];
    await store.objects.secure(changes);
    const { id } = addOperation(folder, {
      action: "restore",
      owner,
      subject: "how they were when the worktree was freed",
      ofSetUp: true,
      undoes: [],
      before,
      changes,
      state: "finished",
    });
    await checkOut(folder, files);
    return [
      `The worktree's set-up was cut short, so these are again as the session left them: ${someOf(changes.map(({ path }) => path))}. If you had edited them since, undo operation ${id}.`,
    ];
  });
}

function branchOf(record: WorktreeRecord, { root, branch = record.branch }: Snapshot): string | undefined {
  if (branch === "HEAD") return undefined;
  return (root === record.root ? branch : record.branch) ?? `offshoot/${newSuffix()}`;
}

/** The user may have moved its branch since, or checked it out elsewhere. */
async function onFreeBranch(checkout: Checkout, warnings: string[]): Promise<Checkout> {
  const { repository, branch, head } = checkout;
  const tip = repository && branch && (await commitIn(repository, `refs/heads/${branch}`));
  if (!tip) return checkout;
  const worktrees = await runInRepository(repository, ["worktree", "list", "--porcelain"]);
  if (tip === head && !worktrees.split("\n").includes(`branch refs/heads/${branch}`)) return checkout;
  const other = `offshoot/${newSuffix()}`;
  warnings.push(
    `The git branch ${branch} has moved or is checked out elsewhere, so the worktree is on ${other}.`,
  );
  return { ...checkout, branch: other };
}
