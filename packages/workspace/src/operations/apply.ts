import {
  chmodSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  rmSync,
  type Stats,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { bestEffort, look, Pace, renameFile } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { Objects } from "../store/objects.ts";
import { entriesIn, foldersAbove, type GitPath, isReachable, onDisk, readable } from "../store/paths.ts";
import { folded, respellFolders, Spelling, untilForgotten } from "../store/spelling.ts";
import {
  blobId,
  type Change,
  fileVersion,
  idOf,
  isExecutable,
  isFile,
  isLink,
  privateModeOf,
  withExecuteBits,
} from "../store/versions.ts";
import type { OperationRecord } from "./journal.ts";

const IS_WINDOWS = process.platform === "win32";

/** Changes that are made together. Its `id` names their temporary files. */
type Batch = Pick<OperationRecord, "id" | "root" | "changes">;

export interface ApplyOptions {
  /** A folder that must stay, even if it is left empty. */
  cwd: GitPath;
  folderModes: ReadonlyMap<GitPath, number>;
}

/** Each file is replaced whole, and only if it is still what was saved. Returns the changes as the disk took them. */
export async function applyChanges(
  objects: Objects,
  record: Batch,
  { cwd, folderModes }: ApplyOptions,
): Promise<Change[]> {
  const { root, changes } = record;
  const pace = new Pace();
  const write = async (change: Change): Promise<void> =>
    writeVersion(record, change, await objects.load(idOf(change.to ?? "")), folderModes);

  // Writes come first where they can, so that a file that moves is at one of its paths at every moment.
  const spelling = new Spelling(root);
  const waiting: Change[] = [];
  for await (const change of pace.over(changes.filter(({ to }) => to))) {
    if (change.from || isVacant(root, change.path, spelling)) await write(change);
    else waiting.push(change);
  }
  // An empty folder of another spelling would give its name to what is written there.
  const emptied = new Set<GitPath>();
  for await (const { path } of pace.over(waiting))
    for (const above of foldersAbove(path)) if (spelling.of(above) !== above) emptied.add(spelling.of(above));
  for await (const change of pace.over(changes.filter(({ to }) => !to))) {
    requireUnchanged(root, change);
    unlinkSync(onDisk(root, change.path));
    for (const above of foldersAbove(change.path)) emptied.add(above);
  }
  // The deepest first. One that still holds anything refuses.
  for await (const folder of pace.over([...emptied].sort().reverse()))
    if (folder !== cwd) bestEffort(() => rmdirSync(onDisk(root, folder)));
  const removed = new Set(
    changes.flatMap(({ path, to }) => (to || waiting.length === 0 ? [] : folded(path))),
  );
  respellFolders(
    root,
    waiting.flatMap(({ path }) => (removed.has(folded(path)) ? path : [])),
  );
  await untilForgotten(
    root,
    waiting.map(({ path }) => path),
  );
  for await (const change of pace.over(waiting)) await write(change);
  return asOnDisk(root, changes);
}

function isVacant(root: string, path: GitPath, spelling: Spelling): boolean {
  return isDirect(root, path) && !look(onDisk(root, path)) && spelling.of(path) === path;
}

function writeVersion(
  record: Batch,
  change: Change,
  bytes: Buffer,
  folderModes: ApplyOptions["folderModes"],
): void {
  const { root } = record;
  const { path, to } = change;
  requireUnchanged(root, change);
  for (const above of foldersAbove(path))
    if (!look(onDisk(root, above)))
      mkdirSync(onDisk(root, above), { mode: (folderModes.get(`${above}/`) ?? 0o777) | 0o700 });
  const [target, temporary] = [onDisk(root, path), onDisk(root, temporaryBeside(path, record))];
  const old = look(target);
  if (isLink(to)) symlinkSync(bytes, temporary);
  else {
    const mode = exactMode(change, old);
    writeFileSync(temporary, bytes, {
      flag: "wx",
      mode: mode === undefined ? (isExecutable(to) ? 0o777 : 0o666) : 0o600,
    });
    // Some disks have no permissions to set.
    if (mode !== undefined) bestEffort(() => chmodSync(temporary, mode));
  }
  if (old?.isDirectory()) removeEmptyTree(root, path);
  renameFile(temporary, target);
}

/** A private file's own permissions, or those of the file that it replaces. Undefined for those of any new file. */
function exactMode({ from, to }: Change, old: Stats | undefined): number | undefined {
  if (privateModeOf(to) !== undefined || privateModeOf(from) !== undefined) return privateModeOf(to);
  return old?.isFile() ? withExecuteBits(old.mode, isExecutable(to)) : undefined;
}

/** A disk may spell a name its own way, or keep no permissions. An undo has to know what is really there. */
async function asOnDisk(root: string, changes: readonly Change[]): Promise<Change[]> {
  const spelling = new Spelling(root);
  const made: Change[] = [];
  for await (const change of new Pace().over(changes)) {
    const { path, from, to } = change;
    const stats = isFile(to) && !IS_WINDOWS ? look(onDisk(root, path)) : undefined;
    made.push({
      path: to ? spelling.of(path) : path,
      from,
      to: stats ? fileVersion(idOf(to ?? ""), stats.mode) : to,
    });
  }
  return made;
}

/** Removes what an operation that was killed may have left. Returns the changes that it had made. */
export async function tidyAfterKill(record: OperationRecord): Promise<Change[]> {
  const { root } = record;
  const spelling = new Spelling(root);
  const made: Change[] = [];
  for await (const change of new Pace().over(record.changes)) {
    const { path, from } = change;
    if (isReachable(root, path)) rmSync(onDisk(root, temporaryBeside(path, record)), { force: true });
    const isUntouched =
      spelling.of(path) === path && spelling.isListed(path) ? isUnchanged(root, change) : !from;
    if (!isUntouched) made.push(change);
  }
  return made;
}

function temporaryBeside(path: GitPath, { id }: Batch): GitPath {
  return path.replace(/[^/]*$/, `.offshoot-${id}.tmp`);
}

/** Whether the file is as it was before the change. */
function isUnchanged(root: string, { path, from }: Change): boolean {
  if (!isReachable(root, path)) return !from;
  const target = onDisk(root, path);
  const stats = look(target);
  if (!from || !stats) return !from && (stats?.isDirectory() ?? true);
  if (isLink(from)) return stats.isSymbolicLink() && blobId(readlinkSync(target, "buffer")) === idOf(from);
  const hasMode = IS_WINDOWS || Boolean(stats.mode & 0o100) === isExecutable(from);
  return stats.isFile() && hasMode && blobId(readFileSync(target)) === idOf(from);
}

/** Whether all that exists above a path is real folders. */
function isDirect(root: string, path: GitPath): boolean {
  return foldersAbove(path).every((above) => look(onDisk(root, above))?.isDirectory() ?? true);
}

function requireUnchanged(root: string, change: Change): void {
  if (isDirect(root, change.path) && isUnchanged(root, change)) return;
  throw new OffshootError(
    "FILES_CHANGED",
    `${readable(change.path)} changed just as it was to be replaced, so the work has stopped there. Try again, or undo what was done.`,
  );
}

/** Fails at any file. */
function removeEmptyTree(root: string, path: GitPath): void {
  for (const found of entriesIn(root, path))
    if (found.isFolder) removeEmptyTree(root, `${path}/${found.name}`);
  rmdirSync(onDisk(root, path));
}
