import * as z from "zod";
import { snapshotSchema } from "./checkpoint.ts";
import type { SessionEntry } from "./entries.ts";

export const MERGE_TYPE = "offshoot.merge";

const mergeDetailsSchema = z.object({
  version: z.literal(1),
  forkId: z.string(),
  /** How far the fork had got. */
  forkLeafId: z.string().nullable(),
  /** The fork's files, which are the base of its next merge. Absent where only its findings were merged. */
  theirs: snapshotSchema.optional(),
  /** The parent's files, just before and just after. */
  before: snapshotSchema.optional(),
  after: snapshotSchema.optional(),
  /** Set on the entry that takes a merge back: that merge's entry. */
  undoes: z.string().optional(),
  /** Its name in the operation log. */
  operationId: z.string().optional(),
});

/** A fork was merged here, or with `undoes`, a merge was taken back. */
export interface Merge extends Omit<z.infer<typeof mergeDetailsSchema>, "version"> {
  entryId: string;
  /** Milliseconds since 1970. */
  time: number;
}

/** Undefined for any other entry, and for a merge of a later version. */
export function mergeOf(entry: SessionEntry | undefined): Merge | undefined {
  if (entry?.type !== "custom_message" || entry.customType !== MERGE_TYPE) return undefined;
  const { data } = mergeDetailsSchema.safeParse(entry.details);
  if (!data) return undefined;
  const { version: _version, ...fields } = data;
  return { ...fields, entryId: entry.id, time: Date.parse(entry.timestamp) || 0 };
}

/** The fields of the `custom_message` entry that records a merge. */
export function mergeRecord(merge: Omit<Merge, "entryId" | "time">): {
  customType: string;
  details: unknown;
} {
  return { customType: MERGE_TYPE, details: { version: 1, ...merge } };
}
