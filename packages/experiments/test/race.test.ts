import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { read, startLab } from "./lab.ts";

const until = (check) => vi.waitFor(() => expect(check()).toBeTruthy(), { timeout: 40_000, interval: 50 });
const states = ({ state, runs }) => [state, ...runs.map((run) => run.state)].join(", ");
/** Whether the process whose id is in a file still runs. One that nobody has waited for does not. */
const isAlive = (folder, name) =>
  /^\d+ \(.*\) [^Z]/.test(read(`/proc/${read(folder, name).trim()}`, "stat") ?? "");

it("runs each prompt on each model in its own worktree, ranks them, and leaves the parent as it was", async () => {
  const { lab, model, parent, cwd, store, say } = await startLab();
  await say(parent, "echo 6 >> a");
  const before = [readFileSync(parent), git(cwd, "status", "--short")];
  const race = await lab.planRace(parent, {
    prompts: ["true", "seq 9 > ok", "fail", "seq 2 > ok"],
    models: ["two", "one"],
    check: "echo checked | tee report; grep -q 6 a && test -e ok",
  });
  const requests = model.requests.length;
  expect([
    race.status().remaining,
    race.status().state,
    lab.listRaces().races,
    store.list().sessions.length,
  ]).toEqual([8, "planned", [], 1]);

  const { runs, state, cost } = await race.run();
  expect(
    runs.map((run) => `${run.rank} ${run.prompt}, ${run.model}, ${run.check.passed}: ${run.why}`),
  ).toEqual([
    "1 seq 2 > ok, scripted/one, true: Ahead of run 4: it changes fewer lines (2 against 9).",
    "2 seq 9 > ok, scripted/one, true: Behind run 8, which changes fewer lines (2 against 9).",
    "3 seq 2 > ok, scripted/two, true: Behind run 4, which costs $0.02 less.",
    "4 seq 9 > ok, scripted/two, true: Behind run 7, which changes fewer lines (2 against 9).",
    "5 true, scripted/one, false: It changed nothing.",
    "6 true, scripted/two, false: It changed nothing.",
    expect.stringMatching(/^null fail, scripted\/two, false: The model's turn failed/),
    expect.stringMatching(/^null fail, scripted\/one, false: The model's turn failed/),
  ]);
  expect([state, cost.toFixed(2), model.requests.length - requests, runs[0].check.output]).toEqual([
    "finished",
    "0.18",
    14,
    "checked\n",
  ]);
  expect([readFileSync(parent), git(cwd, "status", "--short")]).toEqual(before);
  expect(new Set(store.list().sessions.map((session) => session.cwd)).size).toBe(9);
  expect(lab.listRaces().races).toEqual([race.status()]);

  // What the check left behind is no part of an attempt's work.
  expect(read(runs[0].cwd, "report")).toBe("checked\n");
  expect((await lab.compare(parent, runs[0].sessionId)).files.map(({ path }) => path)).toEqual(["ok"]);
  expect(await lab.merge(runs[0].sessionId, { dryRun: true })).toMatchObject({
    changed: ["ok"],
    summary: expect.stringContaining("passed there"),
  });
});

it("with no prompt, asks the one at the point again, from the files as they were", async () => {
  const { lab, parent, store, say } = await startLab({ a: "" });
  const [first, second] = await say(parent, "echo one >> a", "echo two >> a");
  const reply = store.open(parent).getChildren(first)[0].id;
  const asked = async (request) => (await lab.planRace(parent, request)).status().runs[0].prompt;
  expect([
    await asked({}),
    await asked({ entryId: first, position: "at" }),
    await asked({ entryId: first, position: "after" }),
    await asked({ entryId: reply, position: "at" }),
  ]).toEqual(["echo two >> a", "echo one >> a", "echo two >> a", "echo one >> a"]);
  const { runs } = await (await lab.planRace(parent, { entryId: first, position: "before", times: 2 })).run();
  expect(
    runs.map((run) => [
      read(run.cwd, "a"),
      store.open(run.sessionId).tree.turns().at(-1).number,
      run.check.passed,
    ]),
  ).toEqual([
    ["one\n", 1, null],
    ["one\n", 1, null],
  ]);

  for (const [request, code] of [
    [{ entryId: second, position: "after" }, "INVALID_ARGUMENT"],
    [{ prompts: [" "] }, "INVALID_ARGUMENT"],
    [{ maxCost: -1 }, "INVALID_ARGUMENT"],
    [{ models: ["absent"] }, "MODEL_NOT_FOUND"],
    [{ times: 1e9 }, "LIMIT_EXCEEDED"],
  ])
    await expect(lab.planRace(parent, request)).rejects.toEqual(withCode(code));
});

it("keeps to its limits on attempts at once, on spending and on time", async () => {
  const { lab, parent } = await startLab();
  const race = await lab.planRace(parent, {
    prompts: ["true"],
    times: 3,
    concurrency: 1,
    maxCost: 0.035,
    check: "true",
  });
  let most = 0;
  const onChange = ({ runs }) => {
    most = Math.max(
      most,
      runs.filter(({ state }) => ["preparing", "running", "checking"].includes(state)).length,
    );
  };
  expect([states(await race.run({ onChange })), most]).toEqual(["out of money, done, done, waiting", 1]);
  await expect(race.run()).rejects.toEqual(withCode("LIMIT_EXCEEDED", "Raise the limit"));
  expect(states(await race.run({ maxCost: 1 }))).toBe("finished, done, done, done");

  const slow = await lab.planRace(parent, {
    prompts: ["sleep 600", "true"],
    timeoutSeconds: 4,
    check: "sleep 600",
    checkTimeoutSeconds: 0.3,
  });
  expect((await slow.run()).runs).toMatchObject([
    { state: "done", check: { passed: false, timedOut: true } },
    { state: "timed out" },
  ]);
});

it.runIf(existsSync("/proc/self"))(
  "stopping ends every child process and keeps what is done; after a crash it resumes",
  async () => {
    const { lab, model, parent, store } = await startLab();
    const marks = scratchFolder();
    const waits = (name) => `test -e ${marks}/go || { echo $$ > ${marks}/${name}; sleep 600; }`;
    const request = {
      prompts: [
        "true",
        `setsid sleep 600 >/dev/null 2>&1 & echo $! > ${marks}/daemon; ${waits("tool")}`,
        "touch slow",
      ],
      check: `test ! -e slow || ${waits("check")}`,
    };
    const NAMES = ["daemon", "tool", "check"];
    const isUnderWay = () =>
      NAMES.every((name) => read(marks, name)) && lab.listRaces().races[0].runs[0].state === "done";

    const race = await lab.planRace(parent, request);
    const running = race.run();
    await until(isUnderWay);
    await expect(lab.openRace(race.id).run()).rejects.toEqual(withCode("SESSION_BUSY"));
    expect(states(await lab.openRace(race.id).stop())).toBe("stopped, done, stopped, stopped");
    await until(() => !NAMES.some((name) => isAlive(marks, name)));
    await running;
    await race.forget();

    for (const name of NAMES) writeFile(join(marks, name), "");
    const script = `import { createPiEngine } from "@offshoot/engine-pi"; import { Experiments } from "@offshoot/experiments";
    await (await new Experiments({ engine: createPiEngine() }).planRace(process.argv[1], JSON.parse(process.argv[2]))).run();`;
    const child = spawn(
      process.execPath,
      ["--input-type=module", "--eval", script, parent, JSON.stringify(request)],
      { cwd: import.meta.dirname },
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    await until(isUnderWay);
    child.kill("SIGKILL");
    await once(child, "exit");
    await until(() => !isAlive(marks, "check"));
    const [crashed] = lab.listRaces().races;
    expect(states(crashed)).toBe("interrupted, done, stopped, stopped");

    writeFile(join(marks, "go"), "");
    const requests = model.requests.length;
    const resumed = await lab.openRace(crashed.id).run();
    expect([states(resumed), model.requests.length - requests, resumed.cost.toFixed(2)]).toEqual([
      "finished, done, done, done",
      2,
      "0.07",
    ]);
    await until(() => !NAMES.some((name) => isAlive(marks, name)));

    writeFile(join(store.home, "races", "0000abcd.json"), '{"version":3}');
    expect([lab.listRaces().problems.length, readdirSync(join(store.home, "races")).length]).toEqual([1, 3]);
    expect(() => lab.openRace("../token")).toThrow(withCode("NOT_FOUND"));
  },
);
