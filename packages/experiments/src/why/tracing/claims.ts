// The lines that a file gained during a step. Not all of them are the turn's own.

import { spread } from "../collections.ts";
import { pairLeftovers } from "../matching/across-files.ts";
import { align } from "../matching/align.ts";
import type { Line } from "../matching/lines.ts";
import type { Pairing } from "../matching/pairing.ts";
import { traceArrivals } from "./arrivals.ts";
import { type Change, isRecorded } from "./history.ts";
import { type Evidence, type Leads, OUTSIDE, reasonsAt, sightingOf, type TrailEnd } from "./leads.ts";

const RECENT_CHANGES = 3;
const PULLED: TrailEnd = { reasons: ["pulled"] };

/** @param places The new lines that did not move here from another file. */
export async function traceClaims(
  evidence: Evidence,
  change: Change,
  pairing: Pairing,
  places: readonly number[],
): Promise<Leads> {
  const { step } = change;
  const endings = step.fork
    ? new Map(places.map((place) => [place, OUTSIDE]))
    : await judgeLines(evidence, change, pairing, places);
  const foreign = [...endings].filter(([, { step, reasons }]) => !step || reasons.includes("brought-in"));
  const sighting = sightingOf(evidence, change, "to", pairing.after);
  const arrivals = await traceArrivals(
    evidence,
    sighting,
    foreign.map(([place]) => place),
    step.fork,
  );
  const putBack = await tracePutBack(evidence, change, pairing, step.fork ? [] : places);
  return new Map(
    [...endings].map(([place, ending]) => {
      const own = { ...ending, reasons: [...ending.reasons, ...reasonsAt(pairing, place)] };
      return [place, arrivals.get(place) ?? [own, ...(putBack.get(place) ?? [])]];
    }),
  );
}

/** Second leads for the lines that one of the file's last few changes had removed. */
async function tracePutBack(
  { history, versions }: Evidence,
  { step, path }: Change,
  own: Pairing,
  places: readonly number[],
): Promise<Leads> {
  const recent = history
    .changesTo(path)
    .filter((each) => isRecorded(each) && each.step.folder === step.folder && each.step.start < step.start)
    .slice(-RECENT_CHANGES);
  const leads: Leads = new Map();
  for (const change of places.length > 0 ? recent : []) {
    const removal = await versions.pairingOf(change);
    const pairing = removal && pairLeftovers(removal, own, places);
    for (const place of places) {
      const [source] = pairing && !pairing.doubted.has(place) ? pairing.sourcesOf(place) : [];
      if (source !== undefined)
        leads.set(place, [{ change, side: "from", place: source, reasons: ["put-back"] }]);
    }
  }
  return leads;
}

async function judgeLines(
  evidence: Evidence,
  change: Change,
  { after }: Pairing,
  places: readonly number[],
): Promise<Map<number, TrailEnd>> {
  const { step, path } = change;
  const pulled = await pulledLines(evidence, change, after);
  const turn = evidence.turns.of(step);
  const alongside = evidence.history
    .changesTo(path)
    .filter((other) => isRecorded(other) && !other.step.fork && other.step.identity !== step.identity)
    .map((other) => other.step)
    .filter(({ folder, start, end }) => folder === step.folder && start < step.end && step.start < end);

  const judge = (line: Line): TrailEnd => {
    const [typist, another] = [step, ...alongside].filter((each) =>
      evidence.turns.of(each).typed(path, line),
    );
    if (typist) return { step: typist, reasons: another ? ["rivals"] : [] };
    if (alongside.length > 0) return { step, reasons: ["overlap"] };
    if (turn.bringsIn || !pulled) return { step, reasons: ["brought-in"] };
    return { step, reasons: [turn.runsCommands && !turn.onlyEdited(path) ? "command" : "not-in-calls"] };
  };
  const endings = new Map<number, TrailEnd>();
  for (const place of places) {
    const line = after[place];
    if (pulled?.has(place)) endings.set(place, PULLED);
    else if (line && !line.isTrivial) endings.set(place, judge(line));
  }

  // Any call spells out a brace, so a trivial line goes with its neighbours.
  spread(endings, places);
  for (const place of places)
    if (!endings.has(place) && after[place]) endings.set(place, judge(after[place]));
  return endings;
}

/** The places of the lines that came with others' commits or from the stash. Undefined if git no longer has those. */
async function pulledLines(
  { project: { repository }, versions }: Evidence,
  { step, path }: Change,
  lines: Pairing["after"],
): Promise<Set<number> | undefined> {
  const places = new Set<number>();
  for (const [from, to] of step.pulled ?? []) {
    if (!repository || !(await repository.commitNamed(to))) return undefined;
    const [before, after] = await repository.read([`${from}:${path}`, `${to}:${path}`]);
    if (!after || before === after) continue;
    const pull = align(versions.versionOf(before ?? ""), versions.versionOf(after));
    for (const [place, source] of align(pull.after, lines).sources.entries())
      if (pull.isNew(source)) places.add(place);
  }
  return places;
}
