// Going to a checkpoint that was taken on another machine. Its turns never ran in this folder, so they cannot simply be
// taken back: the folder may have none of their work, or have some of it from git.
import { Pace } from "@offshoot/disk";
import type { Checkpoint, Snapshot } from "@offshoot/session-format";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import type { CheckpointStore } from "@offshoot/workspace";
import { goingsBack } from "./going-back/pending.ts";
import { type WorkSince, workSince } from "./work-since.ts";

/**
 * What to take back so that the files come to a pulled checkpoint: the session's work in this folder since the two
 * parted, and then the difference between that checkpoint and the one which the folder was most like.
 */
export async function workTowardsPulled(
  session: SessionManager,
  target: Checkpoint & { snapshot: Snapshot },
  store: SessionStore,
  checkpoints: CheckpointStore,
  countsUnfinished: boolean,
): Promise<WorkSince & { since: number }> {
  const { tree } = session;
  const all = tree.checkpoints().filter(({ snapshot }) => snapshot && checkpoints.has(snapshot));
  const above = new Set(tree.path(target.entryId));
  const parting = all.findLast(({ entryId, snapshot }) => above.has(entryId) && !snapshot?.elsewhere);
  const since = parting?.time ?? 0;
  const options = { countsUnfinished, fate: "kept", onlyHere: true } as const;
  const work = await workSince(session, parting ?? all[0] ?? target, store, checkpoints, options);

  const [earliest] = [
    ...work.spans,
    ...goingsBack(store, session.getSessionId(), session.getCwd()).flatMap(({ time, before }) =>
      before && time > since ? { time, start: before } : [],
    ),
  ].sort((a, b) => a.time - b.time);
  const beforeWork = earliest?.start ?? (await checkpoints.snapshot(session.getCwd()));
  const candidates = all.flatMap((each) =>
    each.snapshot && (each === parting || each.snapshot.elsewhere) ? each.snapshot : [],
  );
  const nearest = (await mostLike(checkpoints, beforeWork, candidates)) ?? target.snapshot;
  // It is dated before all the other work, so that it is taken back last and the files end at the target.
  const difference = {
    entryId: target.entryId,
    start: target.snapshot,
    end: nearest,
    time: since,
    byOperation: true,
    pulled: [],
  };
  return { ...work, spans: [difference, ...work.spans], since };
}

/** The one from which the fewest files differ, and of those, the one from which the fewest lines do. */
async function mostLike(
  checkpoints: CheckpointStore,
  files: Snapshot,
  candidates: readonly Snapshot[],
): Promise<Snapshot | undefined> {
  const same = candidates.find(({ tree }) => tree === files.tree);
  if (same) return same;
  const distances: { snapshot: Snapshot; files: number; lines: number }[] = [];
  const distinct = new Map(candidates.toReversed().map((snapshot) => [snapshot.tree, snapshot]));
  for await (const snapshot of new Pace().over([...distinct.values()].reverse())) {
    const size = await checkpoints.diffSize(snapshot, files);
    distances.push({ snapshot, files: size.files, lines: size.added + size.removed });
  }
  return distances.sort((a, b) => a.files - b.files || a.lines - b.lines)[0]?.snapshot;
}
