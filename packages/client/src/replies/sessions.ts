import { authorSchema } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { diagnosticSchema, errorCodeSchema, usageTotalsSchema } from "./stored.ts";

export const listedSessionSchema = z.object({
  id: z.string(),
  path: z.string(),
  cwd: z.string(),
  name: z.string().nullable(),
  firstMessage: z.string(),
  firstOwnMessage: z.string(),
  title: z.string(),
  shortTitle: z.string(),
  created: z.string(),
  modified: z.string(),
  messageCount: z.number(),
  size: z.number(),
  static: z.boolean(),
  imported: z
    .object({ from: z.string(), subagent: z.boolean().optional(), kin: z.string().optional() })
    .optional(),
  /** On a copy that was pulled. `lastAuthor` wrote its latest prompt. */
  shared: z.object({ author: authorSchema, lastAuthor: authorSchema }).optional(),
  damage: z.number(),
  parentSessionId: z.string().nullable(),
  parentPath: z.string().nullable(),
  forkPoint: z.object({ entryId: z.string(), turn: z.number() }).nullable(),
  usage: z.object({ own: usageTotalsSchema, inherited: usageTotalsSchema }),
  /** How many ancestors it has in the list. */
  depth: z.number(),
});

export const stepSchema = z.object({
  id: z.string(),
  lastId: z.string(),
  kind: z.enum(["prompt", "summary", "continuation"]),
  text: z.string(),
  turn: z.number(),
  parentId: z.string().nullable(),
  fromId: z.string().nullable(),
  active: z.boolean(),
  compacted: z.boolean(),
  labels: z.array(z.string()),
  /** For a prompt: the agent that ran its turn, where that was recorded. */
  driver: z.string().optional(),
});

export const familySchema = z.object({
  members: z.array(
    listedSessionSchema.extend({
      steps: z.array(stepSchema),
      forkStepId: z.string().nullable(),
      origins: z.array(z.object({ entryId: z.string(), path: z.string(), stepId: z.string() })),
    }),
  ),
  usage: usageTotalsSchema,
});

export const storeProblemSchema = z.object({ path: z.string(), code: errorCodeSchema, message: z.string() });

export const repairResultSchema = z.object({
  diagnostics: z.array(diagnosticSchema),
  backup: z.string().optional(),
});

export const trashedSessionSchema = z.object({
  trashId: z.string(),
  id: z.string(),
  path: z.string(),
  cwd: z.string(),
  name: z.string().nullable(),
  title: z.string(),
  trashedAt: z.string(),
  /** The operation that it is a part of, if that did more than delete it. */
  partOf: z.string().optional(),
  /** Where it stood in its family. */
  created: z.string().optional(),
  parentSessionId: z.string().optional(),
});

export type Step = z.infer<typeof stepSchema>;
export type TrashedSession = z.infer<typeof trashedSessionSchema>;
