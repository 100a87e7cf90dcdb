// The folder from which a worktree gets what no checkpoint has.
import { look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { type GitCall, runGit } from "../../git.ts";
import { isOfRepository } from "../../operations/same-project.ts";
import type { Store } from "../../store/open-store.ts";
import { foldersAbove, type GitPath, isAmong, splitPaths } from "../../store/paths.ts";
import { repositoryIdOf } from "../../store/project.ts";
import { excludedIn } from "../../store/survey.ts";
import { readWorktreeRecord } from "../record.ts";

const LONGEST_LOOK_MS = 30_000;

export interface Source {
  root: string;
  /** The same, and then the folders that it is itself a copy of. */
  lineage: string[];
  /** The worktree's files are someone else's, so nothing of this folder's may be put among them. */
  isForeign: boolean;
  /** Each outermost path that git ignores there, with those inside it that git names too. */
  ignored: Map<GitPath, GitPath[]>;
  /** Offshoot's own files, should they lie in the folder. */
  excluded: Set<GitPath>;
  /** git's `core.hooksPath` there, or empty. */
  hooksPath: string;
}

/** The folder that a snapshot was taken in. If that is a worktree which is gone, the one that it was made from. */
export async function findSource(store: Store, snapshot: Snapshot): Promise<Source | undefined> {
  const line = [snapshot];
  for (const { root, elsewhere } of line) {
    const record = elsewhere ? undefined : readWorktreeRecord(root);
    const above = record && (record.source ?? { ...snapshot, root: record.origin });
    if (above && !line.some((each) => each.root === above.root)) line.push(above);
  }
  const [nearest, ...others] = line.filter(({ root }) => look(root)?.isDirectory());
  if (!nearest) return undefined;
  const { root, repository, elsewhere = false } = nearest;
  if (repository && !look(repository)) return undefined;
  // Another project's secrets may be at that path by now.
  const now = { repository, repositoryId: repository && repositoryIdOf(repository) };
  if (!elsewhere && !(await isOfRepository(nearest, now))) return undefined;

  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const [listed, hooksPath] = await Promise.all([
    askAboutIgnored(store, root, listing, { timeoutMs: LONGEST_LOOK_MS }),
    repository ? hooksPathIn(root) : "",
  ]);
  const excluded = excludedIn(root, store.surveying);
  const ignored = new Map<GitPath, GitPath[]>();
  for (const path of listed.map((each) => each.replace(/\/$/, ""))) {
    const holder = foldersAbove(path).find((above) => ignored.has(above));
    if (holder !== undefined) ignored.get(holder)?.push(path);
    else if (path !== "." && !isAmong(excluded, path)) ignored.set(path, []);
  }
  const lineage = [root, ...others.map((each) => each.root)];
  return { root, lineage, isForeign: elsewhere, ignored, excluded, hooksPath };
}

/** Not through `runUsersGit`, which sets this very option. */
async function hooksPathIn(cwd: string): Promise<string> {
  const { stdout } = await runGit(["config", "--path", "core.hooksPath"], {
    cwd,
    answers: (status) => status === 1,
  });
  return stdout.toString().replace(/\n$/, "");
}

/** Runs a git command that lists paths, by the user's own rules. A plain folder borrows the store's git directory. */
export async function askAboutIgnored(
  { objects }: Store,
  root: string,
  args: readonly string[],
  call: Partial<GitCall>,
): Promise<GitPath[]> {
  const borrowed = look(`${root}/.git`) ? [] : [`--git-dir=${objects.directory}`, "--work-tree=."];
  return splitPaths((await runGit([...borrowed, ...args], { ...call, cwd: root })).stdout);
}
