import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { hasPostgres, startPostgres, startRelay } from "@offshoot/test-kit/postgres";
import { expect, it, onTestFinished } from "vitest";
import { read, startTeam, until } from "./team.ts";

/** Signs its work, says where it has begun, and waits until that worker may go on. */
const waiting = (marks) =>
  `echo $WORKER > by; echo $$ > ${marks}/$WORKER; until test -e ${marks}/$WORKER-go; do sleep 0.1; done`;

it.runIf(hasPostgres)(
  "a worker that is killed, cut off or closed loses its attempt to another, and what it spent still counts",
  async () => {
    await using postgres = await startPostgres();
    const { lab, parent, store, url, startWorker, rowsLeft } = await startTeam(postgres);
    const marks = scratchFolder();
    using relay = await startRelay(url);
    const killed = startWorker("killed", { concurrency: 1 });
    const cut = startWorker("cut", { concurrency: 1, database: relay.url });
    const closed = startWorker("closed", { concurrency: 1 });
    const race = await lab.planRace(parent, {
      workers: url,
      prompts: [waiting(marks)],
      times: 4,
      concurrency: 3,
    });
    const running = race.run();
    await until(
      () => ["killed", "cut", "closed"].every((name) => read(marks, name)) && race.status().cost > 0.029,
    );

    await killed.end("SIGKILL");
    await closed.end("SIGTERM");
    relay.isCut = true;
    // The worker that is cut off finishes its turn, for one more cent, and cannot say so.
    writeFile(join(marks, "cut-go"), "");
    const heir = startWorker("heir", { home: killed.home });
    await until(() => race.status().runs.filter(({ worker }) => worker === "heir").length === 3);
    expect(() => process.kill(Number(read(marks, "killed")), 0)).toThrow();
    relay.isCut = false;
    await until(() => cut.log.includes("left to another worker"));
    await cut.end("SIGTERM");
    writeFile(join(marks, "heir-go"), "");

    const { runs, cost } = await running;
    expect(runs.map((run) => `${run.state} by ${read(run.cwd, "by")}`)).toEqual(
      Array(4).fill("done by heir\n"),
    );
    expect({ cost: cost.toFixed(2), sessions: store.list().sessions.length, rows: rowsLeft() }).toEqual({
      cost: "0.12",
      sessions: 5,
      rows: 0,
    });
    expect(runs.flatMap(({ warnings }) => warnings)).toEqual(
      Array(3).fill(expect.stringContaining("lost its worker")),
    );
    await heir.end("SIGTERM");
    expect(readdirSync(join(heir.home, ".offshoot/workers"))).toEqual([]);
  },
  240_000,
);

it.runIf(hasPostgres)("a race outlives its starter's process and a crash of the database", async () => {
  await using postgres = await startPostgres();
  const { lab, model, parent, url, startWorker } = await startTeam(postgres);
  const marks = scratchFolder();
  const worker = startWorker("one");
  const script = `import { createPiEngine } from "@offshoot/engine-pi"; import { Experiments } from "@offshoot/experiments";
    import { connectWorkers } from "@offshoot/workers";
    await (await new Experiments({ engine: createPiEngine(), connectWorkers }).planRace(process.argv[1], JSON.parse(process.argv[2]))).run();`;
  const request = { workers: url, prompts: [waiting(marks)], times: 3, concurrency: 1 };
  const starter = spawn(
    process.execPath,
    ["--input-type=module", "--eval", script, parent, JSON.stringify(request)],
    { cwd: import.meta.dirname },
  );
  onTestFinished(() => void starter.kill("SIGKILL"));
  const status = () => lab.listRaces().races[0];
  await until(() => read(marks, "one"));

  await postgres.crash();
  await until(() => status().waitingFor?.includes("cannot be reached"));
  starter.kill("SIGKILL");
  await once(starter, "exit");
  expect(status().state).toBe("detached");
  writeFile(join(marks, "one-go"), "");
  await until(() => model.requests.length === 2);
  await postgres.start();
  await until(() => worker.log.match(/: done/g)?.length === 3);

  const { state, runs, cost } = await lab.openRace(status().id).run();
  expect({ state, cost: cost.toFixed(2), requests: model.requests.length }).toEqual({
    state: "finished",
    cost: "0.06",
    requests: 6,
  });
  expect(runs.map((run) => read(run.cwd, "by"))).toEqual(Array(3).fill("one\n"));
});
