import * as z from "zod";
import { draftSchema, wholePromptSchema } from "../replies/drafts.ts";
import { rowSchema } from "../replies/rows.ts";
import { branchSummarySchema, familyMapSchema, runSchema, transcriptSchema } from "../replies/transcript.ts";
import type { Declarations } from "./declare.ts";
import { flag, ofEntry, ofSession, text, wholeNumber } from "./fields.ts";

/** A session as people read it. None of these loads it or moves its cursor. */
export const TRANSCRIPTS = {
  get_transcript: {
    summary: "The layout of one branch, and its last page",
    route: "GET /api/sessions/:id/transcript",
    input: ofSession.extend({ branch: text, entry: text }),
    output: transcriptSchema,
    readOnly: true,
  },
  list_rows: {
    summary: "The messages up to an entry, as people read them",
    route: "GET /api/sessions/:id/rows",
    input: ofSession.extend({ last: z.string(), count: wholeNumber(1).max(1000).default(40), whole: flag }),
    output: z.object({ rows: z.array(rowSchema) }),
    readOnly: true,
  },
  list_branches: {
    summary: "Each branch, with what was asked on it",
    route: "GET /api/sessions/:id/branches",
    input: ofSession,
    output: z.object({ branches: z.array(branchSummarySchema) }),
    readOnly: true,
  },
  get_map: {
    summary: "The family, with straight runs folded",
    route: "GET /api/sessions/:id/map",
    input: ofSession,
    output: familyMapSchema,
    readOnly: true,
  },
  get_run: {
    summary: "The straight run that a step is in, with all its steps",
    route: "GET /api/sessions/:id/entries/:entryId/run",
    input: ofEntry,
    output: runSchema,
    readOnly: true,
  },
  get_prompt: {
    summary: "The prompt of an entry's turn, to edit or send again",
    route: "GET /api/sessions/:id/entries/:entryId/prompt",
    input: ofEntry,
    output: draftSchema.extend({ entryId: z.string() }),
    readOnly: true,
  },
  take_unsent: {
    summary: "Take the prompts that were waiting in the queue when its process stopped",
    route: "DELETE /api/sessions/:id/unsent",
    input: ofSession,
    output: z.object({ prompts: z.array(wholePromptSchema) }),
    readOnly: false,
  },
} satisfies Declarations;
