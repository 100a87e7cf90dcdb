import * as z from "zod";
import { contextUsageSchema, queueModeSchema, queueSchema } from "../../replies/agent.ts";
import {
  branchNodeSchema,
  currentModelSchema,
  liveStateSchema,
  piModelSchema,
  sessionStatsSchema,
  slashCommandSchema,
} from "../../replies/compat/pi.ts";
import { nothingSchema } from "../../replies/plain.ts";
import { entrySchema, messageSchema, modelNameSchema } from "../../replies/stored.ts";
import type { Declarations } from "../declare.ts";
import { ofSession, text } from "../fields.ts";

const queueMode = ofSession.extend({ mode: queueModeSchema });
const toggle = ofSession.extend({ enabled: z.boolean() });
const leafId = z.string().nullable();

/** The rest of pi's RPC commands, in pi's shapes. */
export const PI = {
  abort_retry: {
    summary: "Stop waiting to try a failed request again",
    ordering: "urgent",
    input: ofSession,
    output: nothingSchema,
    readOnly: false,
  },
  clear_queue: {
    summary: "Empty the queue, and give back its texts",
    ordering: "urgent",
    input: ofSession,
    output: queueSchema,
    readOnly: false,
  },
  set_model: {
    summary: "Choose the model",
    ordering: "queued",
    input: ofSession.extend(modelNameSchema.shape),
    output: currentModelSchema,
    readOnly: false,
  },
  cycle_model: {
    summary: "Go on to the next model; null if there is no other",
    ordering: "queued",
    input: ofSession,
    output: z
      .object({ model: currentModelSchema, thinkingLevel: z.string(), isScoped: z.boolean() })
      .nullable(),
    readOnly: false,
  },
  set_thinking_level: {
    summary: "Choose the thinking level",
    ordering: "queued",
    input: ofSession.extend({ level: z.string() }),
    output: nothingSchema,
    readOnly: false,
  },
  cycle_thinking_level: {
    summary: "Go on to the next thinking level; null if there is no other",
    ordering: "queued",
    input: ofSession,
    output: z.object({ level: z.string() }).nullable(),
    readOnly: false,
  },
  set_steering_mode: {
    summary: "Change pi's setting for how many steering prompts go at once",
    ordering: "queued",
    input: queueMode,
    output: nothingSchema,
    readOnly: false,
  },
  set_follow_up_mode: {
    summary: "Change pi's setting for how many follow-ups go at once",
    ordering: "queued",
    input: queueMode,
    output: nothingSchema,
    readOnly: false,
  },
  set_auto_compaction: {
    summary: "Change pi's setting for compacting by itself",
    ordering: "queued",
    input: toggle,
    output: nothingSchema,
    readOnly: false,
  },
  set_auto_retry: {
    summary: "Change pi's setting for trying a failed request again",
    ordering: "queued",
    input: toggle,
    output: nothingSchema,
    readOnly: false,
  },
  get_state: {
    summary: "The session's state",
    ordering: "urgent",
    input: ofSession,
    output: liveStateSchema,
    readOnly: true,
  },
  get_available_models: {
    summary: "The models that are set up",
    ordering: "queued",
    input: ofSession,
    output: z.object({ models: z.array(piModelSchema) }),
    readOnly: true,
  },
  get_available_thinking_levels: {
    summary: "The model's thinking levels",
    ordering: "queued",
    input: ofSession,
    output: z.object({ levels: z.array(z.string()) }),
    readOnly: true,
  },
  get_commands: {
    summary: "The slash commands of extensions, templates and skills",
    ordering: "queued",
    input: ofSession,
    output: z.object({ commands: z.array(slashCommandSchema) }),
    readOnly: true,
  },
  get_messages: {
    summary: "What the model would be sent",
    ordering: "queued",
    input: ofSession,
    output: z.object({ messages: z.array(messageSchema) }),
    readOnly: true,
  },
  get_entries: {
    summary: "Every entry, or those written after one",
    ordering: "queued",
    input: ofSession.extend({ since: text }),
    output: z.object({ entries: z.array(entrySchema), leafId }),
    readOnly: true,
  },
  get_tree: {
    summary: "The roots, branch points and leaves",
    ordering: "queued",
    input: ofSession,
    output: z.object({ tree: z.array(branchNodeSchema), leafId }),
    readOnly: true,
  },
  get_fork_messages: {
    summary: "Every prompt, to choose where to fork",
    ordering: "queued",
    input: ofSession,
    output: z.object({ messages: z.array(z.object({ entryId: z.string(), text: z.string() })) }),
    readOnly: true,
  },
  get_last_assistant_text: {
    summary: "The text of the last reply",
    ordering: "queued",
    input: ofSession,
    output: z.object({ text: z.string().nullable() }),
    readOnly: true,
  },
  get_session_stats: {
    summary: "Counts of messages, tokens and cost",
    ordering: "queued",
    input: ofSession,
    output: sessionStatsSchema.extend({
      sessionId: z.string(),
      sessionFile: text,
      contextUsage: contextUsageSchema.optional(),
    }),
    readOnly: true,
  },
} satisfies Declarations;
