// The commands that `hooks install` gives Claude Code, run as it runs them.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SCRATCH } from "./data.ts";
import { type Cells, milliseconds } from "./figures.ts";
import { median } from "./median.ts";
import { changeFiles, git, makeRepository, ROOT } from "./repository.ts";
import { CLI } from "./serve.ts";
import { time } from "./time.ts";

const TURNS = 21;
const LONG_TRANSCRIPT_MB = 500;
/** A model takes at least this long to answer, and the watcher starts meanwhile. */
const MODEL_MS = 300;
const EVENTS = { UserPromptSubmit: "A prompt", PreToolUse: "A tool", Stop: "A turn's end" };

export async function* measureHooks(): AsyncGenerator<Cells> {
  await makeRepository();
  const home = join(SCRATCH, "user");
  mkdirSync(home);
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, CLAUDE_PID: String(process.pid) };
  execFileSync(process.execPath, [CLI, "hooks", "install", "--agent", "claude"], { env });
  const { hooks } = JSON.parse(readFileSync(join(home, ".claude", "settings.json"), "utf8"));
  const transcript = join(home, "transcript.jsonl");
  let turns = 0;
  const hook = (event: string): Promise<number> => {
    const fields = { session_id: "bench", prompt_id: String(turns), transcript_path: transcript, cwd: ROOT };
    const input = JSON.stringify({ hook_event_name: event, ...fields });
    return time(() => execFileSync("sh", ["-c", hooks[event][0].hooks[0].command], { env, input }));
  };
  // The first checkpoint, which the part `files` times.
  await hook("Stop");

  for (const megabytes of [0, LONG_TRANSCRIPT_MB]) {
    for (let written = 0; written < megabytes; written++)
      appendFileSync(transcript, `{"text":"${"x".repeat(1e6)}"}\n`);
    const samples = Object.entries(EVENTS).map(([event, title]) => ({ event, title, times: [] as number[] }));
    const [nodes, statuses]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      turns++;
      for (const [place, { event, times }] of samples.entries()) {
        changeFiles(turns * samples.length + place);
        nodes.push(await time(() => execFileSync(process.execPath, ["--eval", ""], { env })));
        statuses.push(await time(() => git("status", "--porcelain")));
        times.push(await hook(event));
        await setTimeout(MODEL_MS);
      }
      // So that git, too, has few files to report.
      git("commit", "--all", "--message=More");
    }
    const [node, status] = [median(nodes), median(statuses)];
    for (const { title, times } of samples)
      yield [
        `${title}, with a transcript of ${megabytes} MB`,
        ...[median(times), node, status, node + 3 * status + 50].map(milliseconds),
      ];
  }
  requireCheckpoints(home);
}

/** A hook that fails is quick, and says nothing. */
function requireCheckpoints(home: string): void {
  const journal = readFileSync(join(home, ".offshoot", "journals", "claude", "bench.jsonl"), "utf8");
  if (journal.match(/"tree"/g)?.length !== 2 * (2 * TURNS + 1))
    throw new Error("Some hooks took no checkpoint.");
}
