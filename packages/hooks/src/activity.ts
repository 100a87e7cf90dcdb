// When the hooks last ran, and what went wrong. A hook may print nothing, so `Hooks.status` reads these files.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, readJson, writePrivateJson } from "@offshoot/disk";
import * as z from "zod";

export const HOOK_AGENTS = ["claude", "codex", "pi"] as const;
export type HookAgent = (typeof HOOK_AGENTS)[number];

const MOST_TROUBLES = 10;
const TROUBLES_KEPT_MS = 7 * 24 * 60 * 60_000;

export interface HookTrouble {
  /** When it last happened, in milliseconds since 1970. */
  time: number;
  message: string;
}

const firedSchema = z.object({ version: z.literal(1), time: z.number() });
const troublesSchema = z.object({
  version: z.literal(1),
  troubles: z.array(z.object({ time: z.number(), message: z.string() })),
});

export function hooksFolder(home: string): string {
  return join(home, "hooks");
}

const firedPath = (home: string, agent: HookAgent): string => join(hooksFolder(home), agent, "fired.json");
const troublesPath = (home: string, agent: HookAgent): string =>
  join(hooksFolder(home), agent, "troubles.json");

export function noteFired(home: string, agent: HookAgent): void {
  bestEffort(() =>
    writePrivateJson(firedPath(home, agent), { version: 1, time: Date.now() }, { durable: false }),
  );
}

export function lastFired(home: string, agent: HookAgent): number | undefined {
  return readJson(firedPath(home, agent), firedSchema)?.time;
}

export function noteTrouble(home: string, agent: HookAgent, message: string): void {
  const others = troublesOf(home, agent).filter((each) => each.message !== message);
  const troubles = [{ time: Date.now(), message }, ...others].slice(0, MOST_TROUBLES);
  bestEffort(() => writePrivateJson(troublesPath(home, agent), { version: 1, troubles }, { durable: false }));
}

/** Those of the last week, the newest first. */
export function troublesOf(home: string, agent: HookAgent): HookTrouble[] {
  const troubles = readJson(troublesPath(home, agent), troublesSchema)?.troubles ?? [];
  return troubles.filter(({ time }) => Date.now() - time < TROUBLES_KEPT_MS);
}

export function forgetActivity(home: string, agent: HookAgent): void {
  for (const path of [firedPath(home, agent), troublesPath(home, agent)]) rmSync(path, { force: true });
}
