import { selectionSchema } from "@offshoot/session-format";
import { toolChoiceSchema } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { runtimeStateSchema } from "./agent.ts";
import { sessionInfoSchema } from "./compat/session-info.ts";
import { rowSchema } from "./rows.ts";
import { stepSchema } from "./sessions.ts";
import { diagnosticSchema, modelNameSchema, usageTotalsSchema } from "./stored.ts";

/** A place where branches part. Each option is an entry to give as `branch`. */
export const splitSchema = z.object({ row: z.number(), options: z.array(z.string()), chosen: z.number() });

/** The layout of one branch. */
export const transcriptSchema = z.object({
  info: sessionInfoSchema,
  model: modelNameSchema.nullable(),
  thinkingLevel: z.string(),
  /** Who ran the branch's last turn, and for a driver, with what choice. An `imported` turn ran in that agent's own terminal. */
  lastTurn: z.object({
    driver: z.string().optional(),
    imported: z.boolean().optional(),
    model: z.string().optional(),
    thinkingLevel: z.string().optional(),
  }),
  /** The model that pi would go on with. It differs from `model` after a driver's turn. */
  engineModel: modelNameSchema.nullable(),
  /** Absent if the session has never made a choice. */
  tools: toolChoiceSchema.optional(),
  hasFolder: z.boolean(),
  warnings: z.array(diagnosticSchema),
  /** In the file. An `entry_saved` event with a count up to this is already in here. */
  entryCount: z.number(),
  cursor: z.string().nullable(),
  /** Give this as `branch` to stay on this branch as it grows. Null if it has no messages. */
  branch: z.string().nullable(),
  /** The branch's last entry. It equals `cursor` when the agent is on this branch. */
  leafId: z.string().nullable(),
  branchCount: z.number(),
  rowCount: z.number(),
  pageSize: z.number(),
  /** The last entry of each page. Only the last page may be short. */
  pages: z.array(z.string()),
  /** The rows of the last page, and of the one before if that is short. */
  tail: z.array(rowSchema),
  /** The row of the `entry` that was asked for, if it is on this branch. */
  entryRow: z.number().optional(),
  /** If that `entry` is a note that only the model sees, and so has no row. It follows `row`, which is -1 at the start. */
  hiddenNote: z.object({ row: z.number(), source: z.string(), text: z.string() }).optional(),
  promptRows: z.array(z.number()),
  splits: z.array(splitSchema),
  labels: z.array(z.object({ row: z.number(), entryId: z.string(), label: z.string() })),
  selections: z.array(z.object({ row: z.number(), selections: z.array(selectionSchema) })),
  /** Sessions that were forked from this branch. The `row` is -1 for one that took no message. */
  forks: z.array(z.object({ row: z.number(), sessionId: z.string() })),
  /** For a fork: how many rows came from the parent, and the parent's entry at which they end. */
  inherited: z.object({ rows: z.number(), entryId: z.string().optional() }).optional(),
  /** How many prompts were waiting in the queue when its process stopped. */
  unsentCount: z.number(),
  /** While the session is loaded. */
  live: runtimeStateSchema.optional(),
});

export const branchSummarySchema = z.object({
  /** Its last message. */
  id: z.string(),
  /** Where to move the cursor, or to fork, to have all of it. */
  leafId: z.string(),
  /** The prompt with which it parts from its nearest neighbour, and that prompt's number. */
  asked: z.string(),
  turn: z.number(),
  /** Its last prompt, if that is another. */
  lastAsked: z.string().optional(),
  /** The last reply, which tells apart two tries at one prompt. */
  reply: z.object({ text: z.string(), model: z.string() }).optional(),
  /** The agent that ran its last turn, where that was recorded. */
  driver: z.string().optional(),
  turns: z.number(),
  time: z.number(),
  hasCursor: z.boolean(),
  /** Set on the point that the agent has gone back to, which is no branch until something is added there. */
  wentBack: z.boolean().optional(),
});

/** Steps of one session that follow each other, with no branch or fork leaving before the last. */
export const runSchema = z.object({
  key: z.string(),
  parentKey: z.string().nullable(),
  sessionId: z.string(),
  /** Whether its session leaves an ancestor's history here. One that has added nothing has a run with no steps. */
  opensSession: z.boolean(),
  stepCount: z.number(),
  steps: z.array(stepSchema),
  labels: z.array(z.string()),
  compacted: z.boolean(),
});

export const familyMapSchema = z.object({
  sessions: z.array(sessionInfoSchema),
  /** A run comes after its parent: the one that holds the history that it follows, in whichever session. */
  runs: z.array(runSchema),
  usage: usageTotalsSchema,
});

export type Split = z.infer<typeof splitSchema>;
export type Transcript = z.infer<typeof transcriptSchema>;
export type BranchSummary = z.infer<typeof branchSummarySchema>;
export type Run = z.infer<typeof runSchema>;
export type FamilyMap = z.infer<typeof familyMapSchema>;
