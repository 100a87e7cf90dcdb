// Carrying out a plan with `git commit`, and answering for what its hooks do.
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { anyStatus } from "../git.ts";
import { CONFLICT } from "../operations/three-way.ts";
import { type GitPath, someOf, splitPaths } from "../store/paths.ts";
import type { Change } from "../store/versions.ts";
import { type GitCommitOptions, runGitCommit } from "./git-commit.ts";
import { mergeInRepository } from "./merge-in-repository.ts";
import type { CommitPlan } from "./plan-commit.ts";
import { indexVariable, type Repository } from "./repository.ts";
import { whileStaged } from "./staging.ts";

/** Returns the commit, and the paths in which a hook has made it differ from the plan. */
export async function makeCommit(
  repository: Repository,
  head: string | undefined,
  { files, withheld }: CommitPlan,
  message: string,
  options: GitCommitOptions,
): Promise<{ commit: string; changedByHooks: GitPath[] }> {
  const saved = await repository.save([...files.map(({ to }) => to), ...files.map(({ staged }) => staged)]);
  const changesIn = async (index: string | undefined, offset: number): Promise<Change[]> => {
    const entries = await repository.readIndex(index);
    return files.map(({ path }, place) => ({
      path,
      from: entries.get(path)?.version ?? null,
      to: saved[offset + place] ?? null,
    }));
  };
  const index = await repository.makeIndex(head);
  await repository.updateIndex(await changesIn(index, 0), index);
  const tree = await repository.ask(["write-tree"], { env: indexVariable(index) });

  return whileStaged(repository, head, await changesIn(undefined, files.length), async (lifeline) => {
    if ((await repository.head()) !== head) throw headMoved();
    const { hasSucceeded, output } = await runGitCommit(repository, { index, message, lifeline }, options);
    const commit = await repository.head();
    // git may be stopped in a hook that runs once the commit is made.
    const isMade =
      commit && commit !== head && (hasSucceeded || (await repository.compare(tree, commit)).length === 0);
    if (!isMade)
      throw options.signal?.aborted
        ? new OffshootError("CANCELLED", "The commit was stopped, and nothing was committed.")
        : new OffshootError(
            "COMMIT_FAILED",
            "git, or one of its hooks, refused the commit, so nothing was committed. Mend what it says, and try again.",
            { detail: output },
          );

    const byHooks = await repository.compare(tree, commit);
    const swept = await takenFromFiles(
      repository,
      index,
      commit,
      byHooks.filter(({ path }) => withheld.has(path)),
    );
    if (swept.length > 0) {
      const moving = head ? ["HEAD", head, commit] : ["-d", "HEAD", commit];
      await repository.git(["update-ref", "-m", "reset: taking back a commit", ...moving]);
      throw new OffshootError(
        "COMMIT_FAILED",
        `A git hook added changes that were not to be committed, so the commit was taken back: ${someOf(swept)}. Commit or stash those first, or ${ADVICE.skipHooks}.`,
      );
    }
    await stageToo(repository, byHooks);
    return { commit, changedByHooks: byHooks.map(({ path }) => path) };
  });
}

function headMoved(): OffshootError {
  return new OffshootError("FILES_CHANGED", "HEAD has moved meanwhile, so nothing was committed. Try again.");
}

/** Those of some changes that left the commit with the whole working file, as a hook's `git add` does. */
async function takenFromFiles(
  repository: Repository,
  index: string,
  commit: string,
  changes: readonly Change[],
): Promise<GitPath[]> {
  if (changes.length === 0) return [];
  await repository.git(["update-index", "-q", "--refresh"], {
    env: indexVariable(index),
    answers: anyStatus,
  });
  const listing = await repository.git(["diff-index", "-z", "--name-only", commit, "--"], {
    env: indexVariable(index),
  });
  const differing = new Set(splitPaths(listing));
  return changes.flatMap(({ path }) => (differing.has(path) ? [] : path));
}

/** Brings the user's index up to what the hooks have committed. Where that conflicts, what is staged stays. */
async function stageToo(repository: Repository, byHooks: readonly Change[]): Promise<void> {
  if (byHooks.length === 0) return;
  const entries = await repository.readIndex();
  const changes: Change[] = [];
  for (const change of byHooks) {
    const from = entries.get(change.path)?.version ?? null;
    const to = await mergeInRepository(repository, change, from);
    if (to !== CONFLICT) changes.push({ path: change.path, from, to });
  }
  await repository.updateIndex(changes);
}
