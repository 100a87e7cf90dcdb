import * as z from "zod";
import {
  attemptPageSchema,
  hitPageSchema,
  sessionPageSchema,
  turnPageSchema,
  turnTextSchema,
} from "../replies/recall.ts";
import type { Declarations } from "./declare.ts";
import { ofSession, text, wholeNumber } from "./fields.ts";

/** Each page of hits repeats the search, so the pages have an end. */
export const LAST_HIT_OFFSET = 1000;

const offset = wholeNumber(0).default(0).describe("The nextOffset of the last page");
const ofProject = z.object({ cwd: text, offset });

/** What was said and tried before, in pages that suit a model. With `cwd`, only in that folder's project. */
export const RECALL = {
  recent_sessions: {
    summary: "Past sessions with coding agents, the most recently active first",
    route: "GET /api/recall/sessions",
    input: ofProject,
    output: sessionPageSchema,
    readOnly: true,
    forAgents: true,
  },
  search_history: {
    summary:
      "Search all that was said and done in past sessions, on abandoned branches too. Give a hit's entryId to read_turn",
    route: "GET /api/recall/search",
    input: ofProject.extend({
      offset: wholeNumber(0).max(LAST_HIT_OFFSET).default(0).describe("The nextOffset of the last page"),
      query: z.string().max(1000).describe('Words that must all occur. "A phrase" and a prefix* work too'),
    }),
    output: hitPageSchema,
    readOnly: true,
    forAgents: true,
  },
  list_turns: {
    summary: "The turns of one branch of a session, each with the start of its prompt and of its last reply",
    route: "GET /api/sessions/:id/turns",
    input: ofSession.extend({
      entryId: text.describe("Any entry of the branch; by default the active branch"),
      offset,
    }),
    output: turnPageSchema,
    readOnly: true,
    forAgents: true,
  },
  read_turn: {
    summary: "One turn as text: its prompt, replies, tool calls and the start of each result",
    route: "GET /api/sessions/:id/turn",
    input: ofSession.extend({
      entryId: z.string().describe("Any entry of the turn, a label, or @N for the Nth prompt"),
      offset,
    }),
    output: turnTextSchema,
    readOnly: true,
    forAgents: true,
  },
  list_attempts: {
    summary:
      "What was already tried: every branch, fork and race run related to a session, with how each ended. Ask before trying another approach",
    route: "GET /api/sessions/:id/attempts",
    input: ofSession.extend({ offset }),
    output: attemptPageSchema,
    readOnly: true,
    forAgents: true,
  },
} satisfies Declarations;
