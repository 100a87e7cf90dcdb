// Checks on the folders and paths that a caller names.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { bestEffort, canonical, isFolder, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";

export function requireFolder(cwd: string): string {
  if (isAbsolute(cwd) && isFolder(cwd)) return cwd;
  throw new OffshootError(
    "INVALID_ARGUMENT",
    `Directory does not exist: ${cwd}. Give the absolute path of a folder.`,
  );
}

/** Where a caller's path really leads. Throws `FORBIDDEN` if that is outside the folder, by `..` or by a link. */
export function requireInside(cwd: string, path: string): string {
  const [root, named] = [canonical(cwd), resolve(cwd, path)];
  // By its spelling first: on Windows, even a look at `\\host\share` would call that host.
  const real = (within(cwd, named) ?? within(root, named)) === undefined ? undefined : followLinks(named);
  if (real !== undefined && within(root, real) !== undefined) return real;
  throw new OffshootError("FORBIDDEN", "That path leads out of the session's folder.");
}

/** A missing file is placed by the nearest folder above it. Undefined for one that is there but cannot be placed. */
function followLinks(path: string): string | undefined {
  const missing: string[] = [];
  let found = path;
  for (; !existsSync(found) && found !== dirname(found); found = dirname(found))
    missing.push(basename(found));
  return bestEffort(() => join(realpathSync.native(found), ...missing.reverse()));
}
