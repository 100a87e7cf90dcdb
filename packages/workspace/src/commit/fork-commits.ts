// Putting a fork's own commits on its parent's branch. The files come by a merge, so this moves only `HEAD` and the index.
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { anyStatus } from "../git.ts";
import type { OpenProject } from "../operations/present.ts";
import { CONFLICT } from "../operations/three-way.ts";
import { type GitPath, givenPaths, isAmong, someOf } from "../store/paths.ts";
import type { Change } from "../store/versions.ts";
import { mergeInRepository } from "./merge-in-repository.ts";
import { requireIdentity, withRepository } from "./ready.ts";
import { indexVariable, type Repository } from "./repository.ts";
import { whileStaged } from "./staging.ts";

export interface ForkCommitsRequest {
  /** What the fork began with, and what it has now. */
  base: Snapshot;
  theirs: Snapshot;
  /** The paths whose changes the merge does not bring. */
  notMerged: readonly string[];
  /** Gives the message of a commit that has to be made afresh. */
  rewrite(message: string): string;
}

export interface KeptCommit {
  /** In a dry run, its id in the fork. */
  commit: string;
  subject: string;
}

interface ForkCommit extends KeptCommit {
  parents: string[];
  author: NodeJS.ProcessEnv;
  message: string;
}

/** Oldest first. They keep their ids if the parent's branch has not moved, and else are made afresh on top of it. */
export function bringCommits(
  open: OpenProject,
  request: ForkCommitsRequest,
  { dryRun = false }: { dryRun?: boolean },
): Promise<KeptCommit[]> {
  return withRepository(open, async (repository) => {
    const { head } = open.project;
    const commits = await ownCommits(repository, request, head);
    if (commits.length === 0) return [];
    const isAhead = commits.every(
      ({ parents }, place) => parents.join() === (commits[place - 1]?.commit ?? head ?? ""),
    );
    const { kept, tree } = isAhead
      ? { kept: commits, tree: commits.at(-1)?.commit }
      : await replay(repository, head, commits, request, dryRun);

    const changes = await repository.compare(head, tree);
    const notMerged = givenPaths(request.notMerged);
    const stray = changes.flatMap(({ path }) => (isAmong(notMerged, path) ? path : []));
    if (stray.length > 0) throw cannotKeep("change files that the merge does not bring", stray);
    const staged = await applied(repository, changes, undefined, "conflict with what is staged");
    const tip = kept.at(-1)?.commit;
    if (tip && !dryRun)
      await whileStaged(repository, head, staged, () =>
        repository.git(["update-ref", "-m", "cherry-pick: a fork's commits", "HEAD", tip, head ?? ""]),
      );
    return kept.map(({ commit, subject }) => ({ commit, subject }));
  });
}

/** Those that the fork did not begin with, did not take from another branch, and has not handed over before. */
async function ownCommits(
  repository: Repository,
  { base, theirs }: ForkCommitsRequest,
  head: string | undefined,
): Promise<ForkCommit[]> {
  if (!theirs.head || theirs.head === base.head) return [];
  const known = [base.head, head].filter((each) => each !== undefined);
  const except = (prefix: string): string[] =>
    ["offshoot/*", theirs.branch].map((name) => `--exclude=${prefix}${name}`);
  const others = [...except(""), "--branches", ...except("*/"), "--remotes"];
  const commits = await listCommits(repository, [theirs.head, "--not", ...known, ...others]);
  const inParent = head ? await listCommits(repository, [head, "--not", theirs.head]) : [];
  const keyOf = ({ author, subject }: ForkCommit): string => JSON.stringify([author, subject]);
  // By count, since a script can make several commits with one subject in a second.
  const handedOver = inParent.map(keyOf);
  return commits.filter((commit) => {
    const place = handedOver.indexOf(keyOf(commit));
    return place < 0 || handedOver.splice(place, 1).length === 0;
  });
}

async function listCommits(repository: Repository, range: readonly string[]): Promise<ForkCommit[]> {
  const order = ["--no-merges", "--topo-order", "--reverse", "--no-show-signature", "--encoding=UTF-8"];
  const format = ["-z", "--date=raw", "--format=%H%n%P%n%an%n%ae%n%ad%n%s%n%B"];
  const log = String(await repository.git(["log", ...order, ...format, "--ignore-missing", ...range, "--"]));
  return log
    .split("\0")
    .slice(0, -1)
    .map((record) => {
      const [commit = "", parents = "", name, email, date, subject = "", ...body] = record.split("\n");
      const author = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date };
      return {
        commit,
        parents: parents.split(" ").filter(Boolean),
        author,
        subject,
        message: body.join("\n"),
      };
    });
}

/** As `git cherry-pick` would, but in an index of ours. One whose changes the parent has already is dropped. */
async function replay(
  repository: Repository,
  head: string | undefined,
  commits: readonly ForkCommit[],
  { rewrite }: ForkCommitsRequest,
  dryRun: boolean,
): Promise<{ kept: KeptCommit[]; tree: string }> {
  await requireIdentity(repository);
  const signs =
    (await repository.ask(["config", "--bool", "commit.gpgSign"], { answers: anyStatus })) === "true";
  const index = await repository.makeIndex(head);
  const writeTree = (): Promise<string> => repository.ask(["write-tree"], { env: indexVariable(index) });
  const kept: KeptCommit[] = [];
  for (const { commit, parents, author, subject, message } of commits) {
    const own = await repository.compare(parents[0], commit);
    const changes = await applied(repository, own, index, "conflict with the parent's commits");
    if (changes.every(({ from, to }) => from === to)) continue;
    await repository.updateIndex(changes, index);
    const parent = kept.at(-1)?.commit ?? head;
    const making = [
      "commit-tree",
      ...(parent ? ["-p", parent] : []),
      ...(signs ? ["-S"] : []),
      await writeTree(),
    ];
    kept.push({
      subject,
      commit: dryRun ? commit : await repository.ask(making, { env: author, input: rewrite(message) }),
    });
  }
  return { kept, tree: await writeTree() };
}

/** What some changes do to an index; by default, to the user's. */
async function applied(
  repository: Repository,
  changes: readonly Change[],
  index: string | undefined,
  fault: string,
): Promise<Change[]> {
  const entries = await repository.readIndex(index);
  const [merged, conflicts]: [Change[], GitPath[]] = [[], []];
  for (const change of changes) {
    const from = entries.get(change.path)?.version ?? null;
    const to = await mergeInRepository(repository, change, from);
    if (to === CONFLICT) conflicts.push(change.path);
    else merged.push({ path: change.path, from, to });
  }
  if (conflicts.length > 0) throw cannotKeep(fault, conflicts);
  return merged;
}

function cannotKeep(fault: string, paths: readonly GitPath[]): OffshootError {
  return new OffshootError(
    "COMMIT_FAILED",
    `The fork's commits cannot be kept, since they ${fault}: ${someOf(paths)}. Commit its work as one commit instead.`,
  );
}
