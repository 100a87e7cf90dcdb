import * as z from "zod";
import { okSchema } from "../replies/plain.ts";
import { familySchema, repairResultSchema, trashedSessionSchema } from "../replies/sessions.ts";
import { diagnosticSchema, entrySchema } from "../replies/stored.ts";
import type { Declarations } from "./declare.ts";
import { noInput, ofEntry, ofSession } from "./fields.ts";

/** Sessions as files in a store. */
export const SESSIONS = {
  create_session: {
    summary: "Make an empty session in a folder, starting no agent",
    route: "POST /api/sessions",
    input: z.object({ cwd: z.string() }),
    output: okSchema.extend({ sessionId: z.string() }),
    readOnly: false,
  },
  get_family: {
    summary: "The session's ancestors and their forks",
    route: "GET /api/sessions/:id/family",
    input: ofSession,
    output: familySchema,
    readOnly: true,
  },
  get_entry: {
    summary: "One entry, whole",
    route: "GET /api/sessions/:id/entries/:entryId",
    input: ofEntry,
    output: z.object({ entry: entrySchema.optional() }),
    readOnly: true,
  },
  list_labels: {
    summary: "The session's labels",
    route: "GET /api/sessions/:id/labels",
    input: ofSession,
    output: z.object({ labels: z.array(z.object({ entryId: z.string(), label: z.string() })) }),
    readOnly: true,
  },
  get_diagnostics: {
    summary: "The damage in a session's file",
    route: "GET /api/sessions/:id/diagnostics",
    input: ofSession,
    output: z.object({ diagnostics: z.array(diagnosticSchema) }),
    readOnly: true,
  },
  repair_session: {
    summary: "Mend a session's file, keeping a backup",
    route: "POST /api/sessions/:id/repair",
    input: ofSession,
    output: repairResultSchema,
    readOnly: false,
  },
  trash_session: {
    summary: "Stop a session and move it to the trash",
    route: "DELETE /api/sessions/:id",
    input: ofSession,
    output: okSchema.extend({ trashed: trashedSessionSchema, operationId: z.string() }),
    readOnly: false,
  },
  list_trash: {
    summary: "The trashed sessions",
    route: "GET /api/trash",
    input: noInput,
    output: z.object({ sessions: z.array(trashedSessionSchema) }),
    readOnly: true,
  },
  restore_session: {
    summary: "Take a session out of the trash, by its id or its trashId",
    route: "POST /api/trash/:id/restore",
    input: ofSession,
    output: okSchema.extend({ sessionId: z.string(), operationId: z.string() }),
    readOnly: false,
  },
} satisfies Declarations;
