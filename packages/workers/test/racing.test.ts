import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { hasPostgres, startPostgres, startRelay } from "@offshoot/test-kit/postgres";
import { afterAll, describe, expect, it } from "vitest";
import { read, startTeam, until } from "./team.ts";

const TOKEN = `ghp_${"a1B2c3D4e5".repeat(4).slice(0, 36)}`;
const WORKERS_KEY = "kQ7vXm2Lp9Rt4Wz8Nc3Hb6Jd";
const states = ({ state, runs }) => [state, ...runs.map((run) => run.state)].join(", ");

const postgres = hasPostgres ? await startPostgres() : undefined;
afterAll(() => postgres?.[Symbol.asyncDispose]());

describe.runIf(hasPostgres)("a race on workers", () => {
  it("waits aloud for a worker, sends the start once and no secret, and brings back forks that merge", async () => {
    const large = randomBytes(2_500_000);
    const files = { a: "1\n", gone: "x\n", large, ".gitignore": ".env\n" };
    const { lab, model, parent, cwd, store, url, say, startWorker, rowsLeft } = await startTeam(
      postgres,
      files,
    );
    writeFile(join(cwd, ".env"), `GITHUB_TOKEN=${TOKEN}\n`);
    await say(parent, "cat .env; pwd; echo 2 >> a");
    writeFile(join(cwd, "by hand"), "uncommitted\n");
    const [before, asked] = [readFileSync(parent), model.requests.length];

    const race = await lab.planRace(parent, {
      workers: url,
      prompts: [
        "true",
        "test ! -e .env && mkdir -p new/ü && cat a 'by hand' > new/ü/ok && chmod +x new/ü/ok && rm gone; git log --oneline | wc -l; echo $MODEL_API_KEY $PWD",
        "fail",
        "echo no > a",
      ],
      setup: "echo $OFFSHOOT_RUN > set-up",
      check: "echo $MODEL_API_KEY; touch litter; test -e set-up && test -x new/ü/ok",
    });
    const waits = [];
    const running = race.run({ onChange: ({ waitingFor }) => waits.push(waitingFor) });
    await until(() => waits.at(-1)?.startsWith("No worker that has pi is running."));
    using relay = await startRelay(url);
    const worker = startWorker("far", {
      database: relay.url,
      concurrency: 2,
      env: { MODEL_API_KEY: WORKERS_KEY },
    });
    const status = await running;

    const [best] = status.runs;
    expect(status).toMatchObject({
      state: "finished",
      baseline: { passed: false },
      winner: best.sessionId,
      workers: url.replace(/\/\/.*@/, "//"),
      runs: [
        {
          number: 2,
          worker: "far",
          model: "scripted/one",
          check: { passed: true },
          lastWords: "did",
          diff: { files: 2 },
        },
        { number: 4, check: { passed: false } },
        { number: 1, why: "It changed nothing." },
        { number: 3, state: "failed" },
      ],
    });
    expect(status.cost.toFixed(2)).toBe("0.06");
    // PostgreSQL sends bytes as two digits each.
    expect(Math.round(Buffer.concat(relay.received).length / 2 / large.length)).toBe(1);
    expect(Buffer.concat(relay.sent).length).toBeLessThan(large.length / 4);
    const heard = JSON.stringify(model.requests.slice(asked));
    expect({
      history: heard.includes("echo 2 >> a"),
      token: heard.includes(TOKEN),
      path: heard.includes(cwd),
    }).toEqual({ history: true, token: false, path: false });
    const home = readFileSync(store.open(best.sessionId).getSessionFile(), "utf8") + JSON.stringify(status);
    expect({
      key: home.includes(WORKERS_KEY),
      workersPath: home.includes(worker.home),
      ownHistory: home.includes(TOKEN),
      commits: home.includes(`1\\n[masked`),
    }).toEqual({ key: false, workersPath: false, ownHistory: true, commits: true });

    expect(readFileSync(parent)).toEqual(before);
    expect(
      git(best.cwd, "status", "--short", "--no-renames")
        .split("\n")
        .map((line) => line.trim()),
    ).toEqual(["M a", "D gone", '?? "by hand"', "?? new/"]);
    expect((await lab.compare(parent, best.sessionId)).files.map(({ path }) => path)).toEqual([
      "by hand",
      "gone",
      "new/ü/ok",
    ]);
    await expect(lab.commit(best.sessionId)).rejects.toEqual(withCode("UNTRUSTED_REPOSITORY"));
    await say(best.sessionId, "echo more > later");
    expect(await lab.merge(best.sessionId, { summary: "Done" })).toMatchObject({
      changed: ["gone", "later", "new/ü/ok"],
      conflicts: [],
    });
    expect({ text: read(cwd, "new/ü/ok"), mode: statSync(join(cwd, "new/ü/ok")).mode & 0o100 }).toEqual({
      text: "1\n2\nuncommitted\n",
      mode: 0o100,
    });
    expect((await lab.blame(parent, "new/ü/ok")).blocks).toMatchObject([
      { kind: "turn", sessionId: best.sessionId },
    ]);

    await race.keep("winner");
    expect(race.status().runs.map(({ deleted }) => deleted)).toEqual([false, true, true, true]);
    expect(rowsLeft()).toBe(0);
    expect(await worker.end("SIGTERM")).toEqual([0, null]);
    expect(
      readdirSync(worker.home, { recursive: true }).filter((name) => /workers.|jsonl/.test(name)),
    ).toEqual([]);
  });

  it("keeps to its limits, stops, resumes, and spends nothing on a check that cannot run", async () => {
    const { lab, model, cwd, url, startWorker, rowsLeft } = await startTeam(postgres);
    startWorker("one");
    const plan = (request) => lab.planRaceIn(cwd, { workers: url, ...request });

    const broken = await plan({ prompts: ["touch b"], check: "no-such-program" });
    await expect(broken.run()).rejects.toEqual(withCode("CHECK_CANNOT_RUN"));
    expect(model.requests).toEqual([]);

    const limited = await plan({ prompts: ["touch b"], times: 3, concurrency: 1, maxCost: 0.035 });
    expect(states(await limited.run())).toBe("out of money, done, done, waiting");
    expect(states(await limited.run({ maxCost: 1 }))).toBe("finished, done, done, done");

    const marks = scratchFolder();
    const slow = await plan({
      prompts: [`touch half; test -e ${marks}/go || { echo $$ > ${marks}/pid; sleep 600; }`],
    });
    const running = slow.run();
    await until(() => read(marks, "pid"));
    const stopped = await lab.openRace(slow.id).stop();
    await running;
    expect({ states: states(stopped), half: read(stopped.runs[0].cwd, "half"), rows: rowsLeft() }).toEqual({
      states: "stopped, stopped",
      half: "",
      rows: 0,
    });
    expect(() => process.kill(Number(read(marks, "pid")), 0)).toThrow();
    writeFile(join(marks, "go"), "");
    const resumed = await slow.run();
    expect({ states: states(resumed), cost: resumed.cost.toFixed(2) }).toEqual({
      states: "finished, done",
      cost: "0.03",
    });
  });

  it("sends nothing while an uncommitted file holds a secret, and names a database that is wrong without its password", async () => {
    const { lab, cwd, url, startWorker, rowsLeft } = await startTeam(postgres);
    writeFile(join(cwd, "notes"), `token: ${TOKEN}\n`);
    const run = async (request) =>
      (await lab.planRaceIn(cwd, { workers: url, prompts: ["ls > seen"], ...request })).run();
    await expect(run({})).rejects.toMatchObject({
      code: "SECRET_FOUND",
      detail: expect.stringContaining("notes:1"),
    });
    expect(rowsLeft()).toBe(0);

    startWorker("one");
    const { winner, runs } = await run({ leaveOut: ["notes"] });
    expect(read(runs[0].cwd, "seen")).toBe("a\nseen\n");
    expect((await lab.merge(winner, { summary: "Done" })).changed).toEqual(["seen"]);

    const withoutPassword = expect.not.stringContaining("unused-password");
    await expect(run({ workers: `${url}x` })).rejects.toMatchObject({
      code: "REMOTE_FAILED",
      message: withoutPassword,
    });
    using relay = await startRelay(url);
    relay.isCut = true;
    await expect(run({ workers: relay.url })).rejects.toMatchObject({
      code: "UNREACHABLE",
      message: withoutPassword,
    });
  });
});
