// Races and bisects in a small repository, on the real engine and a scripted model.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createPiEngine } from "@offshoot/engine-pi";
import { Experiments } from "@offshoot/experiments";
import { Runtime } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { runsPrompts, serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import { SCRATCH } from "./data.ts";
import { type Cells, milliseconds } from "./figures.ts";
import { median } from "./median.ts";

const FILES = 50;
const REPLY_MS = 2000;
const TURNS = 50;

export function makeSmallProject(): string {
  const project = join(SCRATCH, "project");
  mkdirSync(project, { recursive: true });
  for (let number = 0; number < FILES; number++)
    writeFileSync(join(project, `file${number}`), `${number}\n`.repeat(100));
  for (const command of ["init", "add .", "-c user.name=Bench -c user.email=bench@localhost commit -m All"])
    execFileSync("git", command.split(" "), { cwd: project, stdio: "pipe" });
  return project;
}

export async function* measureExperiments(rounds: number): AsyncGenerator<Cells> {
  const [project, agentDir] = [makeSmallProject(), join(SCRATCH, "agent")];
  process.env.PI_OFFLINE = "1";
  let delay = 0;
  const model = await serveScriptedModel(agentDir, [], {}, (request) => ({
    ...runsPrompts(request),
    until: setTimeout(delay),
  }));
  const store = new SessionStore({ agentDir, home: join(SCRATCH, "home") });
  const engine = createPiEngine({ agentDir });
  const experiments = new Experiments({ store, engine });
  const runtime = await Runtime.load(store.create(project), { engine, store: store.options });
  try {
    for (let turn = 1; turn <= TURNS; turn++) await (await runtime.prompt(`echo ${turn} > turn`)).finished;
    let most = 0;
    for (let turn = 2; turn <= TURNS; turn++) {
      const { suspects, checks } = await experiments.bisect(runtime.session, {
        check: `test $(cat turn || echo 0) -lt ${turn}`,
      });
      if (suspects[0]?.turn !== turn) throw new Error(`Bisect missed turn ${turn}.`);
      most = Math.max(most, checks.length);
    }
    yield [
      `Most runs of the check, bisecting ${TURNS} turns; log2 + 3 is ${(Math.log2(TURNS) + 3).toFixed(1)}`,
      String(most),
    ];

    delay = REPLY_MS;
    const timeRace = async (times: number, prompt: string): Promise<number> => {
      const start = performance.now();
      const race = await experiments.planRace(runtime.session, {
        prompts: [prompt],
        times,
        check: "test -e made",
      });
      if (!(await race.run()).runs.every(({ check }) => check.passed)) throw new Error("A run failed.");
      return performance.now() - start;
    };
    const [ones, eights]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      ones.push(await timeRace(1, "touch made"));
      eights.push(await timeRace(8, "touch made"));
    }

    yield ["A race of one", milliseconds(median(ones))];
    yield [
      "A race of eight",
      `${milliseconds(median(eights))}, ${(median(eights) / median(ones)).toFixed(2)}× as long`,
    ];
  } finally {
    await runtime.shutdown();
    model.close();
  }
}
