// Replies in the shapes of pi-web's HTTP API.
import * as z from "zod";
import { storeProblemSchema } from "../sessions.ts";
import { diagnosticSchema, modelNameSchema } from "../stored.ts";
import { branchNodeSchema, liveStateSchema, piModelSchema, sessionStatsSchema } from "./pi.ts";
import { sessionInfoSchema } from "./session-info.ts";

export const runningSessionsSchema = z.object({
  sessionListVersion: z.number(),
  runningSessionIds: z.array(z.string()),
  completionNotificationSuppressedSessionIds: z.array(z.string()),
});

export const sessionListSchema = runningSessionsSchema.extend({
  sessions: z.array(sessionInfoSchema),
  problems: z.array(storeProblemSchema),
});

export const searchResultsSchema = z.object({
  results: z.array(
    z.object({
      sessionId: z.string(),
      path: z.string(),
      title: z.string(),
      entryId: z.string(),
      role: z.string(),
      timestamp: z.string(),
      snippet: z.string(),
      /** The start and end of each match in the snippet. */
      matches: z.array(z.tuple([z.number(), z.number()])),
      /** The snippet, split around its first match. */
      before: z.string(),
      match: z.string(),
      after: z.string(),
      session: sessionInfoSchema,
      /** Absent for a session's name, which is in no turn. */
      place: z
        .object({
          /** What to show: the entry itself, or for a label, the entry that has it. */
          entryId: z.string(),
          turn: z.number(),
          /** In a session of several branches: the prompt with which the hit's branch parts from its neighbour. */
          branch: z.string().optional(),
          /** Whether it is on the branch that the agent is on. */
          isActive: z.boolean(),
        })
        .optional(),
    }),
  ),
  truncated: z.boolean(),
  /** Present if only the most recent sessions were searched, which happens only when it was asked for. */
  partial: z.literal(true).optional(),
});

/** A page of a branch's messages, with what was compacted. */
export const historySchema = z.object({
  messages: z.array(z.record(z.string(), z.unknown())),
  /** `messages[i]` comes from `entryIds[i]`. */
  entryIds: z.array(z.string()),
  oldestEntryId: z.string().nullable(),
  hasMore: z.boolean(),
  model: modelNameSchema.nullable(),
  thinkingLevel: z.string(),
});

export const sessionDetailSchema = z.object({
  sessionId: z.string(),
  filePath: z.string(),
  info: sessionInfoSchema,
  leafId: z.string().nullable(),
  tree: z.array(branchNodeSchema),
  treeFormat: z.literal("summary").optional(),
  snapshotRevision: z.string(),
  context: historySchema,
  stats: sessionStatsSchema,
  totalActiveMs: z.number(),
  warnings: z.array(diagnosticSchema),
});

export const loadedStateSchema = z.object({
  /** As in pi-web, this means loaded, not busy. */
  running: z.boolean(),
  state: liveStateSchema.optional(),
});

export const startedSessionSchema = z.object({
  success: z.literal(true),
  sessionId: z.string(),
  data: z.null(),
  model: modelNameSchema.nullable(),
  thinkingLevel: z.string(),
});

/** Its tables are keyed by `provider:modelId`. */
export const modelListSchema = z.object({
  modelList: z.array(piModelSchema),
  defaultModel: modelNameSchema.nullable(),
  defaultThinkingLevel: z.string(),
  models: z.record(z.string(), z.string()),
  thinkingLevels: z.record(z.string(), z.array(z.string())),
  thinkingLevelMaps: z.record(z.string(), z.unknown()),
  thinkingLevelPins: z.record(z.string(), z.unknown()),
});

export type RunningSessions = z.infer<typeof runningSessionsSchema>;
export type SessionsReply = z.infer<typeof sessionListSchema>;
export type SearchReply = z.infer<typeof searchResultsSchema>;
export type History = z.infer<typeof historySchema>;
export type LoadedState = z.infer<typeof loadedStateSchema>;
export type ModelsReply = z.infer<typeof modelListSchema>;
