import { UNCOMMITTED_REASONS, type UncommittedReason } from "@offshoot/session-format";
import * as z from "zod";
import { mergeResultSchema } from "./experiments.ts";
import { fileChangeSchema } from "./files.ts";

const texts = z.array(z.string());
const textOrNull = z.string().nullable();
const reasonSchema: z.ZodType<UncommittedReason> = z.enum(
  Object.keys(UNCOMMITTED_REASONS) as UncommittedReason[],
);

export const commitResultSchema = z.object({
  root: z.string(),
  /** Null in a dry run, and if there was nothing to commit. */
  commit: textOrNull,
  /** What `HEAD` was before. */
  previous: textOrNull,
  branch: textOrNull,
  message: z.string(),
  /** A file is `partial` if it has other changes too, which stay uncommitted. */
  files: z.array(fileChangeSchema.extend({ partial: z.boolean() })),
  leftOut: z.array(z.object({ path: z.string(), reason: reasonSchema })),
  sessionIds: texts,
  warnings: texts,
  otherBranch: z.string().optional(),
  hasUnfinished: z.literal(true).optional(),
  planId: z.string(),
});

export const mergedAndCommittedSchema = mergeResultSchema.extend({
  commit: textOrNull,
  keptCommits: z.array(z.object({ commit: z.string(), subject: z.string() })),
  committed: commitResultSchema,
});

/** What git and its hooks print. */
export const commitProgressSchema = z.object({ output: z.string() });

export const pullRequestTextSchema = z.object({ title: z.string(), body: z.string(), warnings: texts });

export type CommitResult = z.infer<typeof commitResultSchema>;
export type MergedAndCommitted = z.infer<typeof mergedAndCommittedSchema>;
export type PullRequestText = z.infer<typeof pullRequestTextSchema>;
