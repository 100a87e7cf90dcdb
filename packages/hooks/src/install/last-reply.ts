// When an agent last answered a prompt, by its own files. If no hook ran then, the hooks do not fire.
import { join } from "node:path";
import { bestEffort, look, namesIn } from "@offshoot/disk";
import { nativeIdOf, readDriven } from "@offshoot/session-files/internal";
import * as z from "zod";
import { readRange } from "../read-range.ts";

const TAIL_BYTES = 256 * 1024;
const FILES_READ = 20;
/** Claude Code's sub-agents have their files deeper than this, and Codex has folders for year, month and day. */
const DEPTH = { claude: 1, codex: 3 };

const role = z.object({ role: z.literal("assistant") });
const replySchema = z
  .object({ timestamp: z.iso.datetime(), offshoot: z.undefined().optional() })
  .and(z.union([z.object({ message: role }), z.object({ payload: role })]));

/** The time of the newest reply, if there is one since a time. History that Offshoot handed over does not count, nor do a driver's turns. */
export function lastReplySince(
  agent: keyof typeof DEPTH,
  folder: string,
  since: number,
  home: string,
): number | undefined {
  const times = filesIn(folder, DEPTH[agent])
    .map((path) => ({ path, time: look(path)?.mtimeMs ?? 0 }))
    .filter(({ path, time }) => time > since && !readDriven({ home, agent, nativeId: nativeIdOf(path) }))
    .sort((a, b) => b.time - a.time)
    .slice(0, FILES_READ)
    .map(({ path }) => bestEffort(() => lastReplyIn(path)) ?? 0);
  const newest = Math.max(0, ...times);
  return newest > since ? newest : undefined;
}

function lastReplyIn(path: string): number | undefined {
  for (const line of readRange(path, -TAIL_BYTES, TAIL_BYTES).toString().split("\n").reverse()) {
    const reply = replySchema.safeParse(bestEffort(() => JSON.parse(line))).data;
    if (reply) return Date.parse(reply.timestamp);
  }
  return undefined;
}

function filesIn(folder: string, depth: number): string[] {
  return (bestEffort(() => namesIn(folder)) ?? []).flatMap((name) => {
    if (name.endsWith(".jsonl")) return join(folder, name);
    return depth > 0 ? filesIn(join(folder, name), depth - 1) : [];
  });
}
