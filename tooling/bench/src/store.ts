// The checkpoint store's size, beside a packed repository that has a commit for each turn.
import { createCipheriv } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bytesIn } from "@offshoot/disk";
import { collectGarbage } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import * as z from "zod";
import { clearScratch } from "./data.ts";
import { type Cells, counted, milliseconds, times } from "./figures.ts";
import { recordTurn } from "./record-turn.ts";
import { git, ROOT } from "./repository.ts";
import { PLACE } from "./serve.ts";
import { time } from "./time.ts";

/** For a shorter run. */
const { BENCH_TURNS: TURNS, BENCH_LARGE_MB: LARGE_MB } = z
  .object({
    BENCH_TURNS: z.coerce.number().int().min(1).default(500),
    BENCH_LARGE_MB: z.coerce.number().min(0.1).default(10),
  })
  .parse(process.env);
const FILES = 1000;
const CHANGED = 3;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

/** Bytes that do not compress, and are the same in every run. */
function noise(seed: number, length: number): Buffer {
  const key = Buffer.alloc(16);
  key.writeUInt32BE(seed);
  return createCipheriv("aes-128-ctr", key, key).update(Buffer.alloc(length));
}

/** Turn 0 writes the files. Each later one rewrites a line and adds a line, in a few of them. */
function editSources(turn: number): void {
  for (let each = 0; each < (turn === 0 ? FILES : CHANGED); each++) {
    const number = turn === 0 ? each : ((turn * CHANGED + each) * 7919) % (FILES / 5);
    const path = join(ROOT, `package${number % 10}`, `module${number % 70}`, `file${number}.ts`);
    const line = (at: number): string => `export const value${at} = ${Math.sin(number * at + turn)};`;
    const lines =
      turn === 0 ? Array.from({ length: 60 }, (_, at) => line(at)) : readFileSync(path, "utf8").split("\n");
    lines[turn % lines.length] = line(turn % lines.length);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, [...lines, line(lines.length)].join("\n"));
  }
}

/** Each turn overwrites a kilobyte, as in a database. */
function editLargeFile(turn: number): void {
  const path = join(ROOT, "data.bin");
  const bytes = turn === 0 ? noise(0, LARGE_MB * 1e6) : readFileSync(path);
  noise(turn + 1, 1000).copy(bytes, (turn * 7_919_000) % (bytes.length - 1000));
  writeFileSync(path, bytes);
}

async function measure(title: string, edit: (turn: number) => void): Promise<Cells> {
  clearScratch();
  mkdirSync(ROOT, { recursive: true });
  git("init", "--template=");
  const commit = (turn: number): void => {
    edit(turn);
    git("add", ".");
    git("commit", `--message=Turn ${turn}`);
  };
  commit(0);

  const store = new SessionStore(PLACE);
  using session = store.create(ROOT);
  for (let turn = 1; turn <= TURNS; turn++)
    await recordTurn(session, PLACE, `Turn ${turn}`, () => commit(turn));

  const checkpoints = join(PLACE.home, "checkpoints");
  const before = await bytesIn(checkpoints);
  const ms = await time(() => collectGarbage(store));
  git("reflog", "expire", "--expire=now", "--all");
  git("gc", "--quiet", "--prune=now");
  const [theirs, ours] = [await bytesIn(join(ROOT, ".git")), await bytesIn(checkpoints)];
  return [
    title,
    megabytes(theirs),
    megabytes(ours),
    times(ours / theirs),
    megabytes(before),
    milliseconds(ms),
  ];
}

export async function* measureStore(): AsyncGenerator<Cells> {
  const turns = `${counted(TURNS)} turns`;
  yield await measure(`${turns} that each edit ${CHANGED} of ${counted(FILES)} files`, editSources);
  yield await measure(`${turns} that each change 1 kB of a ${LARGE_MB} MB file`, editLargeFile);
}
