import { join } from "node:path";
import { look } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { anyStatus } from "../git.ts";
import type { OpenProject } from "../operations/present.ts";
import { someOf } from "../store/paths.ts";
import { requireNeverSandboxed } from "../worktrees/untrusted.ts";
import { Repository } from "./repository.ts";

/** By the file that git keeps meanwhile. A commit would end that work, or become part of it. */
const UNDER_WAY = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase or git am",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  BISECT_LOG: "bisect",
};

/** Gives `use` the project's repository, if a commit can be made there now. */
export async function withRepository<Result>(
  { folder, project }: OpenProject,
  use: (repository: Repository) => Promise<Result>,
): Promise<Result> {
  if (!project.repository)
    throw new OffshootError(
      "NOT_A_REPOSITORY",
      `${folder.root} is in no git repository, so nothing can be committed. Run git init there first.`,
    );
  if (folder.isBusy && !folder.pass)
    throw new OffshootError(
      "SESSION_BUSY",
      `A turn or a command is running in ${folder.root}, so nothing was committed. Wait for it, or stop it.`,
    );
  requireNeverSandboxed(folder.root);
  using repository = new Repository(folder);
  await requireAtRest(repository);
  return await use(repository);
}

async function requireAtRest(repository: Repository): Promise<void> {
  const refusal = (state: string, advice: string): OffshootError =>
    new OffshootError("GIT_BUSY", `${state} in ${repository.root}, so nothing was committed. ${advice}`);
  const gitDirectory = await repository.ask(["rev-parse", "--absolute-git-dir"]);
  for (const [name, what] of Object.entries(UNDER_WAY))
    if (look(join(gitDirectory, name)))
      throw refusal(`A git ${what} is under way`, "Finish it, or abort it.");
  const lock = join(gitDirectory, "index.lock");
  if (look(lock)) throw refusal("Another git is at work", `Wait for it; if none is running, remove ${lock}.`);
  const unmerged = [...(await repository.readIndex())].flatMap(([path, entry]) =>
    entry.isUnmerged ? path : [],
  );
  if (unmerged.length > 0)
    throw refusal("git has unresolved conflicts", `Resolve ${someOf(unmerged)} first.`);
}

/** Asked before anything changes, since git would say so only after its hooks have run. */
export async function requireIdentity(repository: Repository): Promise<void> {
  for (const role of ["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"])
    if (!(await repository.ask(["var", role], { answers: anyStatus })))
      throw new OffshootError(
        "COMMIT_FAILED",
        "git does not know who you are, so nothing was committed. Set user.name and user.email with git config.",
      );
}
