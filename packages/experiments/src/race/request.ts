// What a caller may ask of a race.
import { imageContentSchema, positionSchema, selectionSchema } from "@offshoot/session-format";
import * as z from "zod";
import { commandSchema, DEFAULT_CHECK_SECONDS, secondsSchema } from "../check.ts";
import { parseOptions } from "../lab.ts";
import type { RaceRecord } from "./record.ts";

export const MOST_RUNS = 100;
export const DEFAULT_LIMITS: RaceRecord["limits"] = {
  concurrency: 8,
  timeoutSeconds: 1800,
  checkTimeoutSeconds: DEFAULT_CHECK_SECONDS,
  maxCost: 20,
};

const names = z.array(z.string().min(1)).optional();

const limitsSchema = z.object({
  /** How many attempts run at once. */
  concurrency: z.int().min(1).max(MOST_RUNS).optional(),
  /** For each attempt's turn, and for its check and its score. */
  timeoutSeconds: secondsSchema.optional(),
  checkTimeoutSeconds: secondsSchema.optional(),
  /** In US dollars, for all attempts and the judge together. It is looked at after each reply. */
  maxCost: z.number().positive().optional(),
});

const changesSchema = limitsSchema.extend({
  /** In place of the usual set-up command of a worktree. */
  setup: z.string().optional(),
  /** False starts the runs without trying the check on the starting files. */
  baseline: z.boolean().optional(),
});

export const raceRequestSchema = changesSchema.extend({
  entryId: z.string().optional(),
  position: positionSchema.optional(),
  /** With none, the prompt at the point is asked again; with no point either, the last one. */
  prompts: z.array(z.string().regex(/\S/, "A prompt cannot be empty")).optional(),
  /** For every run. By default, those of the prompt that the race starts just before. */
  images: z.array(imageContentSchema).optional(),
  selections: z.array(selectionSchema).optional(),
  /** With none, the one that ran the turn at the point. */
  agents: names,
  /** How the requests of Claude Code, Codex and other drivers are answered. A race that has one does not start without this. */
  permissions: z.enum(["allow", "deny"]).optional(),
  /** With several agents, `claude/opus` says whose a model is. An agent with none gets the one that it has at the point. */
  models: names,
  /** How often each prompt goes to each model. */
  times: z.int().min(1).optional(),
  /** A shell command, run in each worktree after its turn. */
  check: commandSchema.optional(),
  /** A shell command that prints a number, run after a check that passes. The highest is best, unless `lowerIsBetter`. */
  score: commandSchema.optional(),
  lowerIsBetter: z.boolean().optional(),
  /** A model, to order the runs that the check and the score leave level. */
  judge: z.string().min(1).optional(),
  /** Confine each attempt, and let it reach these hosts besides those in the settings. */
  sandbox: z.boolean().optional(),
  allowedHosts: names,
  /** The URL of a PostgreSQL database, whose workers run the attempts. */
  workers: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "It must be a URL that starts with postgres://")
    .refine(URL.canParse, "It is no URL. Percent-encode what is special in its password")
    .optional(),
  /** Files to keep from the workers, and files that may go although they seem to hold a secret. */
  leaveOut: names,
  allow: names,
});

export type RaceLimits = z.infer<typeof limitsSchema>;
/** What a resume may change. */
export type RaceChanges = z.infer<typeof changesSchema>;
export type RaceRequest = z.infer<typeof raceRequestSchema>;

export function withLimits(limits: RaceRecord["limits"], given: RaceLimits): RaceRecord["limits"] {
  const chosen = Object.entries(parseOptions(limitsSchema, given)).filter(([, value]) => value !== undefined);
  return { ...limits, ...Object.fromEntries(chosen) };
}

export function withChanges(record: RaceRecord, changes: RaceChanges): RaceRecord {
  const { setup = record.setup, baseline = true } = parseOptions(changesSchema, changes);
  const keepsBaseline = baseline || record.baseline?.state === "done" || record.workers?.posting;
  return {
    ...record,
    limits: withLimits(record.limits, changes),
    setup,
    suggestedSetUp: setup ? undefined : record.suggestedSetUp,
    baseline: keepsBaseline ? record.baseline : undefined,
  };
}
