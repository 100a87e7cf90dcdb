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

export function noteCheckEnd(end: Snapshot): void {
  endOpenCheck({ end, endTime: Date.now() });
}

/** For a check whose process was killed. Nobody knows when it ended, so someone else may have written before `end`. */
export function endKilledCheck(end: Snapshot): void {
  endOpenCheck({ end });
}

function endOpenCheck(ending: { end: Snapshot; endTime?: number }): void {
  const { root } = ending.end;
  if (!readWorktreeRecord(root)?.checks?.some((check) => !check.end)) return;
  updateWorktreeRecord(root, ({ checks = [] }) => ({
    checks: checks.map((check) => (check.end ? check : { ...check, ...ending })),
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
