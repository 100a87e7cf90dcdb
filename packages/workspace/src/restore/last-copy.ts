// A restore cannot put back what no checkpoint had. So it keeps whatever a turn may have made out of such a file.
import type { Stats } from "node:fs";
import { posix } from "node:path";
import { bestEffort, look, Pace } from "@offshoot/disk";
import type { Plan } from "../operations/plan.ts";
import type { Present } from "../operations/present.ts";
import { CLOCK_LAG_MS } from "../store/file-times.ts";
import { LeftOut, type Stamp } from "../store/left-out.ts";
import { type GitPath, isAmong, onDisk } from "../store/paths.ts";
import { pathMapper } from "../store/roots.ts";
import { type Change, idOf, isFile } from "../store/versions.ts";
import { isRebuildable } from "../store/watch.ts";
import type { SpanChanges } from "./spans.ts";

const ARCHIVE = /\.(tar|t?gz|zip|7z|t?bz2|t?xz|zst|rar|bundle|gpg|age|enc|bak|sql)$/i;

/** A file or folder that a checkpoint left out, and whose contents are no longer at any left-out path. */
interface Lost {
  path: GitPath;
  /** Absent for a folder that was too large to watch. */
  stamp?: Stamp;
  /** Whether it is gone, and not just rewritten. */
  isGone: boolean;
}

/** Takes out of a plan each change that would destroy what may be the only copy of something unsaved. */
export async function keepLastCopies(
  plan: Plan,
  present: Present,
  spans: readonly SpanChanges[],
  included: ReadonlySet<GitPath>,
): Promise<void> {
  const staying = new Set(plan.changes.map(({ to }) => to && idOf(to)));
  const atRisk = plan.changes.filter(({ from }) => isFile(from) && !staying.has(idOf(from)));
  if (atRisk.length === 0) return;
  const lost = lostSince(present, spans);
  const bySize = new Map<number | undefined, Lost[]>();
  for (const each of lost) bySize.set(each.stamp?.size, [...(bySize.get(each.stamp?.size) ?? []), each]);
  const births = birthsIn(spans);
  const lastCopies = new Set<Change>();
  const found = new Set<Lost>();

  for await (const change of new Pace().over(atRisk)) {
    const id = idOf(change.from ?? "");
    const stats = bestEffort(() => look(onDisk(present.root, change.path)));
    if (!stats?.size) continue;
    const copied = bySize.get(stats.size)?.filter(({ stamp }) => id.startsWith(stamp?.digest ?? "")) ?? [];
    for (const each of copied) found.add(each);
    const wasMovedIn = !change.to && isOlderThanItsTurn(stats, births.get(id));
    const wasAppendedTo =
      lost.length > 0 &&
      isFile(change.to) &&
      bySize.get(stats.size - present.objects.read(idOf(change.to)).length)?.some(({ isGone }) => isGone);
    if (copied.length > 0 || wasMovedIn || wasAppendedTo) lastCopies.add(change);
  }

  const vanished = lost.filter((each) => each.isGone && !found.has(each) && !isRebuildable(each.path));
  const isMadeFrom = madeFromTest(vanished, spans);
  for (const change of atRisk) if (!change.to && isMadeFrom(change.path)) lastCopies.add(change);

  plan.changes = plan.changes.filter((change) => {
    const isKept = lastCopies.has(change) && !isAmong(included, change.path);
    if (isKept) plan.keep(change.path, "last copy");
    return !isKept;
  });
}

function lostSince(present: Present, spans: readonly SpanChanges[]): Lost[] {
  const keyOf = ({ digest, size, time }: Stamp): string => digest ?? `${size}@${time}`;
  const seen = new Set(
    [...present.leftOut.stamps.values()].flatMap((stamp) => [keyOf(stamp), `${stamp.size}@${stamp.time}`]),
  );
  const starts = new Map(spans.map(({ start }) => [start.leftOut, start.root]));
  return [...starts].flatMap(([id, root]) => {
    const [{ stamps, unwatched, paths }, map] = [
      LeftOut.read(present.objects, id),
      pathMapper(root, present.root),
    ];
    const named: [GitPath, Stamp?][] = [
      ...stamps,
      ...unwatched.flatMap((path): [GitPath][] => (paths.get(path) === "sparse" ? [] : [[path]])),
    ];
    return named.flatMap(([name, stamp]): Lost[] => {
      const path = map(name);
      if (path === undefined || stamp?.size === 0 || seen.has(stamp ? keyOf(stamp) : path)) return [];
      seen.add(stamp ? keyOf(stamp) : path);
      const now = bestEffort(() => look(onDisk(present.root, path)));
      const isAsItWas = stamp ? now?.size === stamp.size && now.mtimeMs === stamp.time : now !== undefined;
      // Where times are coarse, only the digests show a quick rewrite.
      const hasOtherDigest = stamp?.digest && present.leftOut.stamps.get(path)?.digest;
      return isAsItWas && !hasOtherDigest ? [] : [{ path, stamp, isGone: !now }];
    });
  });
}

interface Birth {
  /** When the span began in which the contents were first seen. */
  time: number;
  /** When the one began that brought the file which they were written to. Absent if it may be a saved file, renamed. */
  fileTime?: number;
}

/** For the contents that are new in some span, the first such. */
function birthsIn(spans: readonly SpanChanges[]): Map<string, Birth | undefined> {
  const births = new Map<string, Birth | undefined>();
  for (const { changes, time, byOperation } of spans) {
    for (const { from } of changes)
      if (isFile(from) && !births.has(idOf(from))) births.set(idOf(from), undefined);
    const mayBeRename = changes.some(({ from, to }) => isFile(from) && !to);
    for (const { from, to } of changes) {
      if (!isFile(to) || births.has(idOf(to))) continue;
      const fileTime = from ? births.get(idOf(from))?.fileTime : mayBeRename ? undefined : time;
      births.set(idOf(to), byOperation ? undefined : { time, fileTime });
    }
  }
  return births;
}

/** Moving a file keeps its times, so one that is older than the turn which brought it came from somewhere unseen. */
function isOlderThanItsTurn({ birthtimeMs, mtimeMs }: Stats, birth: Birth | undefined): boolean {
  const isBefore = (time: number, other = 0): boolean => time > 0 && time < other - 5 * CLOCK_LAG_MS;
  return (
    isBefore(birthtimeMs, birth?.fileTime) ||
    (isBefore(birthtimeMs, birth?.time) && isBefore(mtimeMs, birth?.time))
  );
}

/** Something unsaved is gone with no trace. It may be in any file that came as it went, in an archive, or in a namesake. */
function madeFromTest(vanished: readonly Lost[], spans: readonly SpanChanges[]): (path: GitPath) => boolean {
  if (vanished.length === 0) return () => false;
  const stemOf = (path: GitPath): string => posix.basename(path).replace(/(?<=.)\..*/, "");
  const stems = new Set(vanished.map(({ path }) => stemOf(path)));
  // When a file that may hold it is deleted, the files that came at the same time may hold it instead.
  const holders = new Set(vanished.map(({ path }) => path));
  for (const { changes } of spans)
    if (changes.some(({ path, to }) => !to && holders.has(path)))
      for (const { path, from } of changes) if (!from) holders.add(path);
  return (path) => holders.has(path) || ARCHIVE.test(path) || stems.has(stemOf(path));
}
