import { Pace } from "@offshoot/disk";
import { type KeptReason, OffshootError } from "@offshoot/session-format";
import type { RestoreResult } from "../operations/carry-out.ts";
import type { Plan } from "../operations/plan.ts";
import type { Present } from "../operations/present.ts";
import { CONFLICT, takeBack, withMarkers } from "../operations/three-way.ts";
import type { FullChange } from "../store/full-changes.ts";
import type { GitPath } from "../store/paths.ts";
import { asInGit, hasContentsOf, isFile, isUnsaved, UNKNOWN, type Version } from "../store/versions.ts";

/** What to do where someone else has changed the same lines: nothing, lose their edit, or leave git's markers. */
export type OnConflict = "stop" | "force" | "mark";

export interface WorkToTakeBack {
  /** Oldest first. */
  changes: readonly FullChange[];
  /** Files that an operation wrote. They are taken back even where git now ignores them. */
  written: ReadonlySet<GitPath>;
  /** Files that also have changes which may not be the owner's. Those are not in `changes`, and must survive. */
  doubts?: ReadonlyMap<GitPath, KeptReason>;
}

/** Plans to take back some changes from the files as they are now, keeping every other change. */
export async function planTakingBack(
  plan: Plan,
  present: Present,
  work: WorkToTakeBack,
  onConflict: OnConflict,
): Promise<void> {
  const { objects } = present;
  for await (const [path, found] of new Pace().over(stretchesByPath(work.changes))) {
    const [from, stretches] = withSavedEnd(present, path, found, work.written.has(path));
    const original = stretches[0]?.from ?? null;
    if (from !== UNKNOWN && (from === original || hasContentsOf(original, from))) continue;
    const unsaved = stretches.find((each) => isUnsaved(each.from) || isUnsaved(each.to));
    if (unsaved || isUnsaved(from)) {
      const isGoneAgain =
        original === null && present.leftOut.versionOf(path, null) === null && isUnsaved(from);
      if (!isGoneAgain) plan.keepLeftOut(unsaved ?? { path }, present.leftOut);
      continue;
    }

    let to: Version | typeof CONFLICT = from;
    for (const stretch of stretches.toReversed())
      if (to !== CONFLICT) to = await takeBack(objects, stretch, to);
    if (to !== CONFLICT) {
      plan.changes.push({ path, from, to });
      if (asInGit(to) !== asInGit(original)) plan.merged.add(path);
    } else if (work.doubts?.has(path)) continue;
    else if (onConflict === "force") plan.changes.push({ path, from, to: original });
    else {
      const marked = await withMarkers(objects, stretches.at(-1)?.to ?? null, from, original);
      plan.conflicts.set(path, marked ? "text" : from ? "changed since" : "deleted since");
      if (onConflict === "mark") plan.changes.push({ path, from, to: marked || (from ?? original) });
    }
  }
  for (const [path, reason] of work.doubts ?? []) plan.keep(path, reason);
}

/** Drops from a plan what has no room on the disk. That is a conflict, unless conflicts are to be passed over. */
export async function fitTakingBack(plan: Plan, present: Present, onConflict: OnConflict): Promise<void> {
  for (const path of await plan.fit(present)) {
    if (onConflict === "stop") plan.conflicts.set(path, "blocked");
    else plan.keep(path, "blocked");
  }
}

export function restoreConflict({ conflicts }: RestoreResult): OffshootError {
  return new OffshootError(
    "RESTORE_CONFLICT",
    "Someone else has changed these too, so nothing was done. Force it to lose those edits; undo brings them back.",
    { detail: conflicts.join("\n") },
  );
}

/** A file's present version and its changes. One that the work itself made git ignore is saved now, to be taken back. */
function withSavedEnd(
  present: Present,
  path: GitPath,
  stretches: FullChange[],
  wasWritten: boolean,
): [Version, FullChange[]] {
  const [now, last] = [present.versionOf(path), stretches.at(-1)];
  if (!isUnsaved(now) || !last) return [now, stretches];
  const isAsLeft = now !== UNKNOWN && now === last.to && isFile(last.from);
  const saved = isAsLeft || wasWritten ? present.saveIgnored(path) : now;
  if (isUnsaved(saved)) return [now, stretches];
  return [saved, isAsLeft ? [...stretches.slice(0, -1), { path, from: last.from, to: saved }] : stretches];
}

/** Changes to one file that follow each other with no one else's between are one change; and none, if they cancel. */
export function stretchesByPath(changes: readonly FullChange[]): [GitPath, FullChange[]][] {
  const byPath = new Map<GitPath, FullChange[]>();
  for (const change of changes) {
    const stretches = byPath.get(change.path) ?? [];
    const end = stretches.at(-1)?.to;
    const follows = end === change.from || (end !== undefined && hasContentsOf(end, change.from));
    const last = follows ? stretches.pop() : undefined;
    const from = last ? last.from : change.from;
    if (from !== change.to) stretches.push({ ...last, ...change, from });
    byPath.set(change.path, stretches);
  }
  return [...byPath].filter(([, stretches]) => stretches.length > 0);
}
