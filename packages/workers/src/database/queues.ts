// An attempt is held until its race lets it start. It is then a job in the queue of its agent, until it has ended.
import { BASELINE } from "@offshoot/experiments/internal";
import type { PgBoss } from "pg-boss";
import * as z from "zod";
import type { Sql } from "./database.ts";
import { IS_OUT_OF_MONEY, KEPT_DAYS, SCHEMA, SILENCE_SECONDS } from "./tables.ts";

const DAY_SECONDS = 86_400;

export const jobDataSchema = z.object({ race: z.uuid(), number: z.int() });
const jobSchema = z.object({ queue: z.string(), job: z.string(), number: z.int() });

/** One for each agent, so that a worker takes only what it can run. */
export function queueOf(agent = "pi"): string {
  return agent.replace(/[^\w.-]/g, "_");
}

export async function createQueues(boss: PgBoss, names: Iterable<string>): Promise<void> {
  for (const name of new Set(names))
    await boss.createQueue(name, {
      heartbeatSeconds: SILENCE_SECONDS,
      expireInSeconds: DAY_SECONDS - 1,
      retentionSeconds: KEPT_DAYS * DAY_SECONDS,
      // The tries are counted in our own table, where running out of them can end the attempt.
      retryLimit: 1_000_000,
      retryDelay: 1,
    });
}

/** Every change to a race's attempts takes this lock first. Undefined if the race is gone. */
export async function lockRace(sql: Sql, race: string): Promise<{ isHalted: boolean } | undefined> {
  const [found] = await sql.rows(
    z.object({ isHalted: z.boolean() }),
    `SELECT stopped OR ${IS_OUT_OF_MONEY} AS "isHalted" FROM ${SCHEMA}.races WHERE id = $1 FOR NO KEY UPDATE`,
    [race],
  );
  return found;
}

/** Queues as many held attempts as the race's limits allow. While the baseline has not ended, that alone. */
export async function release(boss: PgBoss, sql: Sql, race: string): Promise<void> {
  const released = await sql.rows(
    jobSchema,
    `WITH own AS (SELECT number, state FROM ${SCHEMA}.attempts WHERE race = $1)
     UPDATE ${SCHEMA}.attempts SET state = 'queued' WHERE race = $1 AND number IN (
       SELECT number FROM own
       WHERE state = 'held'
         AND (number = ${BASELINE} OR NOT EXISTS (SELECT FROM own WHERE number = ${BASELINE} AND state <> 'ended'))
       ORDER BY number
       LIMIT (
         SELECT CASE WHEN stopped OR ${IS_OUT_OF_MONEY} THEN 0
                ELSE greatest(0, concurrency - (SELECT count(*) FROM own WHERE state = 'queued')) END
         FROM ${SCHEMA}.races WHERE id = $1))
     RETURNING queue, job, number`,
    [race],
  );
  // Among the jobs of one moment, the lower number goes first.
  for (const { queue, job, number } of released)
    await boss.send(queue, { race, number }, { id: job, priority: -number, db: sql });
}

/** Removes a race with all that belongs to it. A worker that still has one of its attempts stops that. */
export async function removeRace(boss: PgBoss, sql: Sql, race: string): Promise<void> {
  await lockRace(sql, race);
  const queued = `SELECT queue, job, number FROM ${SCHEMA}.attempts WHERE race = $1 AND state = 'queued'`;
  for (const { queue, job } of await sql.rows(jobSchema, queued, [race]))
    await boss.deleteJob(queue, job, { db: sql });
  await sql.executeSql(`DELETE FROM ${SCHEMA}.races WHERE id = $1`, [race]);
}
