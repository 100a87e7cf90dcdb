// The first `offshoot search` of a large store, as a process, beside ripgrep.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { library, sessionFilesAt, warm } from "./data.ts";
import { type Cells, milliseconds } from "./figures.ts";
import { CLI, ENVIRONMENT } from "./serve.ts";
import { time } from "./time.ts";
import { timeOffshoot } from "./time-command.ts";

/** In few of the sessions, so that the partial search does not end early. */
const WORD = "sym2000";

export async function* measureFirstSearch(): AsyncGenerator<Cells> {
  const sessions = join(library(2000), "sessions");
  const args = ["search", WORD, "--session-dir", sessions];
  warm(sessionFilesAt(sessions));

  const start = performance.now();
  let partialMs: number | undefined;
  const search = spawn(process.execPath, [CLI, ...args], {
    env: ENVIRONMENT,
    stdio: ["ignore", "ignore", "pipe"],
  });
  search.stderr.on("data", (said) => {
    if (String(said).includes(WORD)) partialMs ??= performance.now() - start;
  });
  const [status] = await once(search, "close");
  if (status !== 0 || partialMs === undefined)
    throw new Error("The search failed, or showed no partial hit.");
  yield ["Until the first hits, from recent sessions", milliseconds(partialMs)];
  yield ["Until all the hits, which builds the index", milliseconds(performance.now() - start)];
  yield ["The next search", milliseconds(timeOffshoot(args).ms)];
  const ripgrep = ["--no-ignore", "--ignore-case", "--word-regexp", "--count", WORD, sessions];
  yield [
    "ripgrep, counting the lines that have the word",
    milliseconds(await time(() => execFileSync("rg", ripgrep))),
  ];
}
