import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { look, makePrivateFolder } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { anyStatus, runGit, runUsersGit } from "../git.ts";
import { Folder } from "../store/folder.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Objects } from "../store/objects.ts";
import { joinPaths, onDisk, readable, splitPaths } from "../store/paths.ts";
import { readWorktreeRecord, type WorktreeRecord, worktreesFolder } from "./record.ts";
import { inTurn } from "./remove.ts";

const NAMED_IN_WARNING = 5;

/** Where a new worktree of a snapshot goes, and what it is tied to. Nothing is made yet. */
export function planWorktree(home: string, { root, repository, head }: Snapshot): WorktreeRecord {
  const origin = readWorktreeRecord(root)?.origin ?? root;
  const suffix = randomBytes(4).toString("hex");
  const place = { root: join(worktreesFolder(home), `${basename(origin).slice(0, 40)}-${suffix}`), origin };
  return repository && look(repository)
    ? { ...place, repository, head, branch: `offshoot/${suffix}` }
    : place;
}

/** Makes the folder, with the snapshot's files. Returns warnings. */
export async function fillWorktree(
  objects: Objects,
  record: WorktreeRecord,
  snapshot: Snapshot,
): Promise<string[]> {
  const warnings: string[] = [];
  if (snapshot.repository && !record.repository)
    warnings.push(`The repository ${snapshot.repository} is gone, so this is a plain folder.`);
  const { repository } = record;
  if (repository) await inTurn(record.root, () => addToRepository(record, repository, warnings));
  else makePrivateFolder(record.root);

  const folder = new Folder(objects, record.root);
  const checkOut = ["-c", "checkout.workers=0", "read-tree", "--reset", "-u", snapshot.tree];
  await Promise.all([
    folder.use(() => folder.git(checkOut)),
    // Its index is the commit's, so what was not committed at the cut is not committed here.
    record.head && runUsersGit(record.root, ["read-tree", "--no-recurse-submodules", "HEAD"]),
  ]);
  mkdirSync(join(record.root, snapshot.subfolder), { recursive: true });

  const missing = [...LeftOut.read(objects, snapshot.leftOut)].filter(([, reason]) => reason !== "ignored");
  if (record.head && (missing.length > 0 || look(join(record.root, ".gitmodules"))))
    await bringTracked(record.root, new LeftOut(missing));
  if (missing.length > 0) {
    const names = missing
      .slice(0, NAMED_IN_WARNING)
      .map(
        ([path, reason]) =>
          `${readable(path)} (${reason === "repository" ? "a repository of its own" : reason})`,
      );
    const more = missing.length > names.length ? `, and ${missing.length - names.length} more` : "";
    warnings.push(
      `The checkpoint left out ${names.join(", ")}${more}. Those that are committed are here as committed; submodules are empty.`,
    );
  }
  return warnings;
}

async function addToRepository(
  record: WorktreeRecord,
  repository: string,
  warnings: string[],
): Promise<void> {
  const { root, branch = "" } = record;
  const commitOf = (name: string): Promise<string> =>
    runUsersGit(repository, ["rev-parse", "--verify", "--quiet", `${name}^{commit}`], anyStatus);
  if (record.head && !(await commitOf(record.head))) {
    warnings.push(
      `The commit ${record.head} is no longer in the repository, so the branch starts from the one that is checked out.`,
    );
    record.head = (await commitOf("HEAD")) || undefined;
  }
  const add = ["worktree", "add", "--quiet", "--no-checkout"];
  if (record.head) {
    await runUsersGit(repository, [...add, "--no-track", "-b", branch, root, record.head]);
    return;
  }
  // Before 2.42, git makes no worktree without a commit. This one is on no branch, and git will drop it.
  const emptyTree = String((await runGit(["mktree"], { cwd: repository })).stdout).trim();
  const identity = ["-c", "user.name=Offshoot", "-c", "user.email=offshoot@localhost"];
  const placeholder = await runUsersGit(repository, [
    ...identity,
    "commit-tree",
    "--no-gpg-sign",
    "-m",
    "Empty",
    emptyTree,
  ]);
  await runUsersGit(repository, [...add, "--detach", root, placeholder]);
  await runUsersGit(root, ["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
}

/** Large files and submodules that git tracks would otherwise show as deleted. */
async function bringTracked(root: string, missing: LeftOut): Promise<void> {
  const staged = splitPaths((await runGit(["ls-files", "-z", "--stage"], { cwd: root })).stdout);
  const paths = staged.flatMap((line) => {
    const path = line.slice(line.indexOf("\t") + 1);
    return (line.startsWith("160000") || missing.reasonFor(path)) && !look(onDisk(root, path)) ? path : [];
  });
  await runGit(["checkout-index", "-z", "--stdin"], {
    cwd: root,
    input: joinPaths(paths),
    answers: anyStatus,
  });
}
