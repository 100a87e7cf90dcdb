import * as z from "zod";

export const checkDataSchema = z.object({
  version: z.literal(1),
  command: z.string(),
  passed: z.boolean(),
  /** Files that the check itself made, from the project's root. */
  leftovers: z.array(z.string()),
});

export type CheckNote = Omit<z.infer<typeof checkDataSchema>, "version">;
