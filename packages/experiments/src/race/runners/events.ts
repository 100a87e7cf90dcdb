// What a runner says of an attempt. Each event gives totals, never differences, so one that arrives twice does no harm.
import * as z from "zod";
import { checkResultSchema } from "../../check.ts";
import { forkSchema } from "./orders.ts";

const amount = z.number().min(0);
const texts = z.array(z.string());

export const diffSchema = z.object({ files: amount, added: amount, removed: amount });
export const changedFileSchema = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "deleted"]),
});
export const scoreSchema = z.object({ value: z.number().nullable(), problem: z.string().optional() });

export const attemptEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("began"), worker: z.string().optional() }),
  z.object({ type: z.literal("forked"), fork: forkSchema }),
  z.object({ type: z.literal("prompted"), model: z.string() }),
  z.object({ type: z.literal("acted"), activity: z.string(), ms: amount.optional() }),
  z.object({
    type: z.literal("spent"),
    cost: amount,
    tokens: amount,
    costUnknown: z.boolean(),
    ms: amount,
  }),
  z.object({ type: z.literal("warned"), warning: z.string() }),
  z.object({ type: z.literal("replied"), lastWords: z.string(), refused: texts.optional(), ms: amount }),
  z.object({ type: z.literal("answered"), costUnknown: z.boolean() }),
  z.object({
    type: z.literal("measured"),
    diff: diffSchema,
    files: z.array(changedFileSchema),
    touchedTests: z.array(changedFileSchema),
  }),
  z.object({ type: z.literal("checking") }),
  z.object({
    type: z.literal("ended"),
    state: z.enum(["done", "failed", "timed out", "stopped"]),
    error: z.string().optional(),
    check: checkResultSchema.optional(),
    score: scoreSchema.optional(),
  }),
  /** Its worker is gone, and it starts again. `cost` is what all its lost tries have spent. */
  z.object({ type: z.literal("lost"), tries: z.int(), cost: amount }),
]);

export type AttemptEvent = z.infer<typeof attemptEventSchema>;
export type Ending = Extract<AttemptEvent, { type: "ended" }>;
export type ChangedFile = z.infer<typeof changedFileSchema>;
export type Score = z.infer<typeof scoreSchema>;
