import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { canonical, look, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { anyStatus, runUsersGit } from "../git.ts";
import { worktreeHolding } from "../worktrees/record.ts";

/** What a session works on: the repository that its folder is in, or else that folder. */
export interface Project {
  root: string;
  /** From the root to the session's folder. */
  subfolder: string;
  /** The repository's common git directory. */
  repository?: string;
  head?: string;
  /** The repository's index. */
  index?: string;
  /** The rules of the user's and the repository's that are in no `.gitignore`. */
  excludes: string;
}

const FACTS = [
  "--path-format=absolute",
  "--show-toplevel",
  "--git-common-dir",
  "--git-path",
  "index",
  "--verify",
  "--quiet",
  "HEAD",
];

export async function findProject(folder: string, home: string): Promise<Project> {
  const cwd = canonical(folder);
  if (!look(cwd)?.isDirectory())
    throw new OffshootError("CWD_NOT_FOUND", `The folder ${folder} is not on this machine.`);
  const holdsHome = (path: string): boolean => within(path, canonical(homedir())) !== undefined;
  if (holdsHome(cwd))
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `${cwd} is your home folder, or holds it. Work in a project's own folder.`,
    );

  const [facts, ownExcludes] = await Promise.all([
    runUsersGit(cwd, ["rev-parse", ...FACTS], anyStatus),
    runUsersGit(cwd, ["config", "--path", "core.excludesFile"], anyStatus),
  ]);
  const excludes = readText(
    ownExcludes || join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore"),
  );
  const [top = "", repository, index, head] = facts.split("\n");
  const worktree = worktreeHolding(home, cwd);
  const plainRoot = worktree ?? cwd;
  const root = repository && canonical(top);

  // A repository of dotfiles, or one that ignores the folder, is not the folder's project.
  const isItsProject =
    root &&
    within(root, cwd) !== undefined &&
    !holdsHome(root) &&
    (!worktree || root === plainRoot) &&
    (root === cwd || (await runUsersGit(root, ["check-ignore", cwd], anyStatus)) === "");
  if (!isItsProject) return { root: plainRoot, subfolder: within(plainRoot, cwd) ?? "", excludes };
  const all = `${excludes}\n${readText(join(repository, "info", "exclude"))}`;
  return { root, subfolder: within(root, cwd) ?? "", repository, head, index, excludes: all };
}

function readText(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}
