import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { BASELINE, requireSandbox } from "@offshoot/experiments/internal";
import { Masker } from "@offshoot/interop/internal";
import { agentsOf, type Engine } from "@offshoot/runtime";
import { validate } from "@offshoot/session-format/internal/shared";
import { SessionStore } from "@offshoot/session-manager";
import type { Job } from "pg-boss";
import * as z from "zod";
import { Claim } from "../database/claim.ts";
import { Database } from "../database/database.ts";
import { Postings } from "../database/postings.ts";
import { forgetLost, noteGone, notePresent } from "../database/presence.ts";
import { createQueues, queueOf } from "../database/queues.ts";
import { AttemptTry, type Workplace } from "./attempt-try.ts";
import { RaceCopies } from "./race-copies.ts";

const POLL_MS = 1000;
const PRESENCE_MS = 5000;
const SWEEP_MS = 3_600_000;

export interface WorkerOptions {
  /** The URL of a PostgreSQL database. Whoever can write to it runs commands on this machine. */
  database: string;
  /** Its agents that are installed say which attempts this worker takes. */
  engine: Engine;
  /** How many attempts run at once. By default, 4. */
  concurrency?: number;
  /** False runs attempts with all of this user's rights, unless their race asks for a sandbox. */
  sandbox?: boolean;
  /** What a sandbox may reach, besides the hosts in this machine's settings. A race cannot add to them. */
  allowedHosts?: string[];
  /** Shown beside its runs. By default, the machine's name. */
  name?: string;
  /** Offshoot's folder on this machine, if it is not the usual one. */
  home?: string;
  /** Ends the worker. Its attempts go to others. */
  signal: AbortSignal;
  /** A line for its log. */
  onNote?(note: string): void;
}

const optionsSchema = z.object({
  concurrency: z.int().min(1).max(100).default(4),
  sandbox: z.boolean().default(true),
  allowedHosts: z.array(z.string().min(1)).default([]),
  name: z.string().min(1).max(100).default(hostname),
});

/** Runs races' attempts until its signal aborts. It throws only at the start: later, it waits for a database that is away. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { engine, signal, onNote = () => undefined } = options;
  const { concurrency, sandbox, allowedHosts, name } = validate(
    optionsSchema,
    options,
    "The options are not valid.",
  );
  const store = new SessionStore({ home: options.home });
  const agents = agentsOf(engine).flatMap((agent) => (agent.isInstalled ? agent.name : []));
  if (sandbox)
    for (const note of await requireSandbox({ store, engine }, { allowedHosts }, agents)) onNote(note);

  await using database = await Database.open(options.database);
  const id = randomUUID();
  await using copies = new RaceCopies(new Postings(database), engine, store.home, id);
  await copies.clearAfterOthers();
  const masker = new Masker(store.home);
  await masker.finishLearning();
  const closing = AbortSignal.any([signal]);
  setMaxListeners(0, closing);
  const workplace: Workplace = {
    name,
    home: store.home,
    copies,
    sandboxFor: (task) => (sandbox || task.sandbox ? { allowedHosts } : undefined),
    mask: (text) => masker.maskText(text),
    closing,
  };
  const queues = agents.length > 0 ? agents.map(queueOf) : [queueOf()];
  await database.use(() => createQueues(database.boss, queues));
  const confinement = sandbox ? "each in a sandbox" : "with no sandbox";
  onNote(
    `Taking attempts for ${queues.join(", ")} from ${database.name}, up to ${concurrency} at once, ${confinement}.`,
  );
  await new Worker({ id, database, workplace, queues, concurrency, onNote }).run();
}

interface WorkerParts {
  id: string;
  database: Database;
  workplace: Workplace;
  queues: string[];
  concurrency: number;
  onNote(note: string): void;
}

class Worker {
  readonly #parts: WorkerParts;
  readonly #running = new Set<Promise<void>>();
  #trouble: string | undefined;
  #presentAt = Number.NEGATIVE_INFINITY;
  #sweptAt = Number.NEGATIVE_INFINITY;

  constructor(parts: WorkerParts) {
    this.#parts = parts;
  }

  async run(): Promise<void> {
    const { id, database, workplace } = this.#parts;
    while (!workplace.closing.aborted) {
      await this.#round().then(
        () => this.#noteTrouble(undefined),
        (error) => this.#noteTrouble(Object(error).message),
      );
      const paused = new AbortController();
      const signal = AbortSignal.any([workplace.closing, paused.signal]);
      await Promise.race([sleep(POLL_MS, undefined, { signal }).catch(() => undefined), ...this.#running]);
      paused.abort();
    }
    await Promise.all(this.#running);
    await database.use((sql) => noteGone(sql, id)).catch(() => undefined);
  }

  async #round(): Promise<void> {
    const { database, queues, concurrency } = this.#parts;
    await this.#keepHouse();
    // In turn, so that no agent's attempts wait for all of another's.
    queues.push(...queues.splice(0, 1));
    for (const queue of queues) {
      const batchSize = concurrency - this.#running.size;
      const jobs = batchSize > 0 ? await database.use(() => database.boss.fetch(queue, { batchSize })) : [];
      for (const job of jobs) {
        const running = this.#work(job).finally(() => this.#running.delete(running));
        this.#running.add(running);
      }
    }
  }

  async #keepHouse(): Promise<void> {
    const { id, database, workplace, queues } = this.#parts;
    const now = performance.now();
    if (now - this.#presentAt < PRESENCE_MS) return;
    await database.use((sql) => notePresent(sql, id, queues));
    this.#presentAt = now;
    await workplace.copies.prune();
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    await database.use(forgetLost);
    await new Postings(database).removeAbandoned();
  }

  /** Never rejects. A job that it drops is offered again once its heartbeat is missed. */
  async #work(job: Job<unknown>): Promise<void> {
    const { database, workplace, onNote } = this.#parts;
    try {
      const claim = await Claim.take(database, job);
      if (!claim) return;
      const { number } = claim.order;
      const what = `${number === BASELINE ? "The starting check" : `Run ${number}`} of ${claim.race.slice(0, 8)}`;
      onNote(`${what}: begun`);
      const ending = await new AttemptTry(workplace, claim).run();
      onNote(
        `${what}: ${ending ? [ending.state, ending.error].filter(Boolean).join(". ") : "left to another worker"}`,
      );
    } catch (error) {
      onNote(`An attempt was dropped. ${Object(error).message}`);
    }
  }

  #noteTrouble(trouble: string | undefined): void {
    if (Boolean(trouble) !== Boolean(this.#trouble))
      this.#parts.onNote(trouble ? `${trouble} Trying again each second.` : "The database answers again.");
    this.#trouble = trouble;
  }
}
