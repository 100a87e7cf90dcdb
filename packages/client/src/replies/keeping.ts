import * as z from "zod";

/** `number` is null for the fork of an attempt that was cut short, and begun again in another. */
const otherRun = z.object({ number: z.number().nullable(), sessionId: z.string(), title: z.string() });

export const keptRunSchema = z.object({
  raceId: z.string(),
  dryRun: z.boolean(),
  kept: z.object({ number: z.number(), sessionId: z.string() }),
  cleared: z.array(
    otherRun.extend({
      worktree: z.string().nullable(),
      branch: z.string().nullable(),
      /** What goes with it beyond the race's own work, as phrases. An undo brings these back too. */
      holds: z.array(z.string()),
    }),
  ),
  spared: z.array(otherRun.extend({ reason: z.string() })),
  operationId: z.string().optional(),
});

export type KeptRun = z.infer<typeof keptRunSchema>;
