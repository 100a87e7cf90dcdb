import * as z from "zod";

/** A range of code highlighted on a prompt. Lines count from 1 and both ends are included. */
export const selectionSchema = z
  .object({
    path: z.string().min(1),
    startLine: z.int().min(1),
    endLine: z.int().min(1),
    /** The lines as the model was shown them. A prompt that is sent again with this does not read the file anew. */
    quote: z.string().optional(),
  })
  .refine((range) => range.startLine <= range.endLine, "startLine must not be after endLine");

export type Selection = z.infer<typeof selectionSchema>;

/** The `data` of a selections entry. Like a label it names its target, so it may stand anywhere after it. */
export const selectionsDataSchema = z.object({
  version: z.literal(1),
  targetId: z.string(),
  selections: z.array(selectionSchema),
});
