import { positionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { navigatedSchema } from "./drafts.ts";
import { fileChangeSchema, filePlanSchema, loggedOperationSchema, restoredSchema } from "./files.ts";

const changes = z.array(fileChangeSchema);
/** Changed too, but left out of the checkpoints, or perhaps by someone else. */
const unshown = filePlanSchema.shape.kept;

export const rewoundSchema = restoredSchema.extend({
  leafId: z.string().nullable(),
  /** Where that is, such as "before turn 3". */
  point: z.string(),
  /** The prompts that leave the active branch. */
  turnsLeft: z.number(),
  selectedText: z.string().optional(),
  ...navigatedSchema.pick({ selectedImages: true, selections: true }).shape,
  /** For a session of Claude Code or Codex: the command that resumes at the point, and the new session that it opens. */
  command: z.string().optional(),
  resumedId: z.string().optional(),
});

export const diffSchema = z.object({
  root: z.string(),
  /** What was compared, such as "turn 3". */
  subject: z.string(),
  /** The session's folder, from `root`. */
  subfolder: z.string().optional(),
  /** The point to restore to, in order to take all of it back. */
  start: z.object({ entryId: z.string(), position: positionSchema }).optional(),
  files: changes,
  unshown,
  warnings: z.array(z.string()),
});

export const statusSchema = z.object({
  sessionId: z.string(),
  name: z.string().nullable(),
  cwd: z.string(),
  agent: z.string(),
  leafId: z.string().nullable(),
  turns: z.number(),
  isBusy: z.boolean(),
  /** What the session has changed and not taken back. */
  files: changes,
  unshown,
  /** How the files differ from where the conversation stands. Null with no checkpoint there. */
  drift: changes.nullable(),
  /** Changed by turns that are not on the active branch. */
  ahead: changes,
  lastOperation: loggedOperationSchema.nullable(),
  warnings: z.array(z.string()),
});

export type Rewound = z.infer<typeof rewoundSchema>;
export type SessionDiff = z.infer<typeof diffSchema>;
export type SessionStatus = z.infer<typeof statusSchema>;
