import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { canonical, look, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { anyStatus, runGit, runUsersGit } from "../git.ts";
import { worktreeHolding } from "../worktrees/record.ts";

/** What a session works on: the repository that its folder is in, or else that folder. */
export interface Project {
  root: string;
  /** From the root to the session's folder. */
  subfolder: string;
  /** The repository's common git directory. */
  repository?: string;
  repositoryId?: string;
  head?: string;
  /** `HEAD` if no branch is checked out. */
  branch?: string;
  stashes?: string[];
  /** The repository's index. */
  index?: string;
  /** Whether the checkout may be sparse. */
  isSparse?: boolean;
  /** The rules of the user's and the repository's that are in no `.gitignore`. */
  excludes: string;
}

const STASHES_NOTED = 10;
const FACTS = [
  "--path-format=absolute",
  "--show-toplevel",
  "--git-common-dir",
  "--git-path",
  "index",
  "--git-path",
  "info/sparse-checkout",
  // On a branch with no commits, these two print nothing.
  "--revs-only",
  "HEAD",
  "--symbolic-full-name",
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
    readFacts(cwd),
    runUsersGit(cwd, ["config", "--path", "core.excludesFile"], anyStatus),
  ]);
  const excludes = readText(
    ownExcludes || join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore"),
  );
  const [top = "", repository, index, sparseRules = "", head, headName] = facts;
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
  const checkedOut = headName ?? (await runUsersGit(cwd, ["symbolic-ref", "--quiet", "HEAD"], anyStatus));
  const all = `${excludes}\n${readText(join(repository, "info", "exclude"))}`;
  return {
    root,
    subfolder: within(root, cwd) ?? "",
    repository,
    repositoryId: repositoryIdOf(repository),
    head,
    branch: checkedOut.replace(/^refs\/heads\//, "") || "HEAD",
    stashes: stashesIn(repository),
    index,
    isSparse: look(sparseRules) !== undefined,
    excludes: all,
  };
}

/** None outside a repository. One that git refuses is no plain folder: its ignore rules may be guarding secrets. */
async function readFacts(cwd: string): Promise<string[]> {
  const { status, stdout, stderr } = await runGit(["rev-parse", ...FACTS], { cwd, answers: anyStatus });
  if (status === 0) return stdout.toString().trimEnd().split("\n");
  if (/not a git repository|must be run in a work tree|cannot use bare repository/.test(stderr)) return [];
  const detail = Buffer.from(stderr, "latin1").toString().trim();
  throw stderr.includes("safe.directory")
    ? new OffshootError(
        "UNTRUSTED_REPOSITORY",
        `git does not trust the repository at ${cwd}, which another user owns. If you trust it, add it to git's safe.directory setting.`,
        { detail },
      )
    : new OffshootError("GIT_FAILED", `git cannot read the repository at ${cwd}: ${detail}`);
}

/** Read from git's log of the stash, which spares a process. Undefined if there are none. */
function stashesIn(repository: string): string[] | undefined {
  const log = readText(join(repository, "logs", "refs", "stash"));
  return log.match(/(?<=^[0-9a-f]+ )[0-9a-f]{40,64}/gm)?.slice(-STASHES_NOTED);
}

/** Undefined where the system does not say when a folder was made, or gives its last change in place of that. */
export function repositoryIdOf(repository: string): string | undefined {
  const stats = look(repository);
  return stats?.birthtimeMs && stats.birthtimeMs !== stats.ctimeMs
    ? `${stats.ino}@${stats.birthtimeMs}`
    : undefined;
}

function readText(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}
