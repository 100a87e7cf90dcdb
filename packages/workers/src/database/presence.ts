// Which workers are running, so that a race can say when none could take its attempts.
import type { Sql } from "./database.ts";
import { SCHEMA } from "./tables.ts";

export async function notePresent(sql: Sql, workerId: string, queues: readonly string[]): Promise<void> {
  await sql.executeSql(
    `INSERT INTO ${SCHEMA}.workers VALUES ($1, $2, now()) ON CONFLICT (id) DO UPDATE SET seen = now()`,
    [workerId, queues],
  );
}

export async function noteGone(sql: Sql, workerId: string): Promise<void> {
  await sql.executeSql(`DELETE FROM ${SCHEMA}.workers WHERE id = $1`, [workerId]);
}

/** Forgets the workers that ended long ago without saying so. */
export async function forgetLost(sql: Sql): Promise<void> {
  await sql.executeSql(`DELETE FROM ${SCHEMA}.workers WHERE seen < now() - interval '1 hour'`);
}
