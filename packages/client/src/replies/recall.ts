// Replies that are short enough for a model to read.
import * as z from "zod";

/** Give this as `offset` for more. Absent on the last page. */
const nextOffset = z.number().optional();

export const sessionPageSchema = z.object({
  sessions: z.array(
    z.object({
      sessionId: z.string(),
      title: z.string(),
      modified: z.string(),
      messageCount: z.number(),
      forkOf: z.string().optional(),
    }),
  ),
  total: z.number(),
  nextOffset,
});

export const hitPageSchema = z.object({
  hits: z.array(
    z.object({
      sessionId: z.string(),
      title: z.string(),
      entryId: z.string(),
      role: z.string(),
      timestamp: z.string(),
      snippet: z.string(),
    }),
  ),
  nextOffset,
});

export const turnGistSchema = z.object({
  turn: z.number(),
  entryId: z.string(),
  prompt: z.string(),
  reply: z.string(),
});

export const turnPageSchema = z.object({ turns: z.array(turnGistSchema), total: z.number(), nextOffset });

export const turnTextSchema = z.object({ turn: z.number(), text: z.string(), nextOffset });

/** One branch of one session in a family. */
export const attemptSchema = z.object({
  sessionId: z.string(),
  title: z.string(),
  /** Its last entry. */
  entryId: z.string(),
  /** The prompt with which it goes its own way, and that prompt's number. */
  asked: z.string(),
  turn: z.number(),
  turns: z.number(),
  lastReply: z.string().optional(),
  modified: z.string(),
  /** `left` is a branch that its session has moved away from. */
  state: z.enum(["active", "left", "merged"]),
  /** A race's check, if one ran after its last turn. */
  check: z.object({ command: z.string(), passed: z.boolean() }).optional(),
});

export const attemptPageSchema = z.object({
  attempts: z.array(attemptSchema),
  total: z.number(),
  nextOffset,
});

export type TurnGist = z.infer<typeof turnGistSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
