import { positionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { forkedSchema, navigatedSchema } from "../replies/drafts.ts";
import { setUpProgressSchema } from "../replies/files.ts";
import { nothingSchema } from "../replies/plain.ts";
import type { Declarations } from "./declare.ts";
import { ofEntry, ofSession, option, text } from "./fields.ts";

/** Forks, moves and names. Extensions may refuse a fork or a move. */
export const BRANCHING = {
  fork: {
    summary: "Start a new session from a point in this one",
    ordering: "switching",
    input: ofSession.extend({
      entryId: text,
      position: positionSchema.optional(),
      name: text,
      cwd: text,
      worktree: option,
      /** In place of the usual set-up command of a worktree. */
      setup: text,
    }),
    progress: setUpProgressSchema,
    output: forkedSchema,
    readOnly: false,
    forAgents: true,
  },
  fork_branch: {
    summary: "Fork at an entry, keeping that entry",
    ordering: "switching",
    input: ofEntry.extend({ name: text }),
    output: forkedSchema,
    readOnly: false,
  },
  clone: {
    summary: "Fork a whole branch; with static, make a copy of every branch that takes no prompts",
    ordering: "switching",
    input: ofSession.extend({ leafId: text, static: option }),
    output: forkedSchema,
    readOnly: false,
  },
  navigate_tree: {
    summary: "Move the cursor",
    ordering: "queued",
    input: ofSession.extend({
      targetId: z.string(),
      position: positionSchema.optional(),
      summarize: option,
      customInstructions: text,
    }),
    output: navigatedSchema,
    readOnly: false,
  },
  set_session_name: {
    summary: "Rename the session",
    ordering: "queued",
    input: ofSession.extend({ name: z.string() }),
    output: nothingSchema,
    readOnly: false,
    forAgents: true,
  },
  set_label: {
    summary: "Label an entry; no label clears it",
    ordering: "queued",
    input: ofEntry.extend({ label: z.string().nullish() }),
    output: nothingSchema,
    readOnly: false,
    forAgents: true,
  },
} satisfies Declarations;
