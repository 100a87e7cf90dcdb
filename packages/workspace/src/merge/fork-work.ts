// What a fork itself has done to its files, as against its checks, other sessions and pulls.
import { Pace } from "@offshoot/disk";
import type { KeptReason, Snapshot } from "@offshoot/session-format";
import { CONFLICT, mergeVersions, takeBack } from "../operations/three-way.ts";
import { type FullChange, fullChanges } from "../store/full-changes.ts";
import { committedBytes, type HeadStep, pulledChanges, pullsAlong } from "../store/head-moves.ts";
import type { Objects } from "../store/objects.ts";
import { type GitPath, isAmong } from "../store/paths.ts";
import { mapChanges } from "../store/roots.ts";
import { hasSnapshot } from "../store/snapshot.ts";
import {
  asInGit,
  type Change,
  isFile,
  isUnsaved,
  privateModeOf,
  withPrivateMode,
} from "../store/versions.ts";
import { headStepsIn } from "../worktrees/record.ts";

/** A stretch of time in which something else than the fork changed its folder. */
export type Interlude = { time: number; by: "check" | "session" | "freeing" } & (
  | { start: Snapshot; end: Snapshot }
  | { root: string; changes: readonly Change[] }
);

export interface ForkStretch {
  from: Snapshot;
  to: Snapshot;
  /** Oldest first. */
  interludes: readonly Interlude[];
}

export interface ForkWork {
  changes: Map<GitPath, FullChange>;
  /** Files with changes that are not the fork's, or may not be. None of those is in `changes`. */
  foreign: Map<GitPath, KeptReason | "check">;
}

/** @param included Paths to count as the fork's own, whoever changed them. */
export async function forkWork(
  objects: Objects,
  { from, to, interludes }: ForkStretch,
  root: string,
  included: ReadonlySet<GitPath>,
): Promise<ForkWork> {
  const { inside, outside } = await fullChanges(objects, from, to, root);
  const work: ForkWork = {
    changes: new Map(inside.map((change) => [change.path, change])),
    foreign: new Map(outside.map(({ path }) => [path, "outside"])),
  };
  /** @param without The fork's change without the other one; undefined if the two cannot be told apart. */
  const subtract = async (
    others: readonly Change[],
    reason: KeptReason | "check",
    without: (own: FullChange, other: Change) => Promise<FullChange | undefined>,
  ): Promise<void> => {
    for await (const other of new Pace().over(others)) {
      const { path } = other;
      const own = work.changes.get(path);
      if (!own || isAmong(included, path)) continue;
      const rest = await without(own, other);
      // A fork that has gone on to edit what its check made has taken it for its own.
      if (!rest && reason === "check") continue;
      work.foreign.set(path, reason);
      if (rest && rest.from !== rest.to) work.changes.set(path, rest);
      else work.changes.delete(path);
    }
  };

  // The reflog here says nothing of a pulled fork's commits.
  const repository = to.elsewhere ? undefined : to.repository;
  const steps = repository ? await headStepsIn(to.root) : [];
  const pulls = repository ? await pullsAlong(repository, steps, from.head, to.head) : [];
  if (repository && pulls.length > 0) {
    const pulled = await pulledChanges(repository, pulls);
    await subtract(
      pulled ? mapChanges(pulled, to.root, root).inside : inside,
      "pulled",
      async (own, other) => (pulled ? withoutPulled(objects, repository, own, other) : undefined),
    );
  }
  for (const interlude of interludes.toReversed()) {
    const { by } = interlude;
    const others = await changesDuring(objects, interlude, root);
    if (by === "freeing")
      leaveOutLost(
        work,
        others.filter(({ path }) => !isAmong(included, path)),
      );
    else
      await subtract(others, by === "check" ? by : "shared", (own, other) =>
        withoutChange(objects, own, other),
      );
  }
  if (hasCheckedOut(steps, from.head)) keepPrivate(work, included);
  return work;
}

async function changesDuring(objects: Objects, interlude: Interlude, root: string): Promise<FullChange[]> {
  if ("changes" in interlude) return mapChanges(interlude.changes, interlude.root, root).inside;
  const { start, end } = interlude;
  if (!hasSnapshot(objects, start) || !hasSnapshot(objects, end)) return [];
  return (await fullChanges(objects, start, end, root)).inside;
}

/** Whether a pull, a rebase or a switch has taken `HEAD` to another commit since it was first at this one. */
function hasCheckedOut(steps: readonly HeadStep[], head: string | undefined): boolean {
  const since = steps.slice(
    Math.max(
      0,
      steps.findIndex(({ commit }) => commit === head),
    ),
  );
  return since.some(
    ({ how, commit }, place) => place > 0 && how === "other" && commit !== since[place - 1]?.commit,
  );
}

/** git lets everyone read each file that it writes, even one that ends up as it was. So that may not be the fork's wish. */
function keepPrivate({ changes, foreign }: ForkWork, included: ReadonlySet<GitPath>): void {
  for (const [path, own] of changes) {
    const mode = privateModeOf(own.from);
    if (mode === undefined || !isFile(own.to) || privateModeOf(own.to) !== undefined) continue;
    if (isAmong(included, path)) continue;
    const to = withPrivateMode(own.to, mode);
    if (!foreign.has(path)) foreign.set(path, "pulled");
    if (to === own.from) changes.delete(path);
    else changes.set(path, { ...own, to });
  }
}

/** A left-out file goes with a freed folder, or comes back as committed. The fork did not delete it, or undo its edits. */
function leaveOutLost({ changes }: ForkWork, lost: readonly FullChange[]): void {
  for (const { path, from: asFreed, leftOut } of lost) {
    const own = changes.get(path);
    if (!own?.from || !isUnsaved(asFreed)) continue;
    if (own.from === asFreed) changes.delete(path);
    else changes.set(path, { ...own, to: asFreed, leftOut });
  }
}

async function withoutChange(
  objects: Objects,
  own: FullChange,
  other: Change,
): Promise<FullChange | undefined> {
  const to = await takeBack(objects, other, own.to);
  return to === CONFLICT ? undefined : { ...own, to };
}

/** The parent may have pulled the same commits, so the fork's edit is best stated on top of them. */
async function withoutPulled(
  objects: Objects,
  repository: string,
  own: FullChange,
  pulled: Change,
): Promise<FullChange | undefined> {
  if (asInGit(own.from) === pulled.from && asInGit(own.to) === pulled.to) return { ...own, from: own.to };
  const copy = async (version: string | null): Promise<string | null> =>
    version && `${version.slice(0, 6)} ${objects.write(await committedBytes(repository, version))}`;
  const change = { path: own.path, from: await copy(pulled.from), to: await copy(pulled.to) };
  const from = await mergeVersions(objects, change.from, own.from, change.to);
  if (from !== CONFLICT) return { ...own, from };
  // Where git has written over what the fork began with, taking the pull back would give a version that it never had.
  const isGits = !own.from || asInGit(own.to) === change.to;
  return isGits ? undefined : withoutChange(objects, own, change);
}
