// A parcel's bytes in the database, in parts that are small enough for one statement each.
import * as z from "zod";
import type { Sql } from "./database.ts";
import { SCHEMA } from "./tables.ts";

const PART_BYTES = 2 * 2 ** 20;
const MOST_PARTS = 512;

export const tipSchema = z.string().regex(/^[0-9a-f]{40}$/);

/** It can be repeated, and does nothing for a race that is gone. */
export async function putPack(
  sql: Sql,
  race: string,
  { tip, pack }: { tip: string; pack: Buffer },
): Promise<void> {
  for (let place = 0; place * PART_BYTES < pack.length; place++)
    await sql.executeSql(
      `INSERT INTO ${SCHEMA}.parts SELECT id, $2, $3, $4 FROM ${SCHEMA}.races WHERE id = $1 ON CONFLICT DO NOTHING`,
      [race, tip, place, pack.subarray(place * PART_BYTES, (place + 1) * PART_BYTES)],
    );
}

export async function getPack(sql: Sql, race: string, tip: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  while (parts.length < MOST_PARTS) {
    const [part] = await sql.rows(
      z.object({ bytes: z.instanceof(Buffer) }),
      `SELECT substring(bytes FOR ${PART_BYTES}) AS bytes FROM ${SCHEMA}.parts WHERE race = $1 AND tip = $2 AND place = $3`,
      [race, tip, parts.length],
    );
    if (part) parts.push(part.bytes);
    if (part?.bytes.length !== PART_BYTES) break;
  }
  return Buffer.concat(parts);
}
