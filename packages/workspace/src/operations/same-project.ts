// Work is taken back or brought over only in the project where it belongs, and git's own state is never changed.
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { anyStatus, commitIn, runGit } from "../git.ts";
import { someOf, splitPaths } from "../store/paths.ts";
import type { Plan } from "./plan.ts";

/** Whether a snapshot is of this repository, a copy of it or a new clone. */
export async function isOfRepository(
  then: Snapshot,
  { repository, repositoryId }: Pick<Snapshot, "repository" | "repositoryId">,
): Promise<boolean> {
  if (!repository || (repositoryId && repositoryId === then.repositoryId)) return true;
  if (!then.head) return !repositoryId || !then.repositoryId;
  return (await commitIn(repository, then.head)) !== undefined;
}

/**
 * Throws `OTHER_REPOSITORY` unless all the work was done in the present repository, or in one that it replaced itself.
 * @param work Each stretch of it, oldest first.
 */
export async function requireSameRepository(
  work: readonly { start: Snapshot; end?: Snapshot }[],
  now: Snapshot,
): Promise<void> {
  const nameOf = ({ repository, repositoryId, head }: Snapshot): string =>
    `${repository} ${repositoryId ?? head}`;
  const accepted = new Set([nameOf(now)]);
  for (const { start, end = start } of work.toReversed()) {
    // A repository that the root has since moved out of, or into, is still there.
    const isReplaced = end.repository === now.repository && !accepted.has(nameOf(end));
    if (isReplaced && !(await isOfRepository(end, now)))
      throw new OffshootError(
        "OTHER_REPOSITORY",
        `${now.root} now holds another repository than the one that the work was done in, so nothing was done. To get at those files, fork the session with a worktree.`,
      );
    accepted.add(nameOf(end)).add(nameOf(start));
  }
}

/** Names the git branch that the work was done on, if it is not the one that is checked out. */
export function noteBranch(plan: Plan, then: readonly Snapshot[], now: Snapshot): void {
  const other = then.findLast(({ root, branch }) => root === now.root && branch && branch !== now.branch);
  if (!other?.branch || !now.branch) return;
  const named = (branch: string): string =>
    branch === "HEAD" ? "a detached HEAD" : `the git branch ${branch}`;
  plan.otherBranch = other.branch;
  plan.warnings.push(
    `This work belongs to ${named(other.branch)}, and the folder is now on ${named(now.branch)}.`,
  );
}

/** Names what git has of the files that are about to change back: commits, and what is staged. */
export async function noteGitState(plan: Plan, then: Snapshot | undefined, now: Snapshot): Promise<void> {
  if (!then) return;
  if (then.repository && !now.repository)
    plan.warnings.push(`The repository ${then.repository} is gone. No checkpoint has its commits.`);
  if (!then.repository && now.repository)
    plan.warnings.push(`The repository ${now.repository} was made since then. It stays, with its commits.`);
  else if (now.head && then.head !== now.head)
    plan.warnings.push(
      `HEAD has moved since then, from ${then.head?.slice(0, 7) ?? "no commit"} to ${now.head.slice(0, 7)}. Commits stay as they are, so git will show what is taken back as uncommitted changes.`,
    );
  if (!now.head || plan.changes.length === 0) return;
  const listing = ["diff-index", "--cached", "-z", "--name-only", "HEAD", "--"];
  const staged = new Set(splitPaths((await runGit(listing, { cwd: now.root, answers: anyStatus })).stdout));
  const paths = plan.changes.flatMap(({ path }) => (staged.has(path) ? path : []));
  if (paths.length > 0) plan.warnings.push(`What is staged in git stays staged: ${someOf(paths)}.`);
}
