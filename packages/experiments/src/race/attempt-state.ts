// How an attempt stands in its race's record, and the one way in which that changes.
import { oneLine } from "@offshoot/session-format/internal";
import * as z from "zod";
import { checkResultSchema } from "../check.ts";
import { ACTIVITY_CHARACTERS } from "./attempt/job.ts";
import { type AttemptEvent, changedFileSchema, diffSchema, scoreSchema } from "./runners/events.ts";
import { forkSchema } from "./runners/orders.ts";

export const attemptSchema = z.object({
  /** A place in the race's `prompts`. */
  prompt: z.int(),
  /** Absent in the races of release 0.1.0, which are pi's. */
  agent: z.string().optional(),
  /** Empty until a worker has said which is its usual one. */
  model: z.string(),
  state: z.enum(["waiting", "preparing", "running", "checking", "done", "failed", "timed out", "stopped"]),
  /** Whether its turn has ended well, so that only its check can be left to do. */
  answered: z.boolean().default(false),
  fork: forkSchema.optional(),
  worker: z.string().optional(),
  /** What it is doing, or the last thing that it said. */
  activity: z.string().default(""),
  lastWords: z.string().optional(),
  cost: z.number().default(0),
  costUnknown: z.boolean().optional(),
  /** The tries whose workers were lost, and what those spent. */
  lost: z.object({ tries: z.int(), cost: z.number() }).optional(),
  tokens: z.number().default(0),
  ms: z.number().default(0),
  diff: diffSchema.optional(),
  files: z.array(changedFileSchema).optional(),
  touchedTests: z.array(changedFileSchema).optional(),
  check: checkResultSchema.optional(),
  score: scoreSchema.optional(),
  error: z.string().optional(),
  refused: z.array(z.string()).optional(),
  warnings: z.array(z.string()).default([]),
});

export type Attempt = z.infer<typeof attemptSchema>;

export function newAttempt({
  prompt,
  agent,
  model,
  costUnknown,
}: Pick<Attempt, "prompt" | "agent" | "model" | "costUnknown">): Attempt {
  return attemptSchema.parse({ prompt, agent, model, costUnknown, state: "waiting" });
}

export function hasEnded({ state }: Pick<Attempt, "state">): boolean {
  return state === "done" || state === "failed" || state === "timed out";
}

export function costOf({ cost, lost }: Attempt): number {
  return cost + (lost?.cost ?? 0);
}

export function afterEvent(attempt: Attempt, event: AttemptEvent): Attempt {
  switch (event.type) {
    case "began":
      return { ...attempt, state: "preparing", worker: event.worker };
    case "forked":
      return { ...attempt, fork: event.fork };
    case "prompted":
      return { ...attempt, state: "running", model: event.model, activity: "" };
    case "acted":
      return { ...attempt, activity: event.activity, ms: event.ms ?? attempt.ms };
    case "spent": {
      const { cost, tokens, ms, costUnknown } = event;
      return { ...attempt, cost, tokens, ms, costUnknown: costUnknown || attempt.costUnknown };
    }
    case "warned":
      return { ...attempt, warnings: [...new Set([...attempt.warnings, event.warning])] };
    case "replied": {
      const { lastWords, refused, ms } = event;
      return { ...attempt, lastWords, activity: oneLine(lastWords, ACTIVITY_CHARACTERS), refused, ms };
    }
    case "answered":
      // An agent that need not give a cost may have given one after all.
      return { ...attempt, answered: true, costUnknown: event.costUnknown || undefined };
    case "measured":
      return { ...attempt, diff: event.diff, files: event.files, touchedTests: event.touchedTests };
    case "checking":
      return { ...attempt, state: "checking" };
    case "ended":
      return { ...attempt, state: event.state, error: event.error, check: event.check, score: event.score };
    case "lost": {
      const lost = { tries: event.tries, cost: event.cost };
      // A worker that was cut off may say later what it went on to spend.
      return lost.tries > (attempt.lost?.tries ?? 0)
        ? { ...newAttempt(attempt), lost }
        : { ...attempt, lost };
    }
  }
}
