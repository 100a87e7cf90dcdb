// Fields that many operations take.
import * as z from "zod";

export const sessionIdSchema = z
  .string()
  .regex(/^(?!.*\.jsonl$)\w[\w.-]{0,199}$/, "A session is named by its id here, never by a path");

export const noInput = z.object({});
export const ofSession = z.object({ sessionId: sessionIdSchema });
export const ofEntry = ofSession.extend({ entryId: z.string() });

export const text = z.string().optional();
export const option = z.boolean().optional();

/** An option that may come in a query, as text. */
export const flag = z.union([z.boolean(), z.stringbool()]).optional();

/** A whole number that may come in a query, as text. */
export function wholeNumber(least: number): z.ZodCoercedNumber<number> {
  return z.coerce.number<number>().int().min(least);
}

/** What a restore, a merge and an undo all take. */
export const planning = {
  dryRun: option,
  patches: option,
  acrossBranches: option,
  /** The `planId` of a dry run, to do only what that showed. */
  expectedPlanId: text,
};
