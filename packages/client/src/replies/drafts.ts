import { imageContentSchema, selectionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { permissionsSchema } from "./agent.ts";

/** A prompt handed back to be edited and sent again. */
export const draftSchema = z.object({
  text: z.string(),
  images: z.array(imageContentSchema),
  selections: z.array(selectionSchema),
});

export const wholePromptSchema = draftSchema.extend({
  model: z.string().optional(),
  thinkingLevel: z.string().optional(),
  permissions: permissionsSchema.optional(),
});

/** What a cut just before a prompt gives back of it, beside its text. */
const cutOff = {
  selectedImages: z.array(imageContentSchema).optional(),
  selections: z.array(selectionSchema).optional(),
};

export const forkedSchema = z.object({
  /** True if an extension refused. No other field is then there. */
  cancelled: z.boolean(),
  newSessionId: z.string().optional(),
  sessionFile: z.string().optional(),
  cwd: z.string().optional(),
  name: z.string().optional(),
  selectedText: z.string().optional(),
  /** pi's name for `selectedText`. */
  text: z.string().optional(),
  ...cutOff,
  worktree: z.object({ root: z.string(), cwd: z.string(), branch: z.string().optional() }).optional(),
  notes: z.array(z.string()).optional(),
});

export const navigatedSchema = z.object({
  cancelled: z.boolean(),
  leafId: z.string().nullable(),
  editorText: z.string().optional(),
  ...cutOff,
});

export type WholePrompt = z.infer<typeof wholePromptSchema>;
export type Forked = z.infer<typeof forkedSchema>;
