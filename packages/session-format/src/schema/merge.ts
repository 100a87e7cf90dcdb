import * as z from "zod";
import { snapshotSchema } from "./checkpoint.ts";

export const mergeDetailsSchema = z.object({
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
