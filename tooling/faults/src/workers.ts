// Races on real workers, some of which are killed at moments chosen from the seed. The database and the starter may go too.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Experiments } from "@offshoot/experiments";
import { SessionStore } from "@offshoot/session-manager";
import { type Postgres, startPostgres } from "@offshoot/test-kit/postgres";
import { runsPrompts, type ScriptedModel, serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import { connectWorkers } from "@offshoot/workers";

const CLI = join(import.meta.dirname, "../../../apps/cli/bin.mjs");
const RUNS = 8;
/** Fewer than the tries that an attempt has, so that every run must end well. */
export const KILLS_A_RACE = 3;
const LONGEST_PAUSE_MS = 2500;
const CENTS_A_RUN = 2;

/** What all the races of a run use. */
interface Shared {
  folder: string;
  postgres: Postgres;
  model: ScriptedModel;
  random(): number;
}

/** Yields what went wrong in each race, or undefined. */
export async function* raceWithKills(
  folder: string,
  races: number,
  seed: number,
): AsyncGenerator<string | undefined> {
  await using postgres = await startPostgres();
  const model = await serveScriptedModel(join(folder, "agent"), [], {}, runsPrompts);
  let state = seed;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return (state % 1000) / 1000;
  };
  try {
    for (let number = 0; number < races; number++)
      yield await oneRace({ folder, postgres, model, random }, join(folder, String(number))).then(
        () => undefined,
        (error: unknown) => String(error),
      );
  } finally {
    model.close();
  }
}

async function oneRace({ folder, postgres, model, random }: Shared, raceFolder: string): Promise<void> {
  const [url, project] = [postgres.createDatabase(), join(raceFolder, "project")];
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "log"), "start\n");
  execFileSync("git", ["init", "--quiet"], { cwd: project });
  const children = new Set<ChildProcess>();
  const offshoot = (machine: string, args: string[]): ChildProcess => {
    const home = join(raceFolder, machine);
    cpSync(join(folder, "agent"), join(home, ".pi/agent"), { recursive: true });
    const env = { PATH: process.env.PATH, HOME: home, PI_OFFLINE: "1" };
    const child = spawn(process.execPath, [CLI, ...args], { cwd: project, env, stdio: "ignore" });
    children.add(child.on("exit", () => children.delete(child)));
    return child;
  };
  const end = async (child: ChildProcess | undefined, signal: NodeJS.Signals): Promise<unknown> =>
    child && children.has(child) && child.kill(signal) && once(child, "exit");
  const startWorker = (number: number): ChildProcess =>
    offshoot(`worker${number}`, ["worker", "--database", url, "--no-sandbox", "--concurrency", "2"]);

  try {
    const asked = model.requests.length;
    const workers = [0, 1].map(startWorker);
    const prompt = "echo $OFFSHOOT_RUN >> log; sleep 1";
    const starter = offshoot("starter", [
      "race",
      "-p",
      prompt,
      "--times",
      String(RUNS),
      "--model",
      "one",
      "--workers",
      url,
    ]);
    while (model.requests.length === asked && children.has(starter)) await sleep(20);
    for (let kill = 0; kill < KILLS_A_RACE; kill++) {
      await sleep(random() * LONGEST_PAUSE_MS);
      const victim = Math.floor(random() * workers.length);
      await end(workers[victim], "SIGKILL");
      if (random() < 0.2) await postgres.crash().then(postgres.start);
      if (random() < 0.2) await end(starter, "SIGKILL");
      workers[victim] = startWorker(victim);
    }
    if (children.has(starter)) await once(starter, "exit");

    const home = join(raceFolder, "starter");
    const store = new SessionStore({ home: join(home, ".offshoot"), agentDir: join(home, ".pi/agent") });
    const experiments = new Experiments({ store, connectWorkers });
    const race = experiments.openRace(experiments.listRaces().races[0]?.id ?? "");
    const { runs, cost } = race.status().state === "detached" ? await race.run() : race.status();
    assert.deepEqual(
      runs
        .toSorted((a, b) => a.number - b.number)
        .map(({ cwd, why }) => (cwd ? readFileSync(join(cwd, "log"), "utf8") : why)),
      Array.from({ length: RUNS }, (_, index) => `start\n${index + 1}\n`),
    );
    // A reply that a worker was killed before it could report is the one thing that may be missed.
    const [cents, billed] = [Math.round(cost * 100), model.requests.length - asked];
    assert(
      cents >= Math.max(RUNS * CENTS_A_RUN, billed - KILLS_A_RACE * 4) && cents <= billed,
      `It counted ${cents} cents of ${billed}.`,
    );
    const left =
      "SELECT (SELECT count(*) FROM offshoot_v1.races) + (SELECT count(*) FROM offshoot_v1_queue.job)";
    assert.equal(postgres.query(url, left), "0", "The database was not cleared.");
    assert.deepEqual(readdirSync(project).sort(), [".git", "log"]);
  } finally {
    await Promise.all([...children].map((child) => end(child, "SIGKILL")));
  }
}
