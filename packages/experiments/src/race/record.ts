// A race on the disk: `<id>.json`; `<id>.attachments`, which is large and never changes; `<id>.lock` while a process runs it;
// and `<id>.stop` to ask that process to stop.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { namesIn, readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { snapshotSchema } from "@offshoot/session-format/internal";
import * as z from "zod";
import { attemptSchema, costOf } from "./attempt-state.ts";
import { type Attachments, attachmentsSchema, forkSchema, sandboxSchema } from "./runners/orders.ts";

export const RACE_FILES = ["json", "attachments", "stop", "lock"] as const;

const judgeSchema = z.object({
  agent: z.string().optional(),
  model: z.string(),
  /** For all the times that it was asked. */
  cost: z.number(),
  costUnknown: z.boolean().optional(),
  /** The runs that it read, the best first. */
  opinions: z.array(z.object({ run: z.int(), reason: z.string() })).optional(),
  /** Why it gave none, though there were runs to tell apart. */
  problem: z.string().optional(),
});

const workersSchema = z.object({
  url: z.string(),
  leaveOut: z.array(z.string()),
  allow: z.array(z.string()),
  /** Set from before the workers are given the runs until all that they did has been collected. */
  posting: z.object({ id: z.string(), spentBefore: z.number() }).optional(),
});

const recordSchema = z.object({
  /** Version 1 has no baseline, score, judge, sandbox or workers. */
  version: z.literal([1, 2]),
  id: z.string().regex(/^[0-9a-f]{8}$/),
  created: z.string(),
  /** Its id and file are empty in the plan of a race that starts a new session. */
  parent: z.object({ sessionId: z.string(), file: z.string(), title: z.string() }),
  /** Where every attempt starts: the last entry kept, the number of prompts up to it, and the files. */
  leafId: z.string().nullable(),
  turn: z.int(),
  snapshot: snapshotSchema,
  prompts: z.array(z.string()),
  /** In version 1: the prompt that is asked again, whose images and selections go along. */
  promptId: z.string().optional(),
  /** How many of each are in its attachments. */
  attached: z.object({ images: z.int(), selections: z.int() }).optional(),
  check: z.string().optional(),
  score: z.object({ command: z.string(), lowerIsBetter: z.boolean() }).optional(),
  judge: judgeSchema.optional(),
  /** As it was given. Absent, the usual one runs. */
  setup: z.string().optional(),
  /** The set-up that the project's lockfile implies, where none would run. */
  suggestedSetUp: z.string().optional(),
  sandbox: sandboxSchema.optional(),
  workers: workersSchema.optional(),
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
  /** What a running race is waiting for. */
  waitingFor: z.string().optional(),
  /** The check and the score on the starting files: an attempt with no turn. */
  baseline: attemptSchema.optional(),
  attempts: z.array(attemptSchema),
  /** What attempts had spent that were cut short and begun again, and their forks. */
  abandonedCost: z.number(),
  abandonedForks: z.array(forkSchema).default([]),
  warnings: z.array(z.string()),
});

export type RaceRecord = z.infer<typeof recordSchema>;
export type Judge = z.infer<typeof judgeSchema>;

export function spentOn({ attempts, abandonedCost, judge }: RaceRecord): number {
  return attempts.reduce((sum, attempt) => sum + costOf(attempt), abandonedCost + (judge?.cost ?? 0));
}

export function racePath(home: string, id: string, ending: (typeof RACE_FILES)[number]): string {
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
  return readWhole(path, recordSchema);
}

export function saveAttachments(home: string, id: string, attachments: Attachments): void {
  writePrivateJson(racePath(home, id, "attachments"), { version: 1, ...attachments });
}

export function readAttachments(home: string, id: string): Attachments {
  const { images, selections } = readWhole(
    racePath(home, id, "attachments"),
    attachmentsSchema.extend({ version: z.literal(1) }),
  );
  return { images, selections };
}

function readWhole<Value>(path: string, schema: z.ZodType<Value>): Value {
  const value = readJson(path, schema);
  if (value) return value;
  throw new OffshootError(
    "UNSUPPORTED_VERSION",
    `${path} is damaged, or from a newer Offshoot. Upgrade, or move it away; its forks are not affected.`,
  );
}
