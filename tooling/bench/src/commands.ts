// Whole commands, from the start of the process to its end, beside bare Node.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { clearScratch, SCRATCH, sessionFile, warm } from "./data.ts";
import { type Cells, counted, milliseconds, times } from "./figures.ts";
import { median } from "./median.ts";
import { CLI, PLACE } from "./serve.ts";
import { timeNode, timeOffshoot } from "./time-command.ts";

const LARGE_ENTRIES = 100_000;
const SMALL_ENTRIES = 100;
const STARTS = 31;
const SYNCED_COPY =
  "const [, from, to] = process.argv; fs.copyFileSync(from, to); fs.fsyncSync(fs.openSync(to, 'r+'))";

/** One fork, and then bare Node making a synced copy of the file that it wrote. */
function forkAndCopy(source: string): { fork: number; copy: number } {
  warm([source]);
  const { ms: fork, output } = timeOffshoot(["fork", source, "--json"]);
  const { file } = z.object({ file: z.string() }).parse(JSON.parse(output));
  const { ms: copy } = timeNode(["--eval", SYNCED_COPY, file, join(SCRATCH, "copy")]);
  for (const made of [file, join(SCRATCH, "copy")]) rmSync(made);
  // So that the next sample does not wait on what this one left for the disk to do.
  execFileSync("sync");
  return { fork, copy };
}

export function* measureForkCommand(rounds: number): Generator<Cells> {
  const source = sessionFile(LARGE_ENTRIES);
  const taken = Array.from({ length: rounds }, () => {
    clearScratch();
    mkdirSync(PLACE.home, { recursive: true });
    return { "no index": forkAndCopy(source), indexed: forkAndCopy(source) };
  });
  for (const state of ["no index", "indexed"] as const) {
    const [fork, copy] = [
      median(taken.map((each) => each[state].fork)),
      median(taken.map((each) => each[state].copy)),
    ];
    yield [
      `${counted(LARGE_ENTRIES)} entries, ${state}`,
      milliseconds(fork),
      milliseconds(copy),
      times(fork / copy),
    ];
  }
}

export function* measureStart(): Generator<Cells> {
  const source = sessionFile(SMALL_ENTRIES);
  clearScratch();
  mkdirSync(PLACE.home, { recursive: true });
  const commands = {
    "`offshoot --version`": ["--version"],
    [`\`offshoot fork\`, ${SMALL_ENTRIES} entries`]: ["fork", source],
    [`\`offshoot show\`, ${SMALL_ENTRIES} entries`]: ["show", source],
    [`\`offshoot list\`, ${STARTS} sessions`]: ["list"],
  };
  for (const [title, args] of Object.entries(commands)) {
    const extra = Array.from({ length: STARTS }, () => timeOffshoot(args).ms - timeNode(["--eval", ""]).ms);
    yield [title, milliseconds(median(extra))];
  }
  yield* measureRelaunch();
}

/** What an older Node adds by having to start ours. It is the Node that ran `npm run bench`. */
function* measureRelaunch(): Generator<Cells> {
  const older = process.env.OFFSHOOT_USERS_NODE ?? process.execPath;
  const version = timeNode(["--version"], undefined, older).output.trim();
  if (version === process.version) return;
  const taken = Array.from({ length: STARTS }, () => ({
    extra: timeNode([CLI, "list"], undefined, older).ms - timeOffshoot(["list"]).ms,
    bare: timeNode(["--eval", ""], undefined, older).ms,
  }));
  yield [`More for \`list\` from Node ${version}`, milliseconds(median(taken.map(({ extra }) => extra)))];
  yield ["A bare start of that Node", milliseconds(median(taken.map(({ bare }) => bare)))];
}
