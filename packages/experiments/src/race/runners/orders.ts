// What a runner is given. It is all JSON, so that it can cross to another machine.
import { imageContentSchema, selectionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { commandSchema, secondsSchema } from "../../check.ts";

/** The number of the order that runs the check on the starting files. The runs count from 1. */
export const BASELINE = 0;

export const forkSchema = z.object({ sessionId: z.string(), file: z.string(), cwd: z.string() });

export const attachmentsSchema = z.object({
  images: z.array(imageContentSchema),
  /** With its quote, a selection reads no file where the attempt runs. */
  selections: z.array(selectionSchema.refine(({ quote }) => quote !== undefined, "It has no quote")),
});

export const sandboxSchema = z.object({ allowedHosts: z.array(z.string()) });

export const taskSchema = attachmentsSchema.extend({
  permissions: z.enum(["allow", "deny"]),
  /** Empty if there is none. */
  setup: z.string(),
  check: commandSchema.optional(),
  score: commandSchema.optional(),
  timeoutSeconds: secondsSchema,
  checkTimeoutSeconds: secondsSchema,
  sandbox: sandboxSchema.optional(),
  /** The set-up command that the project's lockfile implies, and the ignored paths that a new worktree does not have. */
  suggestedSetUp: z.string().optional(),
  lacks: z.array(z.string()),
});

export const orderSchema = z.object({
  number: z.int().min(BASELINE),
  /** Absent for the baseline. `name` is for its fork, and an empty `model` is the agent's usual one. */
  turn: z
    .object({ name: z.string(), prompt: z.string(), agent: z.string().optional(), model: z.string() })
    .optional(),
  /** The fork in which the turn has been answered, if only the check is left to do. */
  answeredIn: forkSchema.optional(),
});

export type Fork = z.infer<typeof forkSchema>;
export type Attachments = z.infer<typeof attachmentsSchema>;
/** What is the same for all the attempts of a race. */
export type Task = z.infer<typeof taskSchema>;
/** What is one attempt's own. */
export type Order = z.infer<typeof orderSchema>;
export type Turn = NonNullable<Order["turn"]>;
