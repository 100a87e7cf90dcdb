import * as z from "zod";
import { fileChangeSchema, filePlanSchema, setUpProgressSchema } from "./files.ts";
import { usageTotalsSchema } from "./stored.ts";

const texts = z.array(z.string());
const idOrNull = z.string().nullable();

export const turnSummarySchema = z.object({
  number: z.number(),
  promptId: idOrNull,
  prompt: z.string(),
  sharesPrompt: z.boolean(),
  reply: z.string(),
  actions: texts,
  actionCount: z.number(),
  /** The agent that ran it, where that was recorded. */
  driver: z.string().optional(),
  /** What that agent asked to do, and was refused. */
  refused: texts.optional(),
  models: texts,
  usage: usageTotalsSchema,
  ms: z.number(),
  lastId: z.string(),
});

export const comparedSideSchema = z.object({
  sessionId: z.string(),
  title: z.string(),
  leafId: idOrNull,
  turns: z.array(turnSummarySchema),
  turnCount: z.number(),
  models: texts,
  usage: usageTotalsSchema,
  ms: z.number(),
});

export const comparisonSchema = z.object({
  /** The last entry that both have. */
  base: z.object({ entryId: z.string(), turn: z.number() }).nullable(),
  sides: z.tuple([comparedSideSchema, comparedSideSchema]),
  files: z.array(fileChangeSchema),
  /** Why the files could not be compared. */
  noDiff: z.string().nullable(),
  warnings: texts,
});

/** What changed the files. */
export const causeSchema = z.object({
  kind: z.enum(["turn", "shell", "merge", "before", "between", "unknown"]),
  entryId: idOrNull,
  turn: z.number(),
  text: z.string(),
});

export const blameBlockSchema = causeSchema.extend({
  sessionId: z.string(),
  merged: z.boolean(),
  startLine: z.number(),
  lines: texts,
});

export const blameSchema = z.object({
  path: z.string(),
  entryId: idOrNull,
  blocks: z.array(blameBlockSchema),
});

export const checkResultSchema = z.object({
  passed: z.boolean(),
  exitCode: z.number().nullable(),
  timedOut: z.boolean(),
  output: z.string(),
  ms: z.number(),
});

export const probeSchema = checkResultSchema.extend({ after: causeSchema, skipped: z.boolean() });

export const bisectProgressSchema = z.object({
  checks: z.array(probeSchema),
  next: causeSchema,
  remaining: z.number(),
  /** Set while the next check's worktree is being set up. The other fields are then as they last were. */
  setUp: setUpProgressSchema.optional(),
});

export const bisectionSchema = z.object({
  verdict: z.enum(["found", "fails at the start", "passes at the end", "ambiguous", "untestable"]),
  entryId: idOrNull,
  suspects: z.array(causeSchema),
  message: z.string(),
  evidence: probeSchema.nullable(),
  checks: z.array(probeSchema),
  warnings: texts,
});

export const mergeResultSchema = filePlanSchema.extend({
  parentId: z.string(),
  forkLeafId: idOrNull,
  entryId: idOrNull,
  brings: z.enum(["files and findings", "findings", "nothing"]),
  summary: z.string(),
  /** The agents that ran the turns that it brings, and what they were refused. An undo has neither. */
  drivers: texts.optional(),
  refused: texts.optional(),
});

export const mergeSummarySchema = z.object({
  text: z.string(),
  model: z.string().nullable(),
  cost: z.number(),
  costUnknown: z.boolean().optional(),
  warnings: texts,
  forkLeafId: idOrNull,
});

const changedFiles = z.array(fileChangeSchema.pick({ path: true, status: true }));
const checkOutcomeSchema = checkResultSchema.partial().extend({ passed: z.boolean().nullable() });

export const raceRunSchema = z.object({
  number: z.number(),
  rank: z.number().nullable(),
  /** Why it has that rank. */
  why: z.string(),
  prompt: z.string(),
  agent: z.string(),
  model: z.string(),
  state: z.enum(["waiting", "preparing", "running", "checking", "done", "failed", "stopped", "timed out"]),
  activity: z.string(),
  sessionId: idOrNull,
  cwd: z.string().nullable(),
  cost: z.number(),
  /** Set if the cost of some reply is not known, so that the true cost may be more. */
  costUnknown: z.boolean().optional(),
  tokens: z.number(),
  ms: z.number(),
  diff: z.object({ files: z.number(), added: z.number(), removed: z.number() }).nullable(),
  /** The first 50 that it changed. */
  files: changedFiles,
  /** The tests that it edited or deleted, and the files of the check that it changed. */
  touchedTests: changedFiles,
  check: checkOutcomeSchema,
  score: z.number().nullable(),
  /** What the judge said of it, which is a model's opinion. */
  opinion: z.string().nullable(),
  /** The start of its last reply. */
  lastWords: z.string(),
  /** Null if it ran here. */
  worker: z.string().nullable(),
  /** Whether a merge of it into the parent stands, and whether its session is gone. */
  merged: z.boolean(),
  deleted: z.boolean(),
  error: z.string().nullable(),
  /** What its agent asked to do, and was refused. */
  refused: texts,
  warnings: texts,
});

export const raceStatusSchema = z.object({
  id: z.string(),
  created: z.string(),
  sessionId: z.string(),
  title: z.string(),
  leafId: idOrNull,
  turn: z.number(),
  state: z.enum(["planned", "running", "finished", "stopped", "out of money", "interrupted", "detached"]),
  /** What a running race is waiting for, if that is not its runs. */
  waitingFor: z.string().nullable(),
  check: z.string().nullable(),
  score: z.object({ command: z.string(), lowerIsBetter: z.boolean() }).nullable(),
  /** The check and the score on the starting files. `passed` is null until it has run, and `problem` says why it cannot. */
  baseline: checkOutcomeSchema.extend({
    state: z.enum([...raceRunSchema.shape.state.options, "skipped"]),
    score: z.number().nullable(),
    problem: z.string().nullable(),
  }),
  /** `problem` says why it gave no opinion where one was wanted. */
  judge: z.object({ model: z.string(), cost: z.number(), problem: z.string().nullable() }).nullable(),
  /** The session's id of the run to merge. Null while the race runs, and where `whyNoWinner` says why. */
  winner: idOrNull,
  whyNoWinner: z.string().nullable(),
  /** How many of each go to every run. */
  attached: z.object({ images: z.number(), selections: z.number() }),
  /** The set-up that the project's lockfile implies, where none would run. */
  suggestedSetUp: z.string().nullable(),
  sandbox: z.object({ allowedHosts: texts }).nullable(),
  /** The workers' database, without credentials. */
  workers: z.string().nullable(),
  /** Null if no agent asks for any. `unchosen` is only in a plan, which cannot then be started. */
  permissions: z.enum(["allow", "deny", "unchosen"]).nullable(),
  limits: z.object({
    concurrency: z.number(),
    timeoutSeconds: z.number(),
    checkTimeoutSeconds: z.number(),
    maxCost: z.number(),
  }),
  cost: z.number(),
  /** Set if the cost of some reply is not known, so that the true cost may be more. */
  costUnknown: z.boolean().optional(),
  remaining: z.number(),
  /** The best first. */
  runs: z.array(raceRunSchema),
  warnings: texts,
});

export type TurnSummary = z.infer<typeof turnSummarySchema>;
export type ComparedSide = z.infer<typeof comparedSideSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
export type Cause = z.infer<typeof causeSchema>;
export type BlameBlock = z.infer<typeof blameBlockSchema>;
export type Blame = z.infer<typeof blameSchema>;
export type BisectProgress = z.infer<typeof bisectProgressSchema>;
export type Bisection = z.infer<typeof bisectionSchema>;
export type MergeResult = z.infer<typeof mergeResultSchema>;
export type RaceRun = z.infer<typeof raceRunSchema>;
export type RaceStatus = z.infer<typeof raceStatusSchema>;
