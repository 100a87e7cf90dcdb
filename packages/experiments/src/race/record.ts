// A race on the disk: `<id>.json`, `<id>.lock` while a process runs it, and `<id>.stop` to ask that process to stop.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { namesIn, readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { snapshotSchema } from "@offshoot/session-format/internal";
import * as z from "zod";
import { checkResultSchema } from "../check.ts";

const attemptSchema = z.object({
  /** A place in the race's `prompts`. */
  prompt: z.int(),
  /** Absent in the races of release 0.1.0, which are pi's. */
  agent: z.string().optional(),
  model: z.string(),
  state: z.enum(["waiting", "preparing", "running", "checking", "done", "failed", "timed out", "stopped"]),
  /** Whether its turn has ended well, so that only its check can be left to do. */
  answered: z.boolean().default(false),
  fork: z.object({ sessionId: z.string(), file: z.string(), cwd: z.string() }).optional(),
  /** What it is doing, or the last thing that it said. */
  activity: z.string().default(""),
  cost: z.number().default(0),
  costUnknown: z.boolean().optional(),
  tokens: z.number().default(0),
  ms: z.number().default(0),
  diff: z.object({ files: z.number(), added: z.number(), removed: z.number() }).optional(),
  check: checkResultSchema.optional(),
  error: z.string().optional(),
  refused: z.array(z.string()).optional(),
  warnings: z.array(z.string()).default([]),
});

const recordSchema = z.object({
  version: z.literal(1),
  id: z.string().regex(/^[0-9a-f]{8}$/),
  created: z.string(),
  parent: z.object({ sessionId: z.string(), file: z.string(), title: z.string() }),
  /** Where every attempt starts: the last entry kept, the number of prompts up to it, and the files. */
  leafId: z.string().nullable(),
  turn: z.int(),
  snapshot: snapshotSchema,
  prompts: z.array(z.string()),
  /** The prompt that is asked again, whose images and selections go along. */
  promptId: z.string().optional(),
  check: z.string().optional(),
  setup: z.string().optional(),
  /** Absent if no agent asks for any. Only a plan can be `unchosen`. */
  permissions: z.enum(["allow", "deny", "unchosen"]).optional(),
  limits: z.object({
    concurrency: z.number(),
    timeoutSeconds: z.number(),
    checkTimeoutSeconds: z.number(),
    maxCost: z.number(),
  }),
  /** `running` is also what a crash leaves. */
  state: z.enum(["planned", "running", "finished", "stopped", "out of money"]),
  attempts: z.array(attemptSchema),
  /** What attempts had spent that were cut short and begun again. */
  abandonedCost: z.number(),
  warnings: z.array(z.string()),
});

export type Attempt = z.infer<typeof attemptSchema>;
export type RaceRecord = z.infer<typeof recordSchema>;

export function newAttempt({
  prompt,
  agent,
  model,
  costUnknown,
}: Pick<Attempt, "prompt" | "agent" | "model" | "costUnknown">): Attempt {
  return attemptSchema.parse({ prompt, agent, model, costUnknown, state: "waiting" });
}

export function hasEnded({ state }: Attempt): boolean {
  return state === "done" || state === "failed" || state === "timed out";
}

export function spentOn({ attempts, abandonedCost }: RaceRecord): number {
  return attempts.reduce((sum, { cost }) => sum + cost, abandonedCost);
}

export function racePath(home: string, id: string, ending: "json" | "lock" | "stop"): string {
  return join(home, "races", `${id}.${ending}`);
}

export function saveRace(home: string, record: RaceRecord): void {
  writePrivateJson(racePath(home, record.id, "json"), record);
}

export function raceIds(home: string): string[] {
  return namesIn(join(home, "races")).flatMap((name) => /^([0-9a-f]{8})\.json$/.exec(name)?.[1] ?? []);
}

export function readRace(home: string, id: string): RaceRecord {
  const path = racePath(home, id, "json");
  if (!recordSchema.shape.id.safeParse(id).success || !existsSync(path))
    throw new OffshootError(
      "NOT_FOUND",
      `There is no race ${JSON.stringify(id)}. List the races to see their ids.`,
    );
  const record = readJson(path, recordSchema);
  if (record) return record;
  throw new OffshootError(
    "UNSUPPORTED_VERSION",
    `${path} is damaged, or from a newer Offshoot. Upgrade, or move it away; its forks are not affected.`,
  );
}
