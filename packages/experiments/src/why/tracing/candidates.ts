// Which changes, anywhere in the project, may have written lines that turned up in a file.
import { addTo } from "../collections.ts";
import type { Project } from "../project.ts";
import type { Reason } from "../reasons.ts";
import type { Change, PlacedStep } from "./history.ts";
import type { Evidence, Sighting } from "./leads.ts";

/** How many other files are considered as the lines' source. */
const MOST_OTHER_FILES = 12;

export interface Candidate {
  change: Change;
  /** Its lines that turned up, by their fingerprints. */
  found: Set<number>;
  /** About how many of those are written in no other file. */
  weight: number;
  /** How much of what it wrote turned up, from 0 to 1. Rare lines count for more. */
  share: number;
  /** What may be said of a line that comes from it. None for a merged fork. */
  reason: Reason | undefined;
  /** If it is a change to another file: that file's text at the time of the sighting, or null if it is gone. */
  source?: string | null;
}

export function fingerprintsAt({ lines }: Sighting, places: Iterable<number>): Set<number> {
  return new Set([...places].flatMap((place) => lines[place]?.fingerprint ?? []));
}

/** @param fork The fork that was merged just then, if one was. */
export async function candidatesFor(
  { history, project, versions }: Evidence,
  sighting: Sighting,
  places: ReadonlySet<number>,
  fork: PlacedStep["fork"],
): Promise<Candidate[]> {
  const { path, folder, time, changedAt = time } = sighting;
  const [found, weights] = [new Map<Change, number[]>(), new Map<number, number>()];
  for (const fingerprint of fingerprintsAt(sighting, places)) {
    const changes = history.changesAdding(fingerprint);
    weights.set(fingerprint, 1 / new Set(changes.map((change) => change.path)).size);
    for (const change of changes)
      if (change.step.start < (change.step.folder === folder ? time : changedAt))
        addTo(found, change, fingerprint);
  }
  const weightOf = (all: readonly number[]): number => sum(all, (each) => weights.get(each) ?? 0);
  const rarityOf = (all: readonly number[]): number =>
    sum(all, (each) => 1 / history.changesAdding(each).length);

  const otherFiles = [...found]
    .map(([change, fingerprints]) => ({ path: change.path, weight: weightOf(fingerprints) }))
    .filter((file) => file.path !== path && file.weight >= 0.5)
    .sort((a, b) => b.weight - a.weight);
  const others = [...new Set(otherFiles.map((file) => file.path))].slice(0, MOST_OTHER_FILES);
  const texts = others.length > 0 ? await sighting.readBeside(others) : [];
  const sources = new Map(others.map((other, place) => [other, texts[place]]));

  // What a file had anyway, or still has, says nothing of what came over.
  const settled = new Map([
    [
      path,
      fingerprintsAt(
        sighting,
        [...sighting.lines.keys()].filter((place) => !places.has(place)),
      ),
    ],
  ]);
  for (const [other, text] of sources)
    if (text !== undefined)
      settled.set(
        other,
        new Set(versions.versionOf(text ?? "").flatMap(({ fingerprint }) => fingerprint ?? [])),
      );

  return [...found].flatMap(([change, fingerprints]) => {
    const known = settled.get(change.path);
    const isMerged = fork && (change.step.session.id === fork.sessionId || change.step.root === fork.root);
    const isNews = (each: number): boolean => known !== undefined && (isMerged || !known.has(each));
    const news = fingerprints.filter(isNews);
    if (news.length === 0) return [];
    const [weight, share] = [weightOf(news), rarityOf(news) / rarityOf(change.added.filter(isNews))];
    const reason = isMerged ? undefined : reasonFor(project, change, sighting, { weight, share });
    if (reason === "outside") return [];
    return { change, found: new Set(news), weight, share, reason, source: sources.get(change.path) };
  });
}

/** A person can write the same line as a turn did, but hardly most of that turn's work. */
function reasonFor(
  { heads }: Project,
  change: Change,
  sighting: Sighting,
  { weight, share }: Pick<Candidate, "weight" | "share">,
): Reason {
  const [isSameFile, isSameFolder] = [change.path === sighting.path, change.step.folder === sighting.folder];
  const isMostOfIt = share >= 0.6;
  // Work that is still uncommitted in its own worktree can only have come here by hand.
  const { folder, head } = change.step;
  if (isSameFolder || head === undefined || heads.get(folder) !== head) {
    if (weight >= 2 && (isMostOfIt || (isSameFile && isSameFolder && share >= 0.3))) return "matched";
    if (isMostOfIt && (isSameFile || (weight >= 1 && (isSameFolder || change.from === null))))
      return "slight";
  }
  return weight >= 1 || isMostOfIt ? "fragment" : "outside";
}

function sum(all: readonly number[], valueOfEach: (each: number) => number): number {
  return all.reduce((total, each) => total + valueOfEach(each), 0);
}
