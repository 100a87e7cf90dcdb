// What a keeper and its starter say to each other.
import * as z from "zod";

const texts = z.array(z.string());

export const policySchema = z.object({
  hosts: texts,
  hidden: texts,
  /** Within what is hidden. */
  readable: texts,
  writable: texts,
  /** Within what is writable. The folders above these cannot be moved either. */
  frozen: texts,
  programs: z.object({ bwrap: z.string(), socat: z.string(), rg: z.string(), bash: z.string() }),
});

export type Policy = z.infer<typeof policySchema>;

export const reportSchema = z.discriminatedUnion("type", [
  /** `launcher` is a shell command, which runs the script in `SCRIPT_VARIABLE` under the policy. */
  z.object({ type: z.literal("ready"), launcher: z.string() }),
  z.object({ type: z.literal("failed"), reason: z.string() }),
  z.object({ type: z.literal("refused"), host: z.string() }),
]);

export type Report = z.infer<typeof reportSchema>;

export const SCRIPT_VARIABLE = "OFFSHOOT_CONFINED";
