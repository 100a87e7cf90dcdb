// The lines of a journal.
import { closeSync, fstatSync, fsyncSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { bestEffort, look, makePrivateFolder } from "@offshoot/disk";
import { checkpointDataSchema } from "@offshoot/session-format/internal";
import * as z from "zod";

/** Far more than the longest record. */
const TAIL_BYTES = 64 * 1024;

const common = {
  version: z.literal(1),
  /** In milliseconds since 1970. */
  time: z.number(),
  turnId: z.string(),
  checkpoint: checkpointDataSchema.omit({ version: true, phase: true }),
};
const startSchema = z.object({
  ...common,
  kind: z.literal("start"),
  cause: z.enum(["prompt", "tool"]),
  cwd: z.string(),
  transcript: z.string().optional(),
});
const endSchema = z.object({ ...common, kind: z.literal("end") });
const recordSchema = z.discriminatedUnion("kind", [startSchema, endSchema]);

export type StartRecord = z.infer<typeof startSchema>;
export type JournalRecord = z.infer<typeof recordSchema>;

/** A line that a crash cut short costs only itself. */
export function parseRecords(text: string): { records: JournalRecord[]; hasNewerRecords: boolean } {
  const values = text.split("\n").map((line): unknown => line && bestEffort(() => JSON.parse(line)));
  return {
    records: values.flatMap((value) => (value ? (recordSchema.safeParse(value).data ?? []) : [])),
    hasNewerRecords: values.some((value) => Object(value).version > 1),
  };
}

/** Costs the same however long the journal is. */
export function lastRecord(path: string): JournalRecord | undefined {
  if (!look(path)) return undefined;
  const fd = openSync(path, "r");
  try {
    for (const line of tailOf(fd, TAIL_BYTES).split("\n").reverse()) {
      const [record] = parseRecords(line).records;
      if (record) return record;
    }
    return undefined;
  } finally {
    closeSync(fd);
  }
}

/** Never joins a torn last line. */
export function appendRecords(path: string, records: readonly JournalRecord[]): void {
  makePrivateFolder(dirname(path));
  const fd = openSync(path, "a+", 0o600);
  try {
    const lines = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    writeFileSync(fd, ["", "\n"].includes(tailOf(fd, 1)) ? lines : `\n${lines}`);
    // As in a session, all is on the disk by the end of its turn.
    if (records.some(({ kind }) => kind === "end")) fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

function tailOf(fd: number, most: number): string {
  const { size } = fstatSync(fd);
  const tail = Buffer.alloc(Math.min(size, most));
  return tail.toString("utf8", 0, readSync(fd, tail, 0, tail.length, size - tail.length));
}
