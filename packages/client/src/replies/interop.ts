import * as z from "zod";
import { forkedSchema } from "./drafts.ts";
import { errorCodeSchema } from "./stored.ts";

export const exportFormatSchema = z.enum(["html", "md", "jsonl"]);

export const exportedSchema = z.object({
  format: exportFormatSchema,
  text: z.string(),
  fileName: z.string(),
  mediaType: z.string(),
  masked: z.array(z.object({ kind: z.string(), count: z.number(), entryIds: z.array(z.string()) })),
  warnings: z.array(z.string()),
});

export const followingSchema = z.object({ following: z.boolean() });

export const importSourcesSchema = followingSchema.extend({
  stores: z.array(
    z.object({
      format: z.enum(["claude-code", "codex"]),
      folders: z.array(z.string()),
      fileCount: z.number(),
    }),
  ),
});

export const importProgressSchema = z.object({
  done: z.number(),
  total: z.number(),
  bytesDone: z.number(),
  bytesTotal: z.number(),
});

export const importResultSchema = z.object({
  imported: z.array(
    z.object({
      sessionId: z.string(),
      file: z.string(),
      status: z.enum(["new", "updated", "unchanged"]),
      added: z.number(),
      source: z.string(),
      format: z.enum(["claude-code", "codex", "pi"]),
      cwd: z.string(),
      subagent: z.boolean(),
    }),
  ),
  warnings: z.array(
    z.object({
      source: z.string(),
      code: z.string(),
      message: z.string(),
      count: z.number(),
      line: z.number().nullable(),
    }),
  ),
  failed: z.array(z.object({ source: z.string(), code: errorCodeSchema, message: z.string() })),
  stopped: z.boolean(),
});

export const handoffAgentSchema = z.enum(["claude", "codex", "pi"]);

export const handoffSchema = forkedSchema
  .pick({ selectedText: true, selectedImages: true, selections: true, worktree: true })
  .extend({
    /** The fork that stands for the new session in the family. */
    sessionId: z.string(),
    file: z.string(),
    name: z.string(),
    cwd: z.string(),
    agent: handoffAgentSchema,
    nativeId: z.string(),
    nativeFile: z.string(),
    /** What resumes it: as words to run in `cwd`, and as one line for the shell of the server's machine. */
    argv: z.array(z.string()),
    command: z.string(),
    /** What to know of its files, and what its model will not get. */
    notes: z.array(z.string()),
    leftOut: z.array(z.string()),
  });

export type Handoff = z.infer<typeof handoffSchema>;
export type Exported = z.infer<typeof exportedSchema>;
export type ImportProgress = z.infer<typeof importProgressSchema>;
export type ImportResult = z.infer<typeof importResultSchema>;
