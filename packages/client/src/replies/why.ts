import * as z from "zod";

const confidence = z
  .enum(["sure", "likely", "unsure", "none"])
  .describe("A turn is credited only if sure or likely; none says that no recorded turn wrote it");
const person = z.object({ name: z.string(), email: z.string() });
const commit = z.object({ id: z.string(), subject: z.string(), author: person });

export const whyTurnSchema = z.object({
  sessionId: z.string(),
  entryId: z.string(),
  number: z.number(),
  prompt: z.string(),
  sessionTitle: z.string(),
  agent: z.string(),
  model: z.string().nullable(),
  author: person.nullable(),
  time: z.string(),
  hasFiles: z.boolean(),
  forkCommand: z.string(),
  lines: z.number(),
  removedLines: z.number(),
});

export const whyBlockSchema = z.object({
  path: z.string(),
  startLine: z.number(),
  lines: z.array(z.string()),
  confidence,
  reason: z.enum([
    "written",
    "reformatted",
    "command",
    "matched",
    "slight",
    "tool-calls",
    "not-in-calls",
    "brought-in",
    "put-back",
    "overlap",
    "fragment",
    "rivals",
    "common",
    "unreadable",
    "outside",
    "pulled",
    "earlier",
  ]),
  explanation: z.string(),
  turn: z.number().nullable().describe("The turn that is credited, by its place in turns"),
  candidates: z.array(z.number()).describe("Where it is unsure, the turns that may have written them"),
  commit: commit.nullable(),
});

export const whySchema = z.object({
  sessionId: z.string().nullable(),
  entryId: z.string().nullable(),
  prompt: z.string().nullable(),
  agent: z.string().nullable(),
  model: z.string().nullable(),
  author: person.nullable(),
  forkCommand: z.string().nullable(),
  confidence,
  path: z.string().nullable(),
  line: z.number().nullable(),
  commit: commit.extend({ sessionIds: z.array(z.string()) }).nullable(),
  turns: z.array(whyTurnSchema),
  blocks: z.array(whyBlockSchema),
  warnings: z.array(z.string()),
});

export const whyProgressSchema = z.object({ done: z.number(), total: z.number() });

export type Why = z.infer<typeof whySchema>;
export type WhyBlock = z.infer<typeof whyBlockSchema>;
export type WhyTurn = z.infer<typeof whyTurnSchema>;
