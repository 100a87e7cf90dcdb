// `offshoot blame` and a restore's preview after many changes to one file, as processes, beside `git blame`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { clearScratch } from "./data.ts";
import { type Cells, counted, milliseconds } from "./figures.ts";
import { median } from "./median.ts";
import { recordTurn } from "./record-turn.ts";
import { git, ROOT } from "./repository.ts";
import { PLACE } from "./serve.ts";
import { time } from "./time.ts";
import { timeOffshoot } from "./time-command.ts";

const CHANGES = [300, 3000];
const LINES = 500;
const FILE = "busy.ts";

/** Each turn rewrites one line of the file, and commits it. Returns the session's id. */
async function makeHistory(changes: number): Promise<string> {
  clearScratch();
  mkdirSync(ROOT, { recursive: true });
  git("init");
  const lines = Array.from({ length: LINES }, (_, at) => `export const value${at} = 0;\n`);
  const commit = (turn: number): void => {
    const at = (turn * 7919) % LINES;
    lines[at] = `export const value${at} = ${turn};\n`;
    writeFileSync(join(ROOT, FILE), lines.join(""));
    git("add", ".");
    git("commit", `--message=Turn ${turn}`);
  };
  commit(0);

  using session = new SessionStore(PLACE).create(ROOT);
  for (let turn = 1; turn <= changes; turn++)
    await recordTurn(session, PLACE, `Turn ${turn}`, () => commit(turn));
  return session.getSessionId();
}

export async function* measureHistory(rounds: number): AsyncGenerator<Cells> {
  for (const changes of CHANGES) {
    const id = await makeHistory(changes);
    const samples: Record<"blame" | "preview" | "git" | "start", number>[] = [];
    for (let round = 0; round < rounds; round++)
      samples.push({
        blame: timeOffshoot(["blame", id, FILE, "--json"], ROOT).ms,
        preview: timeOffshoot(["restore", id, "--before", "@1", "--dry-run", "--json"], ROOT).ms,
        git: await time(() => git("blame", FILE)),
        start: timeOffshoot(["log", "--json"], ROOT).ms,
      });
    const of = (name: keyof (typeof samples)[number]): number => median(samples.map((each) => each[name]));
    const allowed = 5 * of("git") + of("start");
    yield [
      counted(changes),
      ...[of("blame"), of("preview"), of("git"), of("start"), allowed].map(milliseconds),
    ];
  }
}
