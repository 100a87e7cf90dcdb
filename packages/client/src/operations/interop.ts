import { positionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { setUpProgressSchema } from "../replies/files.ts";
import {
  exportedSchema,
  exportFormatSchema,
  followingSchema,
  handoffAgentSchema,
  handoffSchema,
  importProgressSchema,
  importResultSchema,
  importSourcesSchema,
} from "../replies/interop.ts";
import type { Declarations } from "./declare.ts";
import { noInput, ofSession, option, text } from "./fields.ts";

const upload = z.object({ name: z.string().max(255), base64: z.string() });

/** Other agents' transcripts in, and branches out. */
export const INTEROP = {
  find_imports: {
    summary: "The stores of Claude Code and Codex on the server's machine",
    route: "GET /api/import",
    input: noInput,
    output: importSourcesSchema,
    readOnly: true,
  },
  import: {
    summary: "Import all that is in those stores, or the files that are sent",
    route: "POST /api/import",
    input: z
      .object({ all: z.literal(true).optional(), files: z.array(upload).min(1).optional() })
      .refine(({ all, files }) => Boolean(all) !== Boolean(files), "Give either all or files"),
    progress: importProgressSchema,
    output: importResultSchema,
    readOnly: false,
  },
  set_following: {
    summary: "Turn on or off the following of those stores, which shows their sessions as they grow",
    route: "POST /api/import/following",
    input: followingSchema,
    output: followingSchema,
    readOnly: false,
  },
  export: {
    summary: "One branch as text, with a report of what was masked",
    route: "POST /api/sessions/:id/export",
    input: ofSession.extend({ format: exportFormatSchema.default("html"), leafId: text, mask: option }),
    output: exportedSchema,
    readOnly: true,
  },
  handoff: {
    summary: "Make a branch into a session of Claude Code's, Codex's or pi's own",
    route: "POST /api/sessions/:id/handoff",
    input: ofSession.extend({
      agent: handoffAgentSchema,
      entryId: text,
      position: positionSchema.optional(),
      name: text,
      cwd: text,
      worktree: option,
      /** In place of the usual set-up command of a worktree. */
      setup: text,
      maxTokens: z.int().optional(),
    }),
    progress: setUpProgressSchema,
    output: handoffSchema,
    readOnly: false,
  },
} satisfies Declarations;
