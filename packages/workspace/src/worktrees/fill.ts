// Putting a snapshot's files into a worktree's folder, and tying it to the user's repository.
import { randomBytes } from "node:crypto";
import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, look, makePrivateFolder, Pace } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { anyStatus, commitIn, NO_FILE, runGit, runInRepository, runUsersGit } from "../git.ts";
import { isOfRepository } from "../operations/same-project.ts";
import { Folder } from "../store/folder.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Objects } from "../store/objects.ts";
import { isReachable, joinPaths, onDisk, someOf, splitPaths } from "../store/paths.ts";
import { repositoryIdOf } from "../store/project.ts";
import { forgetIndex, forgetState } from "../store/snapshot.ts";
import type { WorktreeRecord } from "./record.ts";
import { withWorktreesLock } from "./remove.ts";
import { withoutUntrustedPrograms } from "./untrusted.ts";

/** Where a worktree stands in git. With no repository it is a plain folder, and with no branch its `HEAD` is detached. */
export type Checkout = Pick<WorktreeRecord, "repository" | "branch" | "head">;

export const newSuffix = (): string => randomBytes(4).toString("hex");

/** As near to a snapshot's commit as its repository still allows. It says in `warnings` where that falls short. */
export async function chooseCheckout(
  snapshot: Snapshot,
  branch: string | undefined,
  warnings: string[],
): Promise<Checkout> {
  const { repository, head } = snapshot;
  if (!repository) return {};
  if (!look(repository)) {
    warnings.push(`The repository ${repository} is gone, so this is a plain folder.`);
    return {};
  }
  if (!head || (await commitIn(repository, head))) return { repository, branch, head };
  if (
    snapshot.repositoryId &&
    !(await isOfRepository(snapshot, { repository, repositoryId: repositoryIdOf(repository) }))
  ) {
    warnings.push(`${repository} is now another repository, so this is a plain folder.`);
    return {};
  }
  warnings.push(
    `The commit ${head} is ${snapshot.elsewhere ? "not in this clone" : "no longer in the repository"}, so the branch starts from the one that is checked out.`,
  );
  return { repository, branch, head: await commitIn(repository, "HEAD") };
}

/** Makes the folder, with the snapshot's files. Returns warnings. */
export async function fillWorktree(
  objects: Objects,
  root: string,
  checkout: Checkout,
  snapshot: Snapshot,
): Promise<string[]> {
  const { repository, head } = checkout;
  if (repository) await withWorktreesLock(root, () => addToRepository(root, repository, checkout));
  else makePrivateFolder(root);

  const folder = new Folder(objects, root);
  await Promise.all([
    folder.use(() => {
      forgetIndex(folder.directory);
      return checkOut(folder, snapshot);
    }),
    // Its index is the commit's, so what was not committed at the cut is not committed here.
    head && runUsersGit(root, ["read-tree", "--no-recurse-submodules", "HEAD"]),
  ]);
  mkdirSync(join(root, snapshot.subfolder), { recursive: true });

  const leftOut = LeftOut.read(objects, snapshot.leftOut);
  const notIgnored = [...leftOut.paths].filter(([, reason]) => reason !== "ignored");
  if (head && (notIgnored.length > 0 || look(join(root, ".gitmodules")))) await settleTracked(root, leftOut);
  const missing = notIgnored.flatMap(([path, reason]) =>
    reason === "sparse" ? [] : `${path} (${reason === "repository" ? "a repository of its own" : reason})`,
  );
  if (missing.length === 0) return [];
  return [
    `The checkpoint left out ${someOf(missing)}. Those that are committed are here as committed; submodules are empty.`,
  ];
}

/** Makes the files that the folder's index knows of into a snapshot's. Call it with the folder's lock. */
export async function checkOut(folder: Folder, snapshot: Snapshot): Promise<void> {
  const { objects, root, directory } = folder;
  forgetState(directory);
  await folder.git(["-c", "checkout.workers=0", "read-tree", "--reset", "-u", snapshot.tree]);
  for await (const [path, mode] of new Pace().over(LeftOut.read(objects, snapshot.leftOut).modes)) {
    const isReal = isReachable(root, path) && !look(onDisk(root, path))?.isSymbolicLink();
    if (isReal) bestEffort(() => chmodSync(onDisk(root, path), path.endsWith("/") ? mode | 0o700 : mode));
  }
}

async function addToRepository(root: string, repository: string, { branch, head }: Checkout): Promise<void> {
  const add = (...args: string[]): Promise<string> =>
    runInRepository(repository, ["worktree", "add", "--quiet", "--no-checkout", ...args]);
  if (head && !branch) await add("--detach", root, head);
  else if (head && branch) {
    const exists = await commitIn(repository, `refs/heads/${branch}`);
    await (exists ? add("--", root, branch) : add("--no-track", "-b", branch, root, head));
  } else {
    // Before 2.42, git makes no worktree without a commit. This one is on no branch, and git will drop it.
    const identity = ["-c", "user.name=Offshoot", "-c", "user.email=offshoot@localhost"];
    const emptyTree = await runInRepository(repository, ["mktree"]);
    const placeholder = await runInRepository(repository, [
      ...identity,
      "commit-tree",
      "--no-gpg-sign",
      "-m",
      "Empty",
      emptyTree,
    ]);
    await add("--detach", root, placeholder);
    await runUsersGit(root, ["symbolic-ref", "HEAD", `refs/heads/${branch ?? `offshoot/${newSuffix()}`}`]);
  }
}

/** Large files, submodules and what a sparse checkout hides would otherwise show in git as deleted. */
async function settleTracked(root: string, leftOut: LeftOut): Promise<void> {
  const [brought, hidden]: [string[], string[]] = [[], []];
  for (const line of splitPaths((await runGit(["ls-files", "-z", "--stage"], { cwd: root })).stdout)) {
    const path = line.slice(line.indexOf("\t") + 1);
    const reason = leftOut.reasonFor(path) ?? (line.startsWith("160000") ? "repository" : undefined);
    if (reason === "sparse") hidden.push(path);
    else if (reason && reason !== "ignored" && !look(onDisk(root, path))) brought.push(path);
  }
  const run = (command: string[], paths: string[]): Promise<unknown> | undefined =>
    paths.length > 0
      ? runGit(["-c", `core.hooksPath=${NO_FILE}`, ...command, "-z", "--stdin"], {
          cwd: root,
          input: joinPaths(paths),
          answers: anyStatus,
        })
      : undefined;
  await run([...(await withoutUntrustedPrograms(root)), "checkout-index"], brought);
  await run(["update-index", "--skip-worktree"], hidden);
}
