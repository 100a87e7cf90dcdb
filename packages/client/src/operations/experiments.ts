import { imageContentSchema, positionSchema, selectionSchema } from "@offshoot/session-format";
import * as z from "zod";
import {
  bisectionSchema,
  bisectProgressSchema,
  blameSchema,
  comparisonSchema,
  mergeResultSchema,
  mergeSummarySchema,
  raceStatusSchema,
} from "../replies/experiments.ts";
import { keptRunSchema } from "../replies/keeping.ts";
import { okSchema } from "../replies/plain.ts";
import type { Declarations } from "./declare.ts";
import { noInput, ofSession, option, planning, sessionIdSchema, text, wholeNumber } from "./fields.ts";

const texts = z.array(z.string()).optional();
const merging = ofSession.extend({ markers: option, ...planning });
const ofRace = z.object({ raceId: z.string() });

const raceLimits = z
  .object({
    concurrency: z.int(),
    timeoutSeconds: z.number(),
    checkTimeoutSeconds: z.number(),
    /** In US dollars, for all runs together. */
    maxCost: z.number(),
  })
  .partial();

const raceChanges = raceLimits.extend({
  /** In place of the usual set-up command of a worktree. */
  setup: text,
  /** False starts the runs without trying the check on the starting files. */
  baseline: z.boolean().optional(),
});

const raceRequest = raceChanges.extend({
  entryId: text,
  position: positionSchema.optional(),
  /** With none, the prompt at the point is asked again; with no point either, the last one. */
  prompts: texts,
  /** For every run. By default, those of the prompt that the race starts just before. */
  images: z.array(imageContentSchema).optional(),
  selections: z.array(selectionSchema).optional(),
  /** With none, the one that ran the turn at the point. */
  agents: texts,
  /** How the requests of Claude Code, Codex and other drivers are answered. A race that has one does not start without this. */
  permissions: z.enum(["allow", "deny"]).optional(),
  /** With several agents, `claude/opus` says whose a model is. An agent with none gets the one that it has at the point. */
  models: texts,
  /** How often each prompt goes to each model. */
  times: z.int().optional(),
  /** A shell command, run in each worktree after its turn. */
  check: text,
  /** A shell command that prints a number, run after a check that passes. The highest is best, unless `lowerIsBetter`. */
  score: text,
  lowerIsBetter: option,
  /** A model, to order the runs that the check and the score leave level. */
  judge: text,
  /** Confine each attempt, and let it reach these hosts besides those in the settings. */
  sandbox: option,
  allowedHosts: texts,
  /** The URL of a PostgreSQL database, whose workers run the attempts. */
  workers: text,
  /** Files to keep from the workers, and files that may go although they seem to hold a secret. */
  leaveOut: texts,
  allow: texts,
});

export type RaceLimits = z.infer<typeof raceLimits>;
export type RaceChanges = z.infer<typeof raceChanges>;
export type RaceRequest = z.infer<typeof raceRequest>;

/** Compare, blame, bisect, merge and race. */
export const EXPERIMENTS = {
  compare: {
    summary: "Two sessions or branches, from their split",
    route: "GET /api/sessions/:id/compare",
    input: ofSession.extend({ leafId: text, otherId: sessionIdSchema, otherLeafId: text }),
    output: comparisonSchema,
    readOnly: true,
    forAgents: true,
  },
  blame: {
    summary: "The turn that last wrote each line of a file",
    route: "GET /api/sessions/:id/blame",
    input: ofSession.extend({ path: z.string().min(1), line: wholeNumber(1).optional(), leafId: text }),
    output: blameSchema,
    readOnly: true,
    forAgents: true,
  },
  bisect: {
    summary: "The first turn after which a check fails",
    route: "POST /api/sessions/:id/bisect",
    input: ofSession.extend({
      check: z.string(),
      timeoutSeconds: z.number().optional(),
      leafId: text,
      fromId: text,
      setup: text,
    }),
    progress: bisectProgressSchema,
    output: bisectionSchema,
    readOnly: false,
  },
  merge: {
    summary: "Merge this fork into its parent",
    route: "POST /api/sessions/:id/merge",
    input: merging.extend({
      summary: text,
      summaryUpTo: text,
      include: z.array(z.string()).readonly().optional(),
    }),
    output: mergeResultSchema,
    readOnly: false,
    forAgents: true,
  },
  summarise_merge: {
    summary: "Have a model write the summary for this fork's next merge",
    route: "POST /api/sessions/:id/merge/summary",
    input: ofSession,
    output: mergeSummarySchema,
    readOnly: false,
  },
  undo_merge: {
    summary: "Take back this fork's last merge",
    route: "POST /api/sessions/:id/merge/undo",
    input: merging,
    output: mergeResultSchema,
    readOnly: false,
  },
  race: {
    summary: "Start a race; with dryRun, only say what it would run",
    route: "POST /api/sessions/:id/races",
    input: ofSession.extend({ ...raceRequest.shape, dryRun: option, wait: option }),
    progress: raceStatusSchema,
    output: raceStatusSchema,
    readOnly: false,
  },
  race_in_folder: {
    summary: "Start a race with no session, from a folder's files; with dryRun, only say what it would run",
    route: "POST /api/races",
    input: raceRequest
      .omit({ entryId: true, position: true })
      .extend({ cwd: z.string(), dryRun: option, wait: option }),
    progress: raceStatusSchema,
    output: raceStatusSchema,
    readOnly: false,
  },
  list_races: {
    summary: "Every race, the newest first",
    route: "GET /api/races",
    input: noInput,
    output: z.object({ races: z.array(raceStatusSchema), problems: z.array(z.string()) }),
    readOnly: true,
  },
  get_race: {
    summary: "A race as it stands, whichever process runs it",
    route: "GET /api/races/:raceId",
    input: ofRace,
    output: raceStatusSchema,
    readOnly: true,
  },
  stop_race: {
    summary: "Stop a race, keeping what is done",
    route: "POST /api/races/:raceId/stop",
    input: ofRace,
    output: raceStatusSchema,
    readOnly: false,
  },
  resume_race: {
    summary: "Run what is left of a race, or follow one that workers are running",
    route: "POST /api/races/:raceId/resume",
    input: ofRace.extend({ ...raceChanges.shape, wait: option }),
    progress: raceStatusSchema,
    output: raceStatusSchema,
    readOnly: false,
  },
  keep_run: {
    summary: "Keep one run of a race, and clear away the others' sessions, worktrees and git branches",
    route: "POST /api/races/:raceId/keep",
    input: ofRace.extend({
      /** Its number, its session's id, or `winner`. */
      run: z.union([z.int(), sessionIdSchema]),
      dryRun: option,
    }),
    /** It counts the runs that have gone. */
    progress: z.object({ done: z.number(), total: z.number() }),
    output: keptRunSchema,
    readOnly: false,
  },
  forget_race: {
    summary: "Delete a race's record; its forks stay",
    route: "DELETE /api/races/:raceId",
    input: ofRace,
    output: okSchema,
    readOnly: false,
  },
} satisfies Declarations;
