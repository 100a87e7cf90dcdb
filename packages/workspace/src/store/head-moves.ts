// Telling the commits that a session made from those that a pull, a rebase or a switch brought in, by git's reflog.
import * as z from "zod";
import { anyStatus, commitIn, runGit, runUsersGit } from "../git.ts";
import { type Change, EMPTY_TREE, idOf, parseChanges } from "./versions.ts";

const MOST_STEPS = 5000;

export const headStepSchema = z.object({
  commit: z.string().regex(/^[0-9a-f]{40,64}$/),
  how: z.enum(["first commit", "commit", "reset", "other"]),
});

/** `HEAD` arrived at a commit. */
export type HeadStep = z.infer<typeof headStepSchema>;

/** `HEAD` went from one commit to another by no commit of the session's. */
export type Pull = [from: string, to: string];

/** Oldest first. None where git keeps no reflog. */
export async function readHeadSteps(root: string): Promise<HeadStep[]> {
  const options = ["--walk-reflogs", "--no-show-signature", `--max-count=${MOST_STEPS}`, "--format=%H %gs"];
  const log = await runUsersGit(root, ["log", ...options, "HEAD", "--"], anyStatus).catch(() => "");
  const steps: HeadStep[] = [];
  // A finished rebase is one step. On its way it may pass commits that were reached before, and seem to undo later ones.
  let isInRebase = false;
  for (const [, commit = "", message = ""] of log.matchAll(/^([0-9a-f]{40,64}) (.*)$/gm)) {
    isInRebase &&= /^(rebase|pull)\b/.test(message);
    if (!isInRebase) steps.push({ commit, how: howBy(message) });
    const stage = /^(?:rebase|pull)\b.*? \((start|finish)\): /.exec(message)?.[1];
    if (stage) isInRebase = stage === "finish";
  }
  return steps.reverse();
}

function howBy(message: string): HeadStep["how"] {
  if (message.startsWith("commit (initial)")) return "first commit";
  if (/^(commit|commit \((amend|cherry-pick)\)|cherry-pick|revert|am):/.test(message)) return "commit";
  return message.startsWith("reset:") ? "reset" : "other";
}

/** The steps from the last time that `HEAD` was at a commit. */
export function stepsSince(steps: readonly HeadStep[], commit: string | undefined): HeadStep[] {
  const place = steps.findLastIndex((step) => step.commit === commit);
  return steps.slice(Math.max(0, place));
}

/** The pulls on the way from one commit to another, oldest first. Where the steps do not say, all of it is one. */
export async function pullsAlong(
  repository: string,
  steps: readonly HeadStep[],
  from: string | undefined,
  to: string | undefined,
): Promise<Pull[]> {
  if (to === undefined || from === to) return [];
  const whole: Pull[] = [[from ?? EMPTY_TREE, to]];
  const begin = steps.findIndex(({ commit }) => commit === from);
  const pulls: Pull[] = [];
  // A commit counts by how it was first reached, so a switch away and back changes nothing.
  for (let at = to; at !== from; ) {
    const place = steps.findIndex(({ commit }, index) => index > begin && commit === at);
    const [previous, step] = [steps[place - 1]?.commit, steps[place]];
    if (step?.how === "first commit") break;
    if (!step || previous === undefined) return whole;
    const isOwn =
      step.how === "commit" || (step.how === "reset" && (await isAncestor(repository, at, previous)));
    if (!isOwn && pulls[0]?.[0] === at) pulls[0][0] = previous;
    else if (!isOwn) pulls.unshift([previous, at]);
    at = previous;
  }
  return pulls;
}

/** What stashes hold: the edits on top of their first parent, and any untracked files in their third. */
export async function stashesAsPulls(repository: string, stashes: readonly string[]): Promise<Pull[]> {
  const pulls: Pull[] = [];
  for (const stash of stashes) {
    const [base, untracked] = await Promise.all(
      [1, 3].map((parent) => commitIn(repository, `${stash}^${parent}`)),
    );
    if (base) pulls.push([base, stash]);
    if (untracked) pulls.push([EMPTY_TREE, untracked]);
  }
  return pulls;
}

async function isAncestor(repository: string, older: string, newer: string): Promise<boolean> {
  const args = [`--git-dir=${repository}`, "merge-base", "--is-ancestor", older, newer];
  return (await runGit(args, { cwd: repository, answers: anyStatus })).status === 0;
}

/** The contents of a file that `pulledChanges` names. */
export async function committedBytes(repository: string, version: string): Promise<Buffer> {
  const args = [`--git-dir=${repository}`, "cat-file", "blob", idOf(version)];
  return (await runGit(args, { cwd: repository })).stdout;
}

/** What pulls changed, oldest first, by the repository's own ids. Undefined if it no longer has the commits. */
export async function pulledChanges(
  repository: string,
  pulls: readonly Pull[],
): Promise<Change[] | undefined> {
  const args = [`--git-dir=${repository}`, "diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules"];
  const listings = pulls.map((pull) => runGit([...args, ...pull], { cwd: repository }));
  return (await Promise.all(listings).catch(() => undefined))?.flatMap(({ stdout }) => parseChanges(stdout));
}
