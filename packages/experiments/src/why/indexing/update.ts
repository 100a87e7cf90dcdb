import { statSync } from "node:fs";
import { bestEffort, Pace, settledStampOf } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import type { ContentChange } from "@offshoot/workspace/internal";
import type { WhyOptions } from "../answer.ts";
import { splitLines } from "../matching/lines.ts";
import type { Project, ProjectSession } from "../project.ts";
import { IndexFile, type SessionRecord } from "./index-file.ts";
import { type FileRecord, fingerprintsOf, type SessionSteps, stepsOf } from "./steps.ts";

/** Starting git is much of the cost, so differences are worked out together, and files read together. */
const BATCH = 200;
const SAVE_EVERY_MS = 10_000;

/** Reads the sessions that are new or have changed. What it has done is kept if it is stopped. */
export async function updateIndex(
  project: Project,
  sessions: readonly ProjectSession[],
  { signal, onProgress }: WhyOptions,
): Promise<{ index: IndexFile; warnings: string[] }> {
  const index = new IndexFile(project);
  const arrived = await project.saved.treesAmong(
    [...index.sessions.values()].flatMap(({ lacking }) => lacking),
  );
  const stale = sessions.flatMap((session) => {
    const [stamp, known] = [stampOf(session), index.sessions.get(session.path)];
    const holds = stamp && known?.stamp === stamp && !known.lacking.some((tree) => arrived.has(tree));
    return holds ? [] : { session, stamp };
  });
  const listed = new Set(sessions.map(({ path }) => path));
  const dropped = [...index.sessions.keys()].filter((path) => !listed.has(path));
  for (const path of [...dropped, ...stale.map(({ session }) => session.path)]) index.sessions.delete(path);

  const warnings: string[] = [];
  const records = new Map<string, SessionRecord>();
  const wanted = new Map<string, [Snapshot, Snapshot]>();
  let [done, saveAt] = [0, performance.now() + SAVE_EVERY_MS];
  try {
    for await (const { session, stamp } of new Pace(signal).over(stale)) {
      onProgress?.({ done, total: stale.length });
      done++;
      const read = await readSession(project, session, warnings);
      if (read) records.set(session.path, { stamp, steps: read.steps, lacking: read.lacking });
      for (const [name, pair] of read?.differences ?? [])
        if (!index.differences.has(name)) wanted.set(name, pair);
      if (wanted.size < BATCH && done < stale.length && performance.now() < saveAt) continue;

      const damaged = await addDifferences(project, index, wanted, signal);
      for (const [path, record] of records) {
        const isWhole = !record.steps.some(({ trees }) => trees && damaged.has(trees.difference));
        if (!isWhole) warnings.push(`Some checkpoints of ${path} are damaged, so their turns are left out.`);
        index.sessions.set(path, isWhole ? record : { ...record, stamp: "" });
      }
      records.clear();
      wanted.clear();
      if (performance.now() < saveAt) continue;
      index.save();
      saveAt = performance.now() + SAVE_EVERY_MS;
    }
  } finally {
    if (stale.length + dropped.length > 0) index.save();
  }
  if (stale.length > 0) onProgress?.({ done, total: done });
  return { index, warnings };
}

/** Empty if the file may yet change unseen. */
function stampOf({ path, root, isUnplaced }: ProjectSession): string {
  const stamp = bestEffort(() => settledStampOf(statSync(path)));
  return stamp ? `${stamp} ${isUnplaced} ${root}` : "";
}

async function readSession(
  { store, checkpoints, repository }: Project,
  { path, root, isUnplaced }: ProjectSession,
  warnings: string[],
): Promise<SessionSteps | undefined> {
  const nothing: SessionSteps = { steps: [], differences: new Map(), lacking: [] };
  try {
    const session = await SessionManager.openAsync(path, store.options);
    const isOurs =
      !isUnplaced || session.tree.checkpoints().at(-1)?.snapshot?.repository === repository?.directory;
    return isOurs ? stepsOf(session, root, (snapshot) => checkpoints.has(snapshot)) : nothing;
  } catch (error) {
    if (!(error instanceof OffshootError)) throw error;
    warnings.push(`A session is left out. ${error.message}`);
    return undefined;
  }
}

/** Returns the names of those that cannot be read. */
async function addDifferences(
  { saved }: Project,
  index: IndexFile,
  wanted: ReadonlyMap<string, [Snapshot, Snapshot]>,
  signal: AbortSignal | undefined,
): Promise<Set<string>> {
  const listings = wanted.size > 0 ? await saved.changes([...wanted.values()]) : [];
  const changes = listings.flatMap((listing) => listing ?? []);
  const records = new Map<ContentChange, FileRecord>();
  const lost = new Set<ContentChange>();
  const pace = new Pace(signal);
  for (let start = 0; start < changes.length; start += BATCH) {
    const batch = changes.slice(start, start + BATCH);
    const ids = batch.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
    const texts = new Map((await saved.read(ids)).map((text, place) => [ids[place], text]));
    for await (const change of pace.over(batch)) {
      const [before, after] = [change.from, change.to].map((id) => (id === null ? "" : texts.get(id)));
      if (before === null || after === null) lost.add(change);
      const old = new Set(splitLines(before ?? "").map((line) => line.trim()));
      const added = splitLines(after ?? "").filter((line) => !old.has(line.trim()));
      if (typeof after === "string") records.set(change, { ...change, added: fingerprintsOf(added) });
    }
  }

  const damaged = new Set<string>();
  for (const [place, name] of [...wanted.keys()].entries()) {
    const listing = listings[place];
    if (!listing || listing.some((change) => lost.has(change))) damaged.add(name);
    else
      index.differences.set(
        name,
        listing.flatMap((change) => records.get(change) ?? []),
      );
  }
  return damaged;
}
