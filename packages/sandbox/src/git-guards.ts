// git obeys the settings of any `.git` that it finds, and Offshoot runs git in a worktree with all of the user's rights.
import { mkdirSync, renameSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, canonical, look } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { isReachable, onDisk, readable, runGit, splitPaths } from "@offshoot/workspace/internal";

const SET_ASIDE = ".git-from-sandbox";

/**
 * The `.git` of each folder from a worktree's root down to its session's, for the sandbox to freeze.
 * Where there is none, an empty folder takes the name, and git passes over that.
 */
export function placeGuards(root: string, subfolder: string): string[] {
  const folders = [root];
  for (const name of subfolder.split("/").filter(Boolean)) folders.push(join(folders.at(-1) ?? root, name));
  return folders.map((folder) => {
    if (canonical(folder) !== folder)
      throw new OffshootError("SANDBOX_UNAVAILABLE", `${folder} is a link, so it cannot be confined.`);
    const guard = join(folder, ".git");
    if (!look(guard)) mkdirSync(guard);
    return guard;
  });
}

export function removeGuards(guards: readonly string[]): void {
  for (const guard of guards) bestEffort(() => rmdirSync(guard));
}

/** A plain `git status` goes into each submodule, and would run what its settings name. Returns warnings. */
export async function disarmSubmodules(root: string): Promise<string[]> {
  const entries = splitPaths((await runGit(["ls-files", "-z", "--stage"], { cwd: root })).stdout);
  return entries.flatMap((entry) => {
    const path = entry.slice(entry.indexOf("\t") + 1);
    const own = `${path}/.git`;
    if (!entry.startsWith("160000") || !isReachable(root, own) || !look(onDisk(root, own))) return [];
    let name = SET_ASIDE;
    while (look(onDisk(root, `${path}/${name}`))) name += "-";
    renameSync(onDisk(root, own), onDisk(root, `${path}/${name}`));
    return `${readable(own)} was made in the sandbox, so it was renamed to ${name}, where git does not obey it.`;
  });
}
