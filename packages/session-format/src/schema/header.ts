import * as z from "zod";
import { authorSchema } from "./author.ts";

export const CURRENT_SESSION_VERSION = 3;

const optionalText = z.string().optional();

const offshootHeaderSchema = z.looseObject({
  /** The version of this object, apart from that of the file. */
  version: z.number(),
  /** The parent's session id, by which a family survives a moved store. */
  parentId: optionalText,
  /** The last entry taken from the parent; null when none was. */
  forkPoint: z.string().nullable().optional(),
  /** Set on a clone, which takes no prompts. */
  static: z.boolean().optional(),
  /** Set on a session that was converted from another agent's format. Its entries' ids follow from what they say. */
  imported: z
    .looseObject({
      from: z.string(),
      /** The file that it was converted from. */
      source: optionalText.catch(undefined),
      /** Of the importer that converted it. Absent in an import of release 0.1.0. */
      revision: z.number().optional().catch(undefined),
      subagent: z.boolean().optional(),
      /** The same in sessions that were copied from one another without saying so. */
      kin: optionalText,
    })
    .optional(),
  /** Set on a copy that was pulled. Its text is masked, and its paths are mapped to this machine. */
  shared: z
    .looseObject({
      author: authorSchema,
      /** On its author's machine it had a worktree of its own. */
      worktree: z.boolean().optional(),
    })
    .optional()
    .catch(undefined),
});

export const sessionHeaderSchema = z.looseObject({
  type: z.literal("session"),
  /** Absent in version 1. */
  version: z.number().optional(),
  id: z.string().min(1),
  timestamp: z.string(),
  /** Empty when the header was lost. */
  cwd: z.string(),
  parentSession: optionalText,
  forkFile: optionalText,
  /** What version 1 called `parentSession`. */
  branchedFrom: optionalText,
  git: z.looseObject({ commit: optionalText, branch: optionalText, repoUrl: optionalText }).optional(),
  rlmDepth: z.number().optional(),
  offshoot: offshootHeaderSchema.optional(),
});

export type SessionHeader = z.infer<typeof sessionHeaderSchema>;
