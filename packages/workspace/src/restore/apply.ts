import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { look } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { Folder } from "../store/folder.ts";
import { type Change, idOf, modeOf } from "../store/objects.ts";
import { foldersAbove, type GitPath, isReachable, onDisk, readable } from "../store/paths.ts";
import { blobId } from "../store/snapshot.ts";
import type { Restore } from "./journal.ts";

const LINK = "120000";
const EXECUTABLE = "100755";

/** Each file is replaced whole, and only if it is still what was saved. @param cwd A folder that must stay. */
export function applyRestore({ objects, root }: Folder, restore: Restore, cwd: GitPath): void {
  const deletions = restore.changes.filter(({ to }) => !to);
  for (const change of deletions) {
    requireUnchanged(root, change);
    unlinkSync(onDisk(root, change.path));
  }
  for (const { path } of deletions) removeEmptyFoldersAbove(root, path, cwd);

  for (const change of restore.changes) {
    const { path, to } = change;
    if (!to) continue;
    const bytes = objects.read(idOf(to));
    requireUnchanged(root, change);
    for (const above of foldersAbove(path)) if (!look(onDisk(root, above))) mkdirSync(onDisk(root, above));
    const [target, temporary] = [onDisk(root, path), onDisk(root, temporaryBeside(path, restore))];
    const old = look(target);
    if (modeOf(to) === LINK) symlinkSync(bytes, temporary);
    else {
      const isExecutable = modeOf(to) === EXECUTABLE;
      writeFileSync(temporary, bytes, {
        flag: "wx",
        mode: old?.isFile() ? 0o600 : isExecutable ? 0o777 : 0o666,
      });
      // Whoever could read it may run it; git knows no more of permissions than that.
      if (old?.isFile())
        chmodSync(temporary, (old.mode & 0o666) | (isExecutable ? (old.mode & 0o444) >> 2 : 0));
    }
    if (old?.isDirectory()) removeEmptyTree(root, path);
    renameSync(temporary, target);
  }
}

/** Removes what a restore that was killed may have left. */
export function sweepTemporaries(root: string, restore: Restore): void {
  for (const { path } of restore.changes)
    if (isReachable(root, path)) rmSync(onDisk(root, temporaryBeside(path, restore)), { force: true });
}

function temporaryBeside(path: GitPath, { id }: Restore): GitPath {
  return path.replace(/[^/]*$/, `.offshoot-${id}.tmp`);
}

/** Whether the file is as it was before the change. */
export function isUnchanged(root: string, { path, from }: Change): boolean {
  if (!isReachable(root, path)) return !from;
  const target = onDisk(root, path);
  const stats = look(target);
  if (!from || !stats) return !from && (stats?.isDirectory() ?? true);
  if (modeOf(from) === LINK)
    return stats.isSymbolicLink() && blobId(readlinkSync(target, "buffer")) === idOf(from);
  const hasMode =
    process.platform === "win32" || Boolean(stats.mode & 0o100) === (modeOf(from) === EXECUTABLE);
  return stats.isFile() && hasMode && blobId(readFileSync(target)) === idOf(from);
}

function requireUnchanged(root: string, change: Change): void {
  const { path } = change;
  const isDirect = foldersAbove(path).every((above) => look(onDisk(root, above))?.isDirectory() ?? true);
  if (isDirect && isUnchanged(root, change)) return;
  throw new OffshootError(
    "FILES_CHANGED",
    `${readable(path)} changed just as it was to be replaced, so the work has stopped there. Try again, or undo what was done.`,
  );
}

function removeEmptyFoldersAbove(root: string, path: GitPath, cwd: GitPath): void {
  for (const above of foldersAbove(path).reverse()) {
    const folder = onDisk(root, above);
    if (above === cwd || (look(folder) && readdirSync(folder).length > 0)) return;
    if (look(folder)) rmdirSync(folder);
  }
}

/** Fails at any file. */
function removeEmptyTree(root: string, path: GitPath): void {
  for (const found of readdirSync(onDisk(root, path), { withFileTypes: true, encoding: "latin1" }))
    if (found.isDirectory()) removeEmptyTree(root, `${path}/${found.name}`);
  rmdirSync(onDisk(root, path));
}
