import { toolNameSchema } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import {
  historySchema,
  loadedStateSchema,
  modelListSchema,
  runningSessionsSchema,
  searchResultsSchema,
  sessionDetailSchema,
  sessionListSchema,
  startedSessionSchema,
} from "../../replies/compat/pi-web.ts";
import { okSchema } from "../../replies/plain.ts";
import type { Declarations } from "../declare.ts";
import { flag, noInput, ofEntry, ofSession, text, wholeNumber } from "../fields.ts";
import { TURNS } from "../turns.ts";

const page = ofSession.extend({
  leafId: text,
  tail: wholeNumber(1).max(100_000).default(50),
  deferThinking: flag,
  deferMedia: flag,
});

const newSession = TURNS.prompt.input
  .pick({ images: true, selections: true })
  .extend({
    cwd: z.string(),
    type: z.enum(["ensure_session", "prompt"]),
    message: text,
    provider: text,
    modelId: text,
    thinkingLevel: text,
    toolNames: z.array(toolNameSchema).optional(),
  })
  .refine(
    ({ provider, modelId }) => (provider === undefined) === (modelId === undefined),
    "provider and modelId must be provided together",
  );

/** The routes that pi-web has, in its shapes. */
export const PI_WEB = {
  list_sessions: {
    summary: "Every session, the most recently active first",
    route: "GET /api/sessions",
    input: noInput,
    output: sessionListSchema,
    readOnly: true,
  },
  search_sessions: {
    summary: "Search every branch of every session",
    route: "GET /api/sessions/search",
    input: z.object({
      q: z.string().max(1000).default(""),
      limit: wholeNumber(1).max(1000).default(20),
      /** Lets each word of three letters or more have any ending, unless it is in quotes. */
      prefixes: flag,
      /** Gives each hit its `place`, for which its session has to be opened. */
      places: flag,
      /** While much is being indexed, replies at once with the hits in the most recent sessions. */
      partial: flag,
    }),
    output: searchResultsSchema,
    readOnly: true,
  },
  get_session: {
    summary: "A session: its branches, its latest messages and its totals",
    route: "GET /api/sessions/:id",
    input: page.extend({ tree: z.literal("summary").optional() }),
    output: sessionDetailSchema,
    readOnly: true,
  },
  get_context: {
    summary: "A page of a branch's messages",
    route: "GET /api/sessions/:id/context",
    input: page.extend({ before: text }),
    output: z.object({ context: historySchema, tail: z.number(), before: z.string().nullable() }),
    readOnly: true,
  },
  get_thinking: {
    summary: "Thinking that was deferred",
    route: "GET /api/sessions/:id/entries/:entryId/thinking",
    input: ofEntry.extend({ blockIndex: wholeNumber(0) }),
    output: z.object({ thinking: z.string() }),
    readOnly: true,
  },
  get_session_state: {
    summary: "The session's state, if it is loaded",
    route: "GET /api/sessions/:id/state",
    input: ofSession,
    output: loadedStateSchema,
    readOnly: true,
  },
  rename_session: {
    summary: "Rename a session",
    route: "PATCH /api/sessions/:id",
    input: ofSession.extend({ name: z.string() }),
    output: okSchema,
    readOnly: false,
  },
  label_entry: {
    summary: "Label an entry; null clears it",
    route: "PUT /api/sessions/:id/labels/:entryId",
    input: ofEntry.extend({ label: z.string().nullable() }),
    output: okSchema,
    readOnly: false,
  },
  start_session: {
    summary: "Start a session in a folder",
    route: "POST /api/agent/new",
    input: newSession,
    output: startedSessionSchema,
    readOnly: false,
  },
  list_running: {
    summary: "The sessions that are busy",
    route: "GET /api/agent/running",
    input: noInput,
    output: runningSessionsSchema,
    readOnly: true,
  },
  get_agent: {
    summary: "The session's state, if it is loaded; the session need not exist",
    route: "GET /api/agent/:id",
    input: ofSession,
    output: loadedStateSchema,
    readOnly: true,
  },
  renew_lease: {
    summary: "Count the session's open event streams, which need no renewing",
    route: "POST /api/agent/:id/lease",
    input: ofSession,
    output: z.object({ success: z.literal(true), renewed: z.number() }),
    readOnly: true,
  },
  list_models: {
    summary: "The models that are set up for a folder: pi's, or the named driver's",
    route: "GET /api/models",
    input: z.object({ cwd: z.string(), driver: text }),
    output: modelListSchema,
    readOnly: true,
  },
} satisfies Declarations;
