import { positionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { fileChangeSchema, fileListSchema, worktreePreviewSchema } from "../replies/files.ts";
import { diffSchema, statusSchema } from "../replies/going-back.ts";
import type { Declarations } from "./declare.ts";
import { flag, ofEntry, ofSession, text } from "./fields.ts";

/** A session's working files. */
export const FILES = {
  list_files: {
    summary: "The files in the session's folder that git would not ignore",
    route: "GET /api/sessions/:id/files",
    input: ofSession,
    output: fileListSchema,
    readOnly: true,
  },
  read_file: {
    summary: "A text file in the session's folder",
    route: "GET /api/sessions/:id/file",
    input: ofSession.extend({ path: z.string().min(1) }),
    output: z.object({ lines: z.array(z.string()) }),
    readOnly: true,
  },
  list_changes: {
    summary: "The files changed by the turn that has this checkpoint, with diffs",
    route: "GET /api/sessions/:id/entries/:entryId/changes",
    input: ofEntry,
    output: z.object({ files: z.array(fileChangeSchema) }),
    readOnly: true,
  },
  get_status: {
    summary: "Where the session and its files stand",
    route: "GET /api/sessions/:id/status",
    input: ofSession,
    output: statusSchema,
    readOnly: true,
  },
  get_diff: {
    summary:
      "What the session has changed; with an entry, what its turn did, or with since, all from there on",
    route: "GET /api/sessions/:id/diff",
    input: ofSession.extend({
      entryId: text,
      position: positionSchema.optional(),
      since: flag,
      patches: flag,
      /** With no entry: the last entry of a branch, to get only what that branch's turns did. Empty for a branch with no entry. */
      branch: text,
      /** Only this file, from the project's root. */
      path: text,
    }),
    output: diffSchema,
    readOnly: true,
  },
  get_drift: {
    summary: "How the files now differ from those at a point; null if that has no checkpoint",
    route: "GET /api/sessions/:id/drift",
    input: ofSession.extend({ entryId: text, position: positionSchema.optional() }),
    output: z.object({ files: z.array(fileChangeSchema).nullable() }),
    readOnly: true,
  },
  preview_worktree: {
    summary: "What the worktree of a fork at a point would lack, and how it would be set up",
    route: "GET /api/sessions/:id/worktree-preview",
    input: ofSession.extend({ entryId: text, position: positionSchema.optional() }),
    output: worktreePreviewSchema,
    readOnly: true,
  },
} satisfies Declarations;
