// What a check changes in a worktree is not its session's work, so the worktree's record says when one ran.
import type { Snapshot } from "@offshoot/session-format";
import { CONFLICT, takeBack } from "../operations/three-way.ts";
import { changesBetween } from "../store/changes.ts";
import type { Objects } from "../store/objects.ts";
import { hasSnapshot } from "../store/snapshot.ts";
import type { Change } from "../store/versions.ts";
import { checksIn, readWorktreeRecord, updateWorktreeRecord } from "./record.ts";

export function noteCheckStart(start: Snapshot): void {
  updateWorktreeRecord(start.root, ({ checks = [] }) => ({
    checks: [...checks, { start, time: Date.now() }],
  }));
}

/** Ends the check that is under way, or was when its process was killed. */
export function noteCheckEnd(end: Snapshot): void {
  if (!readWorktreeRecord(end.root)?.checks?.some((check) => !check.end)) return;
  updateWorktreeRecord(end.root, ({ checks = [] }) => ({
    checks: checks.map((check) => ({ end, ...check })),
  }));
}

/** How two snapshots would differ had no check run in the worktree of either. */
export async function changesWithoutChecks(
  objects: Objects,
  from: Snapshot,
  to: Snapshot,
): Promise<Change[]> {
  const changes = new Map((await changesBetween(objects, from, to)).map((change) => [change.path, change]));
  for (const [side, snapshot] of [
    ["from", from],
    ["to", to],
  ] as const) {
    for (const { start, end } of checksIn(readWorktreeRecord(snapshot.root), snapshot).toReversed()) {
      if (!hasSnapshot(objects, start) || !hasSnapshot(objects, end)) continue;
      for (const made of await changesBetween(objects, start, end)) {
        const change = changes.get(made.path);
        const without = change ? await takeBack(objects, made, change[side]) : CONFLICT;
        if (change && without !== CONFLICT) change[side] = without;
      }
    }
  }
  return [...changes.values()].filter((change) => change.from !== change.to);
}
