import * as z from "zod";

/** A range of code highlighted on a prompt. Lines count from 1 and both ends are included. */
export const selectionSchema = z
  .object({ path: z.string().min(1), startLine: z.int().min(1), endLine: z.int().min(1) })
  .refine((range) => range.startLine <= range.endLine, "startLine must not be after endLine");

export type Selection = z.infer<typeof selectionSchema>;

export const SELECTIONS_TYPE = "offshoot.selections";

/** The `data` of a selections entry. Like a label it names its target, so it may stand anywhere after it. */
export const selectionsDataSchema = z.object({
  version: z.literal(1),
  targetId: z.string(),
  selections: z.array(selectionSchema),
});

/** The fields of the `custom` entry that records the selections on a prompt. */
export function selectionsRecord(
  targetId: string,
  selections: Selection[],
): { customType: string; data: unknown } {
  return { customType: SELECTIONS_TYPE, data: { version: 1, targetId, selections } };
}
