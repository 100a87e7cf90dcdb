import { CONFLICT_KINDS, KEPT_REASONS } from "@offshoot/session-format";
import * as z from "zod";

const paths = z.array(z.string());

export const fileChangeSchema = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "deleted"]),
  patch: z.string().optional(),
});

export const fileListSchema = z.object({ files: paths, truncated: z.boolean() });

export const worktreePreviewSchema = z.object({
  /** What git ignores in the project, and the worktree does not get. */
  lacks: paths,
  /** The set-up command that would run. With none, the one that the project's lockfiles imply is suggested. */
  setUp: z.string().optional(),
  suggestedSetUp: z.string().optional(),
  /** Why the usual command would not run, if there is one. */
  notes: z.array(z.string()),
  /** Set if the files were pulled, so that a set-up would run someone else's code. */
  pulled: z.literal(true).optional(),
});

/** What a set-up command prints. The first of each has its `command`, and no output. */
export const setUpProgressSchema = z.object({ output: z.string(), command: z.string().optional() });

/** What a restore, a merge or an undo did to the files, or would do. */
export const filePlanSchema = z.object({
  root: z.string(),
  files: z.array(fileChangeSchema.extend({ merged: z.boolean() })),
  changed: paths,
  conflicts: paths,
  conflictKinds: z.record(z.string(), keyOf(CONFLICT_KINDS)).optional(),
  /** Changes that were neither taken back nor brought over. */
  kept: z.array(z.object({ path: z.string(), reason: keyOf(KEPT_REASONS) })),
  warnings: z.array(z.string()),
  /** Set if the project is on another git branch, which needs `acrossBranches`. */
  otherBranch: z.string().optional(),
  planId: z.string(),
  operationId: z.string().optional(),
});

export const restoredSchema = filePlanSchema.extend({ hasUnfinished: z.literal(true).optional() });

/** One line of the operation log. */
export const loggedOperationSchema = z.object({
  id: z.string(),
  kind: z.enum(["restore", "rewind", "merge", "delete", "free", "keep", "undo"]),
  undoes: z.string().optional(),
  time: z.string(),
  sessionId: z.string(),
  root: z.string(),
  project: z.string(),
  summary: z.string(),
  fileCount: z.number(),
  state: z.enum(["done", "interrupted", "undone"]),
});

export const undoneSchema = filePlanSchema.extend({ operation: loggedOperationSchema });

export const garbageSchema = z.object({
  dryRun: z.boolean(),
  /** In bytes. */
  freed: z.number(),
  checkpoints: z.object({ bytes: z.number(), freed: z.number(), notPacked: z.string().optional() }),
  worktrees: z.array(
    z.object({
      path: z.string(),
      bytes: z.number(),
      kept: z.enum(["running", "in use", "unsaved work", "locked", "not previewed"]).optional(),
      unsaved: paths.optional(),
      operationId: z.string().optional(),
      sessions: z.array(z.object({ id: z.string(), title: z.string() })),
    }),
  ),
  trash: z.object({ sessions: z.number(), bytes: z.number(), freed: z.number() }),
  trashIds: z.array(z.string()),
  backups: z.object({ files: z.number(), bytes: z.number(), freed: z.number(), old: z.array(z.string()) }),
  missingFolders: paths,
});

function keyOf<Key extends string>(table: Record<Key, string>): z.ZodType<Key> {
  return z.enum(Object.keys(table) as Key[]);
}

export type FileChange = z.infer<typeof fileChangeSchema>;
export type Restored = z.infer<typeof restoredSchema>;
export type Operation = z.infer<typeof loggedOperationSchema>;
export type Undone = z.infer<typeof undoneSchema>;
export type Garbage = z.infer<typeof garbageSchema>;
export type WorktreePreview = z.infer<typeof worktreePreviewSchema>;
export type SetUpProgress = z.infer<typeof setUpProgressSchema>;
