import { authorSchema } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { errorCodeSchema } from "./stored.ts";

/** A git remote or a bundle file. Its `url` has no credentials. */
const destinationSchema = z.object({ kind: z.enum(["remote", "bundle"]), name: z.string(), url: z.string() });
const named = z.object({ sessionId: z.string(), title: z.string() });
const status = z.enum(["new", "updated"]);
const texts = z.array(z.string());
const outcome = z.object({ remote: destinationSchema, dryRun: z.boolean(), warnings: texts });

export const sharingProgressSchema = z.object({
  stage: z.enum(["asking", "fetching", "packing", "sending", "checking", "saving"]),
  /** Both are 0 while the amount is not known. */
  done: z.number(),
  total: z.number(),
});

export const pushResultSchema = outcome.extend({
  /** Whether the remote has just become the project's usual one. */
  remembered: z.boolean(),
  planId: z.string(),
  pushed: z.array(named.extend({ status, turns: z.number(), entries: z.number(), checkpoints: z.number() })),
  unchanged: z.array(named),
  masked: z.array(z.object({ kind: z.string(), count: z.number(), entryIds: texts })),
  files: z.object({ neverCommitted: texts, edited: texts, unpushed: texts, leftOut: texts }),
  unpushedCommits: z.array(z.object({ id: z.string(), subject: z.string() })),
  /** Any of these stops the push, so only a dry run returns some. */
  secrets: z.array(z.object({ path: z.string(), kind: z.string(), line: z.number().optional() })),
});

export const pullResultSchema = outcome.extend({
  remembered: z.boolean(),
  pulled: z.array(
    named.extend({
      status,
      author: authorSchema,
      parentSessionId: z.string().optional(),
      time: z.string(),
      /** The prompts that are new here, and who wrote them. */
      turns: z.number(),
      authors: z.array(authorSchema),
      /** For one that was here: whether its cursor went to the new turns. */
      moved: z.boolean().optional(),
    }),
  ),
  unchanged: z.array(named.extend({ author: authorSchema.optional() })),
  trashed: z.array(named),
  takenDown: z.array(named.extend({ by: authorSchema, time: z.string() })),
  failed: z.array(z.object({ sessionId: z.string(), code: errorCodeSchema, message: z.string() })),
});

export const takeDownResultSchema = outcome.extend({
  takenDown: z.array(named),
  forksLeft: z.array(named.extend({ author: authorSchema })),
});

export const sharedPlaceSchema = destinationSchema.extend({
  time: z.string(),
  takenDown: z.boolean(),
  /** The prompts here that were not there at that time. */
  unsentTurns: z.number(),
});

export const remotesSchema = z.object({ root: z.string(), remotes: texts, usual: z.string().optional() });

export type SharingProgress = z.infer<typeof sharingProgressSchema>;
export type PushResult = z.infer<typeof pushResultSchema>;
export type PullResult = z.infer<typeof pullResultSchema>;
export type TakeDownResult = z.infer<typeof takeDownResultSchema>;
export type SharedPlace = z.infer<typeof sharedPlaceSchema>;
