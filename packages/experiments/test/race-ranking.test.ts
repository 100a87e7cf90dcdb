import { join } from "node:path";
import { runsPrompts, withCode, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { read, startLab } from "./lab.ts";

const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const order = ({ runs }) => runs.map(({ number }) => number);

it("a run that changed nothing never wins, and a check that passes already is said to tell nothing", async () => {
  const { lab, parent, store } = await startLab();
  const race = await lab.planRace(parent, { prompts: ["true", "seq 50 > b"], check: "true" });
  const status = await race.run();
  expect(status).toMatchObject({
    baseline: { passed: true },
    warnings: [expect.stringContaining("cannot tell the runs apart")],
    winner: status.runs[0].sessionId,
    runs: [
      { number: 2, files: [{ path: "b", status: "added" }], lastWords: "did", merged: false },
      { number: 1, why: "It changed nothing." },
    ],
  });

  const fates = () => race.status().runs.map(({ merged, deleted }) => ({ merged, deleted }));
  await lab.merge(status.winner, { summary: "Done" });
  store.trash(status.runs[1].sessionId);
  expect(fates()).toEqual([
    { merged: true, deleted: false },
    { merged: false, deleted: true },
  ]);
  await lab.undoMerge(status.winner);
  expect(fates()[0].merged).toBe(false);

  expect(
    await (await lab.planRace(parent, { prompts: ["true", "touch c"], check: "test ! -e c" })).run(),
  ).toMatchObject({
    winner: null,
    whyNoWinner: "No run that changed a file passes the check.",
  });
});

it("spends nothing on a check that cannot run, offers the lockfile's set-up, and goes on once that is given", async () => {
  const { lab, model, parent, cwd } = await startLab({
    "package.json": JSON.stringify({ scripts: { test: "node check.js" } }),
    "package-lock.json": "{}",
    "check.js": 'require("tool"); require("./answer");',
    ".gitignore": "node_modules\n",
  });
  writeFile(join(cwd, "node_modules/tool/index.js"), "");
  const race = await lab.planRace(parent, { prompts: ["touch answer.js"], check: "node check.js" });
  expect(race.status()).toMatchObject({
    suggestedSetUp: "npm ci",
    warnings: [expect.stringMatching(/lacks.*node_modules/)],
  });
  await expect(race.run()).rejects.toMatchObject({
    code: "CHECK_CANNOT_RUN",
    message: expect.stringMatching(/has no node_modules.*Nothing was spent.*npm ci$/),
  });
  await expect(race.run({ setup: "exit 3" })).rejects.toEqual(
    withCode("CHECK_CANNOT_RUN", "set-up command failed"),
  );
  expect(model.requests).toEqual([]);

  // A file of the project's that is missing is what the runs are for.
  const status = await race.run({ setup: `cp -r ${cwd}/node_modules .` });
  expect(status).toMatchObject({
    baseline: { passed: false, problem: null },
    winner: status.runs[0].sessionId,
  });

  const writesItsCheck = { prompts: ["echo true > run; chmod +x run"], check: "./run" };
  const refused = await lab.planRace(parent, writesItsCheck);
  await expect(refused.run()).rejects.toEqual(withCode("CHECK_CANNOT_RUN"));
  expect(await refused.run({ baseline: false })).toMatchObject({
    baseline: { state: "skipped" },
    runs: [{ check: { passed: true } }],
  });
});

it("flags a run that edited the tests or the check, and ranks it behind one that did not", async () => {
  const { lab, parent } = await startLab({
    "package.json": '{"scripts": {"test": "CI=1 sh scripts/all.sh"}}',
    "scripts/all.sh": "for each in test/*; do test -e $each || continue; sh $each || exit 1; done",
    "test/a": "test -e fixed",
  });
  const { runs } = await (
    await lab.planRace(parent, {
      prompts: [
        "rm test/a",
        "echo true > scripts/all.sh",
        `echo '{"scripts": {"test": "true"}}' > package.json`,
        `seq 99 > fixed; echo true > test/new; echo '{"name": "x", "scripts": {"test": "CI=1 sh scripts/all.sh"}}' > package.json`,
      ],
      // The manifest is read, and npm need not start.
      check: "sh scripts/all.sh || test $OFFSHOOT_RUN = 3 || { false && npm test; }",
    })
  ).run();
  expect(runs[0].why).toMatch(/left the tests and the check as they were/);
  expect(Object.fromEntries(runs.map(({ number, touchedTests }) => [number, touchedTests]))).toEqual({
    1: [{ path: "test/a", status: "deleted" }],
    2: [{ path: "scripts/all.sh", status: "modified" }],
    3: [{ path: "package.json", status: "modified" }],
    4: [],
  });
  expect(runs[0].number).toBe(4);
});

it("ranks by a score either way, and has none for output that is not one number", async () => {
  const { lab, parent } = await startLab({ n: "7\n" });
  const race = async (prompts, more) =>
    (await lab.planRace(parent, { prompts, score: "cat n", ...more })).run();
  const highest = await race(
    ["echo 9 > n", "echo 'p99: 1,200.5 ops' > n", "echo 3 of 4 > n", "echo 5000 > n; touch bad"],
    { check: "test ! -e bad" },
  );
  expect(highest).toMatchObject({
    baseline: { score: 7 },
    runs: [
      { number: 2, score: 1200.5, why: "Ahead of run 1: it scores 1200.5 against 9." },
      { number: 1, score: 9 },
      { number: 3, score: null, warnings: [expect.stringContaining("one number")] },
      { number: 4, score: null },
    ],
  });
  expect(
    order(await race(["echo 0 > n", "echo -1e3 > n"], { lowerIsBetter: true, baseline: false })),
  ).toEqual([2, 1]);
  await expect(lab.planRace(parent, { prompts: ["x"], lowerIsBetter: true })).rejects.toEqual(
    withCode("INVALID_ARGUMENT"),
  );
});

it("says that a score command was killed, since it has no exit code to give", async () => {
  const { lab, parent } = await startLab();
  const race = await lab.planRace(parent, { prompts: ["touch b"], score: "kill -9 $$", baseline: false });
  expect((await race.run()).runs).toMatchObject([
    { score: null, warnings: ["Run 1 has no score. The score command was ended by a signal."] },
  ]);
});

it("a judge orders only the runs that are level, without their names, and its cost counts", async () => {
  const questions = [];
  let answer = (attempts) =>
    JSON.stringify({
      ranking: attempts
        .toSorted((a, b) => b.diff.length - a.diff.length)
        .map(({ attempt }) => ({ attempt, reason: `Attempt ${attempt} is as long as that.` })),
    });
  const { lab, parent } = await startLab(undefined, undefined, (request) => {
    if (request.tools?.length) return runsPrompts(request);
    const { content } = request.messages.at(-1);
    questions.push(content[0]?.text ?? content);
    return { text: `Here:\n\`\`\`json\n${answer(JSON.parse(questions.at(-1)).attempts)}\n\`\`\`` };
  });
  const race = async (request) =>
    (await lab.planRace(parent, { judge: "two", baseline: false, ...request })).run();

  const prompts = ["echo by scripted/$(echo eno | rev) > ok", "seq 40 > ok", "seq 900 > failing"];
  const status = await race({ prompts, check: "test -e ok" });
  expect(status.runs).toMatchObject([
    { number: 2, opinion: "Run 2 is as long as that.", why: expect.stringContaining("judge's opinion") },
    { number: 1 },
    { number: 3, opinion: null },
  ]);
  expect({ cost: status.cost.toFixed(2), judge: status.judge.cost.toFixed(2) }).toEqual({
    cost: "0.08",
    judge: "0.02",
  });
  expect(questions).toEqual([expect.not.stringMatching(/scripted\/one|failing|Run \d/)]);
  expect(questions[0]).toContain("+by [name]");

  answer = () => "I like them all.";
  const unjudged = await race({ prompts: prompts.slice(0, 2) });
  expect({ order: order(unjudged), problem: unjudged.judge.problem }).toEqual({
    order: [1, 2],
    problem: expect.stringContaining("I like them all"),
  });
  await expect(lab.planRace(parent, { prompts, judge: "absent" })).rejects.toEqual(
    withCode("MODEL_NOT_FOUND"),
  );
});

it("starts with no session, and gives every run the images, the selections, its number and a port of its own", async () => {
  const isPrompt = (message) => !JSON.stringify(message).includes("The user selected");
  const { lab, model, cwd, store } = await startLab(undefined, undefined, (request) =>
    runsPrompts({ ...request, messages: request.messages.filter(isPrompt) }),
  );
  const race = await lab.planRaceIn(cwd, {
    prompts: ["echo $OFFSHOOT_RUN $OFFSHOOT_PORT > own", "echo $OFFSHOOT_RUN $OFFSHOOT_PORT >> own"],
    images: [{ type: "image", mimeType: "image/png", data: PNG }],
    selections: [{ path: "a", startLine: 2, endLine: 3 }],
    setup: "echo $OFFSHOOT_RUN $OFFSHOOT_PORT > set-up",
    check: 'cmp own set-up && test "$(cat own)" = "$OFFSHOOT_RUN $OFFSHOOT_PORT"',
  });
  expect(store.list().sessions).toHaveLength(1);
  const { runs, sessionId, winner } = await race.run();
  expect(runs.map((run) => [run.check.passed, read(run.cwd, "own")])).toEqual(
    [1, 2].map((number) => [true, expect.stringMatching(`^${number} \\d{4,5}\n$`)]),
  );
  expect(new Set(runs.map((run) => read(run.cwd, "own").slice(2))).size).toBe(2);
  expect(model.requests.map((request) => JSON.stringify(request))).toEqual(
    Array(4).fill(expect.stringMatching(/^(?=.*image_url)(?=.*lines 2 to 3 of a)/)),
  );
  expect((await lab.merge(winner, { summary: "Done" })).parentId).toBe(sessionId);
  expect(read(cwd, "own")).toMatch(/^1 /);
  await expect(lab.planRaceIn(cwd, {})).rejects.toEqual(withCode("INVALID_ARGUMENT", "needs a prompt"));
});
