// What a session's work comes to, read from its checkpoints and operations. It changes nothing, and needs no folder.
import { join } from "node:path";
import { Pace } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import type { RestoreResult } from "../operations/carry-out.ts";
import { operationsAround } from "../operations/journal.ts";
import { Plan } from "../operations/plan.ts";
import { CONFLICT, takeBack } from "../operations/three-way.ts";
import { describe, type FileChange, withPatches } from "../store/changes.ts";
import type { FullChange } from "../store/full-changes.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Objects } from "../store/objects.ts";
import { byPath, readable } from "../store/paths.ts";
import { mapChanges } from "../store/roots.ts";
import { isUnsaved, type Version } from "../store/versions.ts";
import { isGoingBack } from "./restore.ts";
import { changesInEach, type Span } from "./spans.ts";
import { stretchesByPath } from "./take-back.ts";

export interface OwnWork {
  spans: readonly Span[];
  /** Whose restores and rewinds to subtract, and from when on. */
  takenBack?: { owner: string; since: number };
  /** Gives only this file, which is named from the project's root. */
  path?: string;
}

export interface OwnChanges {
  root: string;
  files: FileChange[];
  /** Changed too, but left out of the checkpoints, or perhaps by someone else. */
  unshown: RestoreResult["kept"];
}

/** The sum of some work, without the edits that others made in between. @param now The latest files. */
export async function ownChanges(
  objects: Objects,
  now: Snapshot,
  { spans, takenBack, path: only }: OwnWork,
  patches: boolean,
): Promise<OwnChanges> {
  const { root } = now;
  const records = operationsAround(objects, join(root, now.subfolder));
  const plan = new Plan();
  const events: { time: number; changes: FullChange[] }[] = [];
  for await (const [, found] of changesInEach({ objects, root, snapshot: now }, spans, records)) {
    const { time, changes, doubts } = found;
    for (const [path, reason] of doubts) plan.keep(path, reason);
    events.push({ time, changes: changes.filter(({ path }) => !doubts.has(path)) });
  }
  for (const record of records)
    if (record.owner === takenBack?.owner && record.time > takenBack.since && isGoingBack(record))
      events.push({ time: record.time, changes: mapChanges(record.changes, record.root, root).inside });

  const inOrder = events.sort((a, b) => a.time - b.time).flatMap(({ changes }) => changes);
  const leftOut = LeftOut.read(objects, now.leftOut);
  for await (const [path, stretches] of new Pace().over(stretchesByPath(inOrder))) {
    if (only !== undefined && readable(path) !== only) continue;
    const unsaved = stretches.find((each) => isUnsaved(each.from) || isUnsaved(each.to));
    if (unsaved) {
      plan.keepLeftOut(unsaved, leftOut);
      continue;
    }
    const to = stretches.at(-1)?.to ?? null;
    let from: Version | typeof CONFLICT = to;
    for (const stretch of stretches.toReversed())
      if (from !== CONFLICT) from = await takeBack(objects, stretch, from);
    if (from === CONFLICT) from = stretches[0]?.from ?? null;
    if (from !== to) plan.changes.push({ path, from, to });
  }
  const changes = plan.changes.sort(byPath);
  const files = patches ? await withPatches(objects, changes) : changes.map(describe);
  return { root, files, unshown: plan.kept };
}
