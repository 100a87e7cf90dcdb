// Follows one more turn of a transcript of 1 MB and of one of 500 MB: from a new process, and in a running server.

import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { jsonl } from "@offshoot/test-kit/builders";
import { clearScratch } from "./data.ts";
import { type Cells, milliseconds, times } from "./figures.ts";
import { TURNS, writeTranscript } from "./import.ts";
import { median } from "./median.ts";
import { CLI, PLACE, type Served, whileServing } from "./serve.ts";

const SIZES = [1e6, 500e6];
const FOLDERS: Record<string, string> = { "Claude Code": ".claude/projects/p", Codex: ".codex/sessions" };
/** Longer than the server's pause between looks, so that appends fall anywhere in it. */
const MOST_PAUSE_MS = 1000;

export async function* measureFollowing(rounds: number): AsyncGenerator<Cells> {
  for (const [format, recordsOf] of Object.entries(TURNS)) {
    for (const bytes of SIZES) {
      clearScratch();
      const source = join(PLACE.home, FOLDERS[format] ?? "", "source.jsonl");
      mkdirSync(dirname(source), { recursive: true });
      let turns = writeTranscript(source, recordsOf, bytes);
      const addTurn = (): void => appendFileSync(source, jsonl(recordsOf(turns++)));
      const importMs = timed("follow", "on").ms;
      let messages = messagesIn(timed("list").stdout);

      const samples = Array.from({ length: rounds }, () => {
        const still = timed("list").ms;
        addTurn();
        const { ms, stdout } = timed("list");
        if (messagesIn(stdout) <= messages) throw new Error(`A turn of ${format} was not followed.`);
        messages = messagesIn(stdout);
        return { still, grown: ms };
      });
      const [still, grown] = [
        median(samples.map((each) => each.still)),
        median(samples.map((each) => each.grown)),
      ];
      const delay = await whileServing((server) => longestDelay(server, addTurn, 2 * rounds));
      yield [
        `${format}, ${bytes / 1e6} MB`,
        ...[importMs, still, grown].map(milliseconds),
        times(grown / still),
        milliseconds(delay),
      ];
    }
  }
}

function timed(...args: string[]): { ms: number; stdout: string } {
  const env = { HOME: PLACE.home, OFFSHOOT_HOME: PLACE.home, PI_CODING_AGENT_DIR: PLACE.agentDir };
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [CLI, ...args, "--json"], { env, encoding: "utf8" });
  return { ms: performance.now() - start, stdout };
}

const messagesIn = (listing: string): number => Number(/"messageCount": ?(\d+)/.exec(listing)?.[1]);

/** From an append until the server's list has it. */
async function longestDelay({ url, token }: Served, addTurn: () => void, count: number): Promise<number> {
  const listed = async (): Promise<number> =>
    messagesIn(
      await (await fetch(`${url}/api/sessions`, { headers: { authorization: `Bearer ${token}` } })).text(),
    );
  let longest = 0;
  for (let round = 0; round < count; round++) {
    await setTimeout((MOST_PAUSE_MS * (round + 1)) / count);
    const before = await listed();
    const start = performance.now();
    addTurn();
    while ((await listed()) === before) await setTimeout(20);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}
