// The runner that hands a batch to workers, and passes on what they say of it.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Batch,
  type Ending,
  endingFor,
  type Lab,
  type Posting,
  type Starter,
} from "@offshoot/experiments/internal";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { type ParcelLabel, Parcels, projectOf } from "@offshoot/sharing/internal";
import { isUnreachable } from "../database/database.ts";
import type { Postings, Progress, Standing } from "../database/postings.ts";
import { bringHome } from "./bring-home.ts";
import { packStart } from "./pack-start.ts";

const POLL_MS = 250;
/** What is wrong with a result itself. Any other failure to bring it home leaves it in the database, for a resume. */
const BAD_RESULT_CODES = [
  "UNSAFE_SESSION",
  "UNSUPPORTED_VERSION",
  "LIMIT_EXCEEDED",
  "INVALID_ENTRY",
  "FILES_CHANGED",
];

interface Parties {
  lab: Lab;
  postings: Postings;
  posting: Posting;
  batch: Batch;
  starter: Starter;
}

/** What has been passed on of one attempt. */
interface Heard extends Progress {
  lostCost: number;
  /** Kept back until its result is home. */
  ending?: Ending;
}

export class Following {
  readonly #parties: Parties;
  readonly #heard = new Map<number, Heard>();

  constructor(parties: Parties) {
    this.#parties = parties;
  }

  /** @param folder For git's objects on their way. */
  async run(folder: string): Promise<void> {
    const { lab, batch, posting, starter } = this.#parties;
    const parcels = new Parcels(lab.store, await projectOf(lab.store, batch.start.snapshot.root), folder);
    const first = await this.#post(parcels);
    while (first && !posting.leaving.aborted) {
      try {
        const next = await this.#poll(parcels, first);
        if (next === "is over") return;
        if (next === "has more") continue;
      } catch (error) {
        if (!isUnreachable(error) || starter.stopping.aborted) throw error;
        starter.explainWait(`${error.message} The race goes on once it answers.`);
      }
      await sleep(POLL_MS);
    }
  }

  /** Posts the batch, unless that has been done. Returns the parcel of its start, or undefined if the race was stopped first. */
  async #post(parcels: Parcels): Promise<ParcelLabel | undefined> {
    const { lab, postings, posting, batch, starter } = this.#parties;
    const posted = await postings.find(posting.id);
    if (posted) {
      await postings.noteFollowed(posting.id);
      if (!(await parcels.has(posted))) await parcels.take(await postings.parcel(posting.id, posted));
      return posted;
    }
    if (starter.stopping.aborted || batch.orders.length === 0) return undefined;
    starter.explainWait("The files are being sent to the workers' database.");
    const { sessionId, tip, pack } = await packStart(lab, parcels, batch.start, posting);
    if (starter.stopping.aborted) return undefined;
    await postings.post(posting.id, batch, posting.budget, { sessionId, tip, pack });
    return { sessionId, tip };
  }

  /** Reads the race once, and brings home one result, so that the board moves between them. */
  async #poll(parcels: Parcels, first: ParcelLabel): Promise<"is over" | "has more" | "waits"> {
    const { postings, posting, starter } = this.#parties;
    if (starter.stopping.aborted) await postings.stop(posting.id);
    const standings = await postings.standings(posting.id, [...this.#heard.values()]);
    if (standings.length === 0)
      throw new OffshootError(
        "NOT_FOUND",
        "The workers' database no longer has this race. Resume it to run the rest.",
      );
    for (const standing of standings) this.#passOn(standing);
    starter.explainWait(whyNothingMoves(standings));

    for (const { number, state, tip } of standings) {
      const heard = this.#heard.get(number);
      if (state !== "ended" || !heard?.ending) continue;
      const failure = tip === null ? undefined : await this.#bringHome(parcels, first, number, tip);
      starter.emit(number, failure ?? heard.ending);
      heard.ending = undefined;
      return "has more";
    }
    const isOver = standings.every(
      ({ state, isHalted, isLive }) => state === "ended" || (isHalted && !isLive),
    );
    return isOver ? "is over" : "waits";
  }

  #passOn({ number, try: latest, lostCost, events }: Standing): void {
    const { batch, starter } = this.#parties;
    const before = this.#heard.get(number);
    const heard: Heard =
      before?.try === latest ? { ...before, lostCost } : { number, try: latest, revision: 0, lostCost };
    this.#heard.set(number, heard);
    if (latest > 1 && (before?.try !== latest || before.lostCost !== lostCost))
      starter.emit(number, { type: "lost", tries: latest - 1, cost: lostCost });
    // One that is not among the orders was brought home before a resume.
    const isOpen = batch.orders.some((order) => order.number === number);
    for (const [revision, event] of events ?? []) {
      if (revision <= heard.revision) continue;
      heard.revision = revision;
      // A fork is made here, and never taken on a worker's word.
      if (!isOpen || event.type === "forked" || event.type === "lost") continue;
      if (event.type === "ended") heard.ending = event;
      else starter.emit(number, event);
    }
  }

  /** Returns an ending only if the result is unusable. */
  async #bringHome(
    parcels: Parcels,
    first: ParcelLabel,
    number: number,
    tip: string,
  ): Promise<Ending | undefined> {
    const { lab, postings, posting, batch, starter } = this.#parties;
    const name = batch.orders.find((order) => order.number === number)?.turn?.name;
    if (name === undefined) return undefined;
    const result = await postings.parcel(posting.id, { ...first, tip });
    try {
      const { fork, warnings } = await bringHome(lab, parcels, { start: batch.start, name, first, result });
      starter.emit(number, { type: "forked", fork });
      for (const warning of warnings) starter.emit(number, { type: "warned", warning });
      return undefined;
    } catch (error) {
      if (error instanceof OffshootError && BAD_RESULT_CODES.includes(error.code)) return endingFor(error);
      throw error;
    }
  }
}

function whyNothingMoves(standings: readonly Standing[]): string | undefined {
  const queued = standings.filter(
    ({ state, isLive, isHalted }) => state === "queued" && !isLive && !isHalted,
  );
  const unstaffed = new Set(queued.flatMap(({ queue, hasWorkers }) => (hasWorkers ? [] : queue)));
  if (unstaffed.size > 0)
    return `No worker that has ${[...unstaffed].join(" or ")} is running. ${ADVICE.startWorker}.`;
  return queued.length > 0 && !standings.some(({ isLive }) => isLive) ? "No worker is free yet." : undefined;
}
