// `offshoot why` as a process, in one project whose every session has checkpoints.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Random } from "../corpus/random.ts";
import { SCRATCH } from "../data.ts";
import { type Cells, counted, milliseconds } from "../figures.ts";
import { median } from "../median.ts";
import { CLI } from "../serve.ts";
import { type Code, linesOf, type Source } from "./code.ts";
import { anyWork, type Edit, editBody } from "./edits.ts";
import { World } from "./world.ts";

const SESSIONS = Number(process.env.WHY_SESSIONS ?? 2000);
const FILES = 40;
const BUSY = "src/busy.ts";

function sourceAt(code: Code, path: string): Source {
  const source = code.get(path);
  if (!source) throw new Error(`There is no ${path}.`);
  return source;
}

const editBusyFile: Edit = (code, writer) =>
  editBody(writer.random.pick(sourceAt(code, BUSY).routines), writer);
const editOthers: Edit = (code, writer) => {
  const busy = sourceAt(code, BUSY);
  code.delete(BUSY);
  anyWork(code, writer);
  code.set(BUSY, busy);
};

export async function* measureWhySpeed(rounds: number): AsyncGenerator<Cells> {
  const world = new World(SCRATCH, "speed", FILES);
  const { main, store } = world;
  await world.turn(world.newSession(), main, ({ edit }) =>
    edit((code, writer) => code.set(BUSY, writer.source(20))),
  );
  const oneMore = (number: number): Promise<void> =>
    world.turn(world.newSession(), main, ({ edit }) => {
      edit(editOthers);
      if (number % 4 === 0) edit(editBusyFile);
    });
  for (let number = 1; number < SESSIONS; number++) {
    if (number % 100 === 0) console.error(`Session ${number} of ${SESSIONS}`);
    await oneMore(number);
    if (number % 5 === 0) world.byHand(main, number % 20 === 0 ? editBusyFile : editOthers);
    if (number % 10 === 0) world.commit(main);
  }

  const env = {
    PATH: process.env.PATH,
    HOME: join(SCRATCH, "user"),
    OFFSHOOT_HOME: store.home,
    PI_CODING_AGENT_DIR: join(SCRATCH, "agent"),
  };
  const time = (target: string): number => {
    const start = performance.now();
    execFileSync(process.execPath, [CLI, "why", target, "--json"], { cwd: main.root, env, stdio: "pipe" });
    return performance.now() - start;
  };
  const row = (title: string, times: number[]): Cells => [
    title,
    ...[median(times), Math.max(...times)].map(milliseconds),
  ];
  const repeated = (count: number, target: () => string): number[] =>
    Array.from({ length: count }, () => time(target()));
  const random = new Random("questions");
  const anyLine = (): string => {
    const [path, source] = random.pick([...main.code]);
    return `${path}:${random.int(1, linesOf(source).length)}`;
  };

  yield row(`The first question, which indexes ${counted(SESSIONS)} sessions`, [time(anyLine())]);
  yield row("`why FILE:LINE`, any line", repeated(4 * rounds, anyLine));
  const busy = `a file of ${counted(linesOf(sourceAt(main.code, BUSY)).length)} lines that ${counted(SESSIONS / 4)} turns changed`;
  yield row(
    `\`why FILE:LINE\`, the oldest line of ${busy}`,
    repeated(rounds, () => `${BUSY}:1`),
  );
  yield row(
    "`why FILE`, all of that file",
    repeated(rounds, () => BUSY),
  );
  yield row(
    "`why HEAD`, a commit of ten turns",
    repeated(rounds, () => "HEAD"),
  );
  const afterTurns: number[] = [];
  for (let round = 0; round < rounds; round++) {
    await oneMore(round);
    afterTurns.push(time(anyLine()));
  }
  yield row("`why FILE:LINE`, after one more session", afterTurns);
}
