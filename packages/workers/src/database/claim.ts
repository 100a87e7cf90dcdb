// A worker's hold on one try of an attempt. A later try ends the hold, and from then on only its spending counts.
import { type AttemptEvent, BASELINE, type Order, orderSchema } from "@offshoot/experiments/internal";
import type { Parcel } from "@offshoot/sharing/internal";
import type { Job } from "pg-boss";
import * as z from "zod";
import { type Database, jsonOf, type Sql } from "./database.ts";
import { putPack } from "./parts.ts";
import { jobDataSchema, lockRace, release } from "./queues.ts";
import { IS_OUT_OF_MONEY, SCHEMA } from "./tables.ts";

const THIS_TRY = "(race, number, try) = ($1, $2, $3)";
/** A worker reports every second, so one that did so this lately is still at it. */
const ALIVE_SECONDS = 5;

/** All that a try has to say so far. */
export interface Report {
  cost: number;
  revision: number;
  /** Absent if they have not changed. */
  events?: [revision: number, event: AttemptEvent][];
}

const instructionsSchema = z.object({
  isHeld: z.boolean(),
  isStopped: z.boolean(),
  isOutOfMoney: z.boolean(),
});

export class Claim {
  readonly race: string;
  readonly order: Order;
  /** From 1. */
  readonly try: number;
  readonly #database: Database;
  readonly #job: Job<unknown>;

  private constructor(database: Database, job: Job<unknown>, race: string, order: Order, nth: number) {
    this.#database = database;
    this.#job = job;
    this.race = race;
    this.order = order;
    this.try = nth;
  }

  /** Undefined if the job's attempt is not to start, or is in good hands. */
  static take(database: Database, job: Job<unknown>): Promise<Claim | undefined> {
    const { boss } = database;
    return database.transaction(async (db) => {
      const { race, number } = jobDataSchema.parse(job.data);
      const locked = await lockRace(db, race);
      const [attempt] = await db.rows(
        z.object({ order: jsonOf(orderSchema), try: z.int(), isAlive: z.boolean().nullable() }),
        `SELECT given_order AS "order", try, seen > now() - interval '${ALIVE_SECONDS} seconds' AS "isAlive"
         FROM ${SCHEMA}.attempts LEFT JOIN ${SCHEMA}.tries USING (race, number, try)
         WHERE (race, number) = ($1, $2) AND state = 'queued'`,
        [race, number],
      );
      // After an outage of the database, pg-boss offers again the jobs of workers that have come through it.
      if (attempt?.isAlive) return void (await boss.fail(job.name, job, undefined, { db }));
      if (!attempt || locked?.isHalted) return void (await boss.deleteJob(job.name, job.id, { db }));
      await db.executeSql(
        `WITH taken AS (UPDATE ${SCHEMA}.attempts SET try = $3 WHERE (race, number) = ($1, $2))
         INSERT INTO ${SCHEMA}.tries (race, number, try) VALUES ($1, $2, $3)`,
        [race, number, attempt.try + 1],
      );
      return new Claim(database, job, race, { ...attempt.order, number }, attempt.try + 1);
    });
  }

  /** Says how the try stands, and learns whether it is to go on. */
  report(report: Report): Promise<z.infer<typeof instructionsSchema>> {
    return this.#database.use(async (sql) => {
      await this.#write(sql, report);
      const [instructions] = await sql.rows(
        instructionsSchema,
        `SELECT try = $3 AS "isHeld", stopped AS "isStopped", ${IS_OUT_OF_MONEY} AS "isOutOfMoney"
         FROM ${SCHEMA}.races JOIN ${SCHEMA}.attempts ON race = id WHERE (race, number) = ($1, $2)`,
        this.#key,
      );
      return instructions ?? { isHeld: false, isStopped: true, isOutOfMoney: false };
    });
  }

  /** Keeps pg-boss from giving the job to another worker. */
  async keepJob(): Promise<void> {
    await this.#database.use(() => this.#database.boss.touch(this.#job.name, this.#job));
  }

  /** Ends the attempt, and lets the next ones start. It can be repeated. Returns false if the hold had ended. */
  async finish(report: Report, isDone: boolean, result: Parcel | undefined): Promise<boolean> {
    const { boss } = this.#database;
    if (result) await this.#database.use((sql) => putPack(sql, this.race, result));
    return this.#database.transaction(async (db) => {
      await lockRace(db, this.race);
      await this.#write(db, report, { tip: result?.tip });
      const ending = `UPDATE ${SCHEMA}.attempts SET state = 'ended' WHERE ${THIS_TRY} RETURNING number`;
      if ((await db.executeSql(ending, this.#key)).rows.length === 0) return false;
      if (this.order.number === BASELINE && !isDone)
        await db.executeSql(`UPDATE ${SCHEMA}.races SET stopped = true WHERE id = $1`, [this.race]);
      await boss.deleteJob(this.#job.name, this.#job.id, { db });
      await release(boss, db, this.race);
      return true;
    });
  }

  /** Leaves the attempt to another worker, without the wait that a silent one costs. */
  giveUp(report: Report): Promise<void> {
    return this.#database.transaction(async (db) => {
      await this.#write(db, report, { isGone: true });
      await this.#database.boss.fail(this.#job.name, this.#job, undefined, { db });
    });
  }

  get #key(): unknown[] {
    return [this.race, this.order.number, this.try];
  }

  /** A statement that was given up on may still arrive, so an older report never replaces a newer. */
  async #write(
    sql: Sql,
    { cost, revision, events }: Report,
    more: { tip?: string; isGone?: boolean } = {},
  ): Promise<void> {
    await sql.executeSql(
      `UPDATE ${SCHEMA}.tries
       SET cost = $4, revision = $5, events = coalesce($6, events), tip = $7, seen = CASE WHEN NOT $8 THEN now() END
       WHERE ${THIS_TRY} AND revision <= $5`,
      [...this.#key, cost, revision, events && JSON.stringify(events), more.tip, more.isGone ?? false],
    );
  }
}
