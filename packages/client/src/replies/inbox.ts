import * as z from "zod";

const stateSchema = z.enum(["waiting", "failed", "finished", "running", "stopped"]);

export const inboxItemSchema = z.object({
  /** The session's id, or the race's. */
  id: z.string(),
  kind: z.enum(["session", "race"]),
  /** For a race, its parent. Null while another agent's session has not been imported. */
  sessionId: z.string().nullable(),
  title: z.string(),
  cwd: z.string(),
  /** Null for a race, whose runs have their own. */
  agent: z.string().nullable(),
  state: stateSchema,
  /** When it came to be in that state. */
  since: z.string(),
  /** The question that waits, the start of the last reply, or why it failed. */
  detail: z.string(),
  /** True if another program runs the turn, so that a question has to be answered there. */
  isElsewhere: z.boolean(),
  runs: z.array(
    z.object({
      number: z.number(),
      sessionId: z.string().nullable(),
      agent: z.string(),
      state: stateSchema,
      detail: z.string(),
    }),
  ),
});

export type InboxItem = z.infer<typeof inboxItemSchema>;
