// Lines that turn up in a file with no turn there writing them: by a merge, a pull, a rename, or someone's hand.

import { spread } from "../collections.ts";
import { align, alignExcerpt } from "../matching/align.ts";
import { countOf } from "../matching/lines.ts";
import type { Pairing } from "../matching/pairing.ts";
import { isLandmark } from "../matching/scopes.ts";
import { type Candidate, candidatesFor, fingerprintsAt } from "./candidates.ts";
import { isRecorded, type PlacedStep } from "./history.ts";
import { type Evidence, type Lead, type Leads, leadsThrough, reasonsAt, type Sighting } from "./leads.ts";

/** How many folders and files are compared for the same lines, and how many changes in all. */
const MOST_RIVALS = 8;
const MOST_COMPARED = 300;

/** Leads for those of the lines at `places` that some turn wrote elsewhere. */
export async function traceArrivals(
  evidence: Evidence,
  sighting: Sighting,
  places: readonly number[],
  fork?: PlacedStep["fork"],
): Promise<Leads> {
  const waiting = new Set(places);
  const leads: Leads = new Map();
  const compared = new Map<Candidate, Leads>();
  let candidates = await candidatesFor(evidence, sighting, waiting, fork);

  while (candidates.length > 0 && compared.size < MOST_COMPARED) {
    const offers: { candidate: Candidate; leads: Leads; count: number }[] = [];
    for (const candidate of nextToCompare(candidates)) {
      const all = compared.get(candidate) ?? (await compare(evidence, sighting, candidate));
      compared.set(candidate, all);
      const wanted = [...all].filter(([place]) => waiting.has(place));
      const count = wanted.filter(([place]) => !sighting.lines[place]?.isTrivial).length;
      offers.push({ candidate, leads: new Map(wanted), count });
    }
    const [best, ...others] = offers.sort(
      (a, b) => b.count - a.count || b.candidate.share - a.candidate.share,
    );
    if (!best) break;
    const rivals = others.filter(
      ({ count, candidate }) => count === best.count && candidate.share === best.candidate.share,
    );
    for (const [place, own] of best.count > 0 ? best.leads : []) {
      leads.set(place, [...own, ...rivals.flatMap((rival) => rival.leads.get(place) ?? [])]);
      waiting.delete(place);
    }
    const left = fingerprintsAt(sighting, waiting);
    candidates = candidates.filter(
      (each) => each !== best.candidate && [...each.found].some((line) => left.has(line)),
    );
  }
  return leads;
}

/** The most convincing kind first. Of one file in one folder, the latest change, since its version has the earlier ones' lines. */
function nextToCompare(candidates: readonly Candidate[]): Candidate[] {
  const rankOf = ({ reason, change }: Candidate): number =>
    reason === undefined ? 0 : (reason === "fragment" ? 3 : 1) + Number(!isRecorded(change));
  const rank = candidates.reduce((least, each) => Math.min(least, rankOf(each)), Number.POSITIVE_INFINITY);
  const inOrder = candidates
    .filter((each) => rankOf(each) === rank)
    .sort((a, b) => a.change.step.start - b.change.step.start);
  // Tool calls do not show what a file already had, so the first to write a line is its author.
  if (inOrder[0] && !isRecorded(inOrder[0].change)) return inOrder.slice(0, 1);
  const latest = new Map(inOrder.map((each) => [`${each.change.step.folder}\n${each.change.path}`, each]));
  return [...latest.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_RIVALS);
}

async function compare(evidence: Evidence, sighting: Sighting, candidate: Candidate): Promise<Leads> {
  const { change, reason } = candidate;
  const leads = isRecorded(change)
    ? await compareVersion(evidence, sighting, candidate)
    : compareCalls(evidence, sighting, candidate);
  if (!reason || leads.size === 0) return leads;
  const earlier = await linesBefore(evidence, sighting, change.step);
  const qualified = (lead: Lead): Lead => ({ ...lead, reasons: [...lead.reasons, reason] });
  return new Map(
    [...leads].flatMap(([place, all]) =>
      earlier?.isNew(place) === false ? [] : [[place, all.map(qualified)]],
    ),
  );
}

async function compareVersion(
  { versions }: Evidence,
  { path, lines }: Sighting,
  { change, source }: Candidate,
): Promise<Leads> {
  const version = (await versions.of(change, "to")) ?? [];
  // Lines that their file still has were copied at most, and whoever copied them wrote them here.
  const kept = source ? align(version, versions.versionOf(source)) : undefined;
  const shared = version.filter((line) => isLandmark(line, version, lines)).length;
  const isRenamed =
    !kept && 2 * shared >= version.filter((line) => isLandmark(line, version, version)).length;
  const pairing = change.path === path || isRenamed ? align(version, lines) : alignExcerpt(version, lines);
  return new Map(
    [...lines.keys()].flatMap((place) => {
      const leads = leadsThrough(pairing, place, change, "to");
      return leads[0] && (!kept || kept.isGone(leads[0].place)) ? [[place, leads]] : [];
    }),
  );
}

function compareCalls({ versions, turns }: Evidence, { lines }: Sighting, { change }: Candidate): Leads {
  const { step, path } = change;
  const turn = turns.of(step);
  const leads: Leads = new Map();
  for (const edit of turn.editsTo(path)) {
    const shown = edit.lines.filter(({ sign }) => sign === "+" || sign === " ");
    const pairing = alignExcerpt(
      shown.map(({ text }) => versions.lineOf(text)),
      lines,
    );
    const known = turn.knownBefore(edit);
    const reason = turn.mayHaveRenamed(edit) ? "brought-in" : "tool-calls";
    const added = [...lines.keys()].filter((place) => shown[pairing.sources[place] ?? -1]?.sign === "+");
    // Finding a common line among what was known says little, so it goes with its neighbours.
    const areNew = new Map<number, boolean>();
    for (const place of added) {
      const line = lines[place];
      if (line && !line.isTrivial && (countOf(line, lines) === 1 || !known.includes(line.bare)))
        areNew.set(place, !known.includes(line.bare));
    }
    spread(areNew, added);
    for (const place of added)
      if (areNew.get(place)) leads.set(place, [{ step, reasons: [reason, ...reasonsAt(pairing, place)] }]);
  }
  return leads;
}

/** Pairs the file with its last saved version, in its own folder, from before a step began. */
async function linesBefore(
  { history, project, versions }: Evidence,
  { folder, path, lines }: Sighting,
  step: PlacedStep,
): Promise<Pairing | undefined> {
  if (step.trees && step.folder === folder) return undefined;
  const last = history.stepsIn(folder).findLast(({ start }) => start <= step.start);
  const tree = last && (last.end <= step.start ? last.trees?.after : last.trees?.before);
  const [text] = tree ? await project.saved.read([`${tree}:${path}`]) : [];
  return text ? align(versions.versionOf(text), lines) : undefined;
}
