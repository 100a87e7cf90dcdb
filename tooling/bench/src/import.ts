// Imports a made-up transcript of 500 MB in each foreign format, beside a synced copy of the same bytes.
// The command is timed. The library runs too, for its peak without the V8 flag that the command sets.

import { spawnSync } from "node:child_process";
import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { jsonl } from "@offshoot/test-kit/builders";
import { claude, claudeRecord, codex, rollout } from "@offshoot/test-kit/foreign";
import * as z from "zod";
import { SCRATCH, warm } from "./data.ts";
import { counted, megabytes } from "./figures.ts";
import { median } from "./median.ts";
import { PRINT_PEAK, peakIn } from "./peak.ts";
import { CLI } from "./serve.ts";
import { syncedCopy } from "./synced-copy.ts";

const BYTES = 500e6;
const OUTPUT = '  const answer = "forty-two"; // → naïve\n'.repeat(150);
const WORDS = "Have a look at why the build fails, and mend it. ".repeat(8);
/** Prints what the command does with `--json`. */
const WITH_LIBRARY = `
  import { importSessions } from "${import.meta.resolve("@offshoot/interop")}";
  console.log(JSON.stringify(await importSessions([process.argv[1]])));`;
const printedSchema = z.object({ imported: z.tuple([z.object({ added: z.number() })]) });

/** A prompt, a call, its result and a reply, each turn. Claude Code stores a result twice. */
export const TURNS: Record<string, (turn: number) => object[]> = {
  "Claude Code": (turn) =>
    [
      claude.user(WORDS),
      claude.line(`a${turn}`, WORDS),
      claude.line(`a${turn}`, claude.call(`c${turn}`)),
      claude.user([{ type: "tool_result", tool_use_id: `c${turn}`, content: OUTPUT }], {
        toolUseResult: { stdout: OUTPUT },
      }),
      claude.line(`b${turn}`, WORDS),
    ].map((fields, index) => claudeRecord(5 * turn + index + 1, 5 * turn + index, fields)),
  Codex: (turn) =>
    rollout(
      [
        ...(turn === 0 ? [codex.meta("codex-1")] : []),
        ...codex
          .turn(`${turn} ${WORDS}`, WORDS)
          .toSpliced(3, 0, codex.call(`c${turn}`), codex.output(`c${turn}`, OUTPUT)),
        codex.tokens(turn + 1),
      ],
      10 * turn,
    ),
};

export function* measureImport(rounds: number): Generator<string[]> {
  const [source, home] = [join(SCRATCH, "source.jsonl"), join(SCRATCH, "home")];
  mkdirSync(SCRATCH, { recursive: true });
  for (const [format, recordsOf] of Object.entries(TURNS)) {
    const turns = writeTranscript(source, recordsOf);
    const run = (...args: string[]): { ms: number; peak: number } => {
      rmSync(home, { recursive: true, force: true });
      warm([source]);
      const start = performance.now();
      const { stdout, stderr } = spawnSync(process.execPath, [...PRINT_PEAK, ...args], {
        env: { HOME: home },
        encoding: "utf8",
      });
      const ms = performance.now() - start;
      const [{ added }] = printedSchema.parse(JSON.parse(stdout)).imported;
      if (added < 4 * turns) throw new Error(`Entries of ${format} were lost.`);
      return { ms, peak: peakIn(stderr) };
    };
    const samples = Array.from({ length: rounds }, () => ({
      ...run(CLI, "import", source, "--json"),
      copyMs: timeCopy(source, join(home, "copy")),
      libraryPeak: run("--input-type=module", "--eval", WITH_LIBRARY, source).peak,
    }));
    const rate = (times: number[]): string =>
      `${Math.round(statSync(source).size / 1000 / median(times))} MB/s`;
    yield [
      `${format}, ${counted(turns)} turns`,
      rate(samples.map(({ ms }) => ms)),
      rate(samples.map(({ copyMs }) => copyMs)),
      megabytes(Math.max(...samples.map(({ peak }) => peak))),
      megabytes(Math.max(...samples.map(({ libraryPeak }) => libraryPeak))),
    ];
  }
}

export function writeTranscript(
  path: string,
  recordsOf: (turn: number) => object[],
  bytes: number = BYTES,
): number {
  const file = openSync(path, "w");
  let turns = 0;
  for (let written = 0; written < bytes; turns++) written += writeSync(file, jsonl(recordsOf(turns)));
  fsyncSync(file);
  closeSync(file);
  return turns;
}

function timeCopy(source: string, target: string): number {
  const start = performance.now();
  syncedCopy(source, target);
  return performance.now() - start;
}
