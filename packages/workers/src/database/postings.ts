// A race in the database, as the process that started it or follows it sees it.
import { randomUUID } from "node:crypto";
import { attemptEventSchema, type Batch, type Task, taskSchema } from "@offshoot/experiments/internal";
import type { Parcel, ParcelLabel } from "@offshoot/sharing/internal";
import * as z from "zod";
import { type Database, jsonOf } from "./database.ts";
import { getPack, putPack, tipSchema } from "./parts.ts";
import { createQueues, queueOf, release, removeRace } from "./queues.ts";
import { IS_OUT_OF_MONEY, isRecent, KEPT_DAYS, SCHEMA } from "./tables.ts";

const postedSchema = z.object({ task: jsonOf(taskSchema), sessionId: z.string(), tip: tipSchema });

const standingSchema = z.object({
  number: z.int(),
  queue: z.string(),
  state: z.enum(["held", "queued", "ended"]),
  /** From 1, or 0 if no worker has taken it. Only the latest try counts. */
  try: z.int(),
  /** What the earlier tries spent. */
  lostCost: z.number(),
  /** Whether a worker is at it now, and whether any is there that could be. */
  isLive: z.boolean(),
  hasWorkers: z.boolean(),
  /** Whether its race starts no more attempts. */
  isHalted: z.boolean(),
  /** Each with its revision. Null if the caller has them all. */
  events: jsonOf(z.array(z.tuple([z.int(), attemptEventSchema]))).nullable(),
  /** Of the parcel with its result. */
  tip: tipSchema.nullable(),
});

/** How one attempt stands. */
export type Standing = z.infer<typeof standingSchema>;

/** How far a caller has read an attempt's events. */
export interface Progress {
  number: number;
  try: number;
  revision: number;
}

export class Postings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** All of it is posted, or none. */
  async post(id: string, { task, orders, concurrency }: Batch, budget: number, start: Parcel): Promise<void> {
    const { boss } = this.#database;
    // The baseline goes to a worker that could run the first attempt.
    const first = orders.find(({ turn }) => turn)?.turn;
    const queues = orders.map(({ turn = first }) => queueOf(turn?.agent));
    await this.#database.use(() => createQueues(boss, queues));
    await this.#database.transaction(async (sql) => {
      await sql.executeSql(
        `INSERT INTO ${SCHEMA}.races (id, task, session_id, tip, concurrency, budget) VALUES ($1, $2, $3, $4, $5, $6)`,
        [id, JSON.stringify(task), start.sessionId, start.tip, concurrency, budget],
      );
      await putPack(sql, id, start);
      await sql.executeSql(
        `INSERT INTO ${SCHEMA}.attempts (race, number, queue, job, given_order)
         SELECT $1, * FROM unnest($2::integer[], $3::text[], $4::uuid[], $5::text[])`,
        [
          id,
          orders.map(({ number }) => number),
          queues,
          orders.map(() => randomUUID()),
          orders.map((order) => JSON.stringify(order)),
        ],
      );
      await release(boss, sql, id);
    });
  }

  /** What was posted, without its parcel's bytes. */
  async find(id: string): Promise<(ParcelLabel & { task: Task }) | undefined> {
    const text = `SELECT task, session_id AS "sessionId", tip FROM ${SCHEMA}.races WHERE id = $1`;
    return (await this.#database.use((sql) => sql.rows(postedSchema, text, [id])))[0];
  }

  /** Those of some races that are still there. */
  async existing(ids: readonly string[]): Promise<string[]> {
    const text = `SELECT id FROM ${SCHEMA}.races WHERE id = ANY($1)`;
    const found = await this.#database.use((sql) => sql.rows(z.object({ id: z.string() }), text, [ids]));
    return found.map(({ id }) => id);
  }

  async parcel(id: string, { sessionId, tip }: ParcelLabel): Promise<Parcel> {
    return { sessionId, tip, pack: await this.#database.use((sql) => getPack(sql, id, tip)) };
  }

  /** Every attempt, as of one moment. None if the race is gone. */
  standings(id: string, read: readonly Progress[]): Promise<Standing[]> {
    const known = read.map((each) => `${each.number} ${each.try} ${each.revision}`);
    return this.#database.use((sql) =>
      sql.rows(
        standingSchema,
        `WITH race AS MATERIALIZED (SELECT stopped OR ${IS_OUT_OF_MONEY} AS halted FROM ${SCHEMA}.races WHERE id = $1),
              staffed AS MATERIALIZED (SELECT DISTINCT unnest(queues) AS queue FROM ${SCHEMA}.workers WHERE ${isRecent("seen")})
         SELECT number, queue, state, try, tip, halted AS "isHalted",
           (SELECT coalesce(sum(cost), 0) FROM ${SCHEMA}.tries t WHERE (t.race, t.number) = (a.race, a.number) AND t.try < a.try) AS "lostCost",
           coalesce(state = 'queued' AND ${isRecent("seen")}, false) AS "isLive",
           queue IN (SELECT queue FROM staffed) AS "hasWorkers",
           CASE WHEN concat_ws(' ', number, try, revision) <> ALL($2) THEN events END AS events
         FROM race, ${SCHEMA}.attempts a LEFT JOIN ${SCHEMA}.tries USING (race, number, try)
         WHERE a.race = $1 ORDER BY number`,
        [id, known],
      ),
    );
  }

  async noteFollowed(id: string): Promise<void> {
    await this.#database.use((sql) =>
      sql.executeSql(`UPDATE ${SCHEMA}.races SET followed = now() WHERE id = $1`, [id]),
    );
  }

  async stop(id: string): Promise<void> {
    await this.#database.use((sql) =>
      sql.executeSql(`UPDATE ${SCHEMA}.races SET stopped = true WHERE id = $1`, [id]),
    );
  }

  remove(id: string): Promise<void> {
    return this.#database.transaction((sql) => removeRace(this.#database.boss, sql, id));
  }

  /** Removes the races that nobody has come back for. */
  async removeAbandoned(): Promise<void> {
    const text = `SELECT id FROM ${SCHEMA}.races WHERE followed < now() - interval '${KEPT_DAYS} days'`;
    const abandoned = await this.#database.use((sql) => sql.rows(z.object({ id: z.string() }), text));
    for (const { id } of abandoned) await this.remove(id);
  }
}
