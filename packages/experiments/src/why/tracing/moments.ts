// One move back in time, from each of the two kinds of moment at which a file is known.
import { Departures } from "../matching/across-files.ts";
import { align } from "../matching/align.ts";
import type { Pairing } from "../matching/pairing.ts";
import { traceArrivals } from "./arrivals.ts";
import { traceClaims } from "./claims.ts";
import { type Change, isRecorded, type PlacedStep } from "./history.ts";
import { type Evidence, type Leads, leadsThrough, type Onward, type Sighting, sightingOf } from "./leads.ts";

/** A file at one moment, beside the version before it. */
export interface Moment {
  /** Where a line was in that version. None for a line that it lacks. */
  earlier(place: number): Onward[];
  /** Where the lines that it lacks came from. This costs far more, so it is asked only when one is wanted. */
  others(): Promise<Leads>;
}

type Side = Pick<Onward, "change" | "side">;
type StepDepartures = Departures<{ change: Change; pairing: Pairing }>;

export class Moments {
  readonly #evidence: Evidence;
  readonly #departures = new Map<PlacedStep, StepDepartures>();

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
  }

  /** Undefined if the file cannot be read there. */
  async at({ change, side }: Side): Promise<Moment | undefined> {
    if (side === "to") return this.#after(change);
    const lines = await this.#evidence.versions.of(change, "from");
    return lines && this.seen(sightingOf(this.#evidence, change, "from", lines));
  }

  /** A file as it was found, which anyone may have changed since a step last did. */
  async seen(sighting: Sighting): Promise<Moment> {
    const last = this.#lastKnown(sighting);
    if (last && last.change[last.side] === sighting.id)
      return { earlier: (place) => [{ ...last, place, reasons: [] }], others: async () => new Map() };
    const before = last && (await this.#evidence.versions.of(last.change, last.side));
    const pairing = align(before ?? [], sighting.lines);
    return {
      earlier: (place) => (last ? leadsThrough(pairing, place, last.change, last.side) : []),
      others: () => traceArrivals(this.#evidence, sighting, pairing.newPlaces()),
    };
  }

  async #after(change: Change): Promise<Moment | undefined> {
    const pairing = await this.#evidence.versions.pairingOf(change);
    if (!pairing) return undefined;
    return {
      earlier: (place) => leadsThrough(pairing, place, change, "from"),
      others: async () => {
        const moves = (await this.#departuresBeside(change)).into(pairing, (file) => file.change === change);
        const gained = pairing.newPlaces().filter((place) => !moves.has(place));
        const leads = await traceClaims(this.#evidence, change, pairing, gained);
        for (const [place, move] of moves)
          leads.set(place, leadsThrough(move.pairing, place, move.file.change, "from"));
        return leads;
      },
    };
  }

  async #departuresBeside(own: Change): Promise<StepDepartures> {
    const { step } = own;
    const known = this.#departures.get(step);
    if (known) return known;
    const { versions } = this.#evidence;
    const changes = step.changes.length > 1 ? step.changes.filter(({ from }) => from) : [];
    await versions.prepareBeside(own);
    const files = [];
    for (const change of changes) {
      const pairing = await versions.pairingOf(change);
      if (pairing) files.push({ change, pairing });
    }
    const departures = new Departures(files);
    this.#departures.set(step, departures);
    return departures;
  }

  /** The version that a sighting grew from: the same contents if its folder has had them, or else the latest. */
  #lastKnown({ path, id, folder, time }: Sighting): Side | undefined {
    const { history, project } = this.#evidence;
    const changes = history.changesTo(path);
    const latest = (end: number, fits: (change: Change) => boolean): Change | undefined =>
      changes.findLast((change) => change.step.start < end && isRecorded(change) && fits(change));
    const isSame = ({ from, to }: Change): boolean => to === id || from === id;
    const isHere = ({ step }: Change): boolean => step.folder === folder;

    let change = latest(time, (each) => isHere(each) && isSame(each)) ?? latest(time, isHere);
    const origin = change ? folder : project.checkpoints.originOf(folder);
    if (origin !== folder) {
      // A fork's worktree began as a copy of another folder.
      const copiedBy = Math.min(time, history.stepsIn(folder)[0]?.start ?? time);
      change = latest(copiedBy, isSame) ?? latest(copiedBy, ({ step }) => step.folder === origin);
    }
    return change && { change, side: change.from === id ? "from" : "to" };
  }
}
