import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { Runtime } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { git, runsPrompts, scratchRepository, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { hasPostgres, startPostgres } from "@offshoot/test-kit/postgres";
import { expect, it, vi } from "vitest";
import { json, offshoot, start, text } from "./cli.ts";

async function sessionAfter(...prompts) {
  await startScriptedModel([], {}, runsPrompts);
  const cwd = scratchRepository();
  writeFile(join(cwd, "a"), "old\n");
  const runtime = await Runtime.load(new SessionStore().create(cwd), { engine: createPiEngine() });
  for (const prompt of prompts) await (await runtime.prompt(prompt)).finished;
  await runtime.shutdown();
  return { cwd, id: runtime.sessionId, prompt: (number) => runtime.session.resolveEntry(`@${number}`) };
}

it("says why a line, a file and a commit are as they are, with a command that forks there", async () => {
  const { cwd, id, prompt } = await sessionAfter("echo new >> a # \x1b[2Jplain", "touch b");
  git(cwd, "add", ".");
  git(cwd, "commit", "--message=Plain git");
  const why = (...args) => offshoot(["why", ...args], { cwd });
  expect(JSON.parse(why("a:2", "--json").stdout)).toMatchObject({ sessionId: id, entryId: prompt(1) });
  const line = why("a:2").stdout;
  expect(line).toMatch(
    /^a:2 │ new\nCommit \w{8} by Test: Plain git\n\nTurn 1 of \w{8} pi · .*\n {2}> echo new >> a # plain\n/,
  );
  expect(why("a").stdout).toMatch(/^· +1 │ old\n\[1\] +2 │ new\n\n\[1\] Turn 1 /);
  expect(why("HEAD").stdout).toMatch(
    /2 lines: 1 by turns, 1 by no recorded turn, 0 unsure.*It wrote 1 line in a/s,
  );
  expect(why("c:1")).toMatchObject({ status: 1, stderr: expect.stringContaining('no file "c"') });
  const fork = json(...line.match(/Fork there: offshoot (.*)/)[1].split(" "));
  expect([existsSync(join(fork.cwd, "a")), existsSync(join(fork.cwd, "b"))]).toEqual([true, false]);
});

it("bisects, blames, races, compares and merges", async () => {
  const { cwd, id, prompt } = await sessionAfter("touch b", "echo bad >> a");
  const check = ["--check", "! grep bad a"];
  expect(text("bisect", id, ...check)).toMatch(
    new RegExp(`Turn 2 broke it.*│ bad.*--before ${prompt(2)} --worktree`, "s"),
  );
  expect(json("blame", id, "a:2").entryId).toBe(prompt(2));
  expect(text("blame", id, "a")).toBe(
    `there before the session\n  1 │ old\nturn 2 ${prompt(2)} echo bad >> a\n  2 │ bad\n`,
  );

  const raced = await start([
    "race",
    id,
    "-p",
    "true",
    "--prompt",
    "echo good > a",
    "--model",
    "one",
    "--model",
    "two",
    ...check,
    "--json",
  ]).done;
  const { runs, id: raceId } = JSON.parse(raced.stdout);
  expect([raced.status, runs.map(({ check }) => check.passed)]).toEqual([0, [true, true, false, false]]);
  expect(raced.stderr).toMatch(/^4 runs from turn 2.*not a sandbox.*run 1 +running/s);
  expect(text("races", raceId)).toMatch(
    /1\. +\w{8} check passed, winner +echo good > a.*Ahead of run 4: it costs \$0.02 less.*offshoot merge/s,
  );

  const best = runs[0].sessionId;
  expect(json("compare", `${id}:@1`, best)).toMatchObject({
    base: { turn: 1 },
    files: [{ path: "a" }],
    sides: [{ turnCount: 0 }, { turnCount: 2 }],
  });
  expect(text("compare", best, runs[2].sessionId, "--diff")).toMatch(/@3 echo good > a +│ @3 true.*-good/s);

  expect(offshoot(["merge", best])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Add --yes"),
  });
  writeFile(join(cwd, "a"), "mine\n");
  const refused = offshoot(["merge", best, "--yes", "--json"]);
  expect([refused.status, JSON.parse(refused.stdout)]).toMatchObject([
    1,
    { code: "MERGE_CONFLICT", changed: [], conflicts: ["a"] },
  ]);
  writeFile(join(cwd, "a"), "old\nbad\n");
  expect(json("merge", best, "--yes", "--summary", "Good now")).toMatchObject({
    changed: ["a"],
    conflicts: [],
  });
  expect(readFileSync(join(cwd, "a"), "utf8")).toBe("good\n");

  expect(offshoot(["races", raceId, "--keep", "winner"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /keep +run 3 .*(clear +run \d \(\w{8}\) and the branch offshoot.*){3}Add --yes/s,
    ),
  });
  const kept = text("races", raceId, "--keep", best, "--yes");
  expect(runs.map(({ cwd }) => existsSync(cwd))).toEqual([true, false, false, false]);
  text(
    ...kept.match(/Kept run 3, and cleared away 3 other runs.\nTo undo: offshoot (.*)/)[1].split(" "),
    "--yes",
  );
  expect(runs.map(({ cwd }) => existsSync(cwd))).toEqual([true, true, true, true]);
  expect(text("merge", best, "--yes")).toContain("nothing new");
  expect(json("merge", best, "--undo").changed).toEqual(["a"]);
});

it("Ctrl-C stops a race, which can be resumed", async () => {
  const { cwd, id } = await sessionAfter();
  const racing = start(["race", id, "-p", `test -e ${cwd}/begun || { touch ${cwd}/begun; sleep 600; }`]);
  await vi.waitFor(() => expect(existsSync(join(cwd, "begun"))).toBe(true), 40_000);
  racing.child.kill("SIGINT");
  const { status, stdout } = await racing.done;
  const [, ...resume] = /(races) (\w+) (--resume)/.exec(stdout);
  expect([status, await start(resume).done]).toMatchObject([
    130,
    { status: 0, stdout: expect.stringContaining("finished") },
  ]);
});

it("a race says what to do about a check that cannot run, and advises no merge where nothing won", async () => {
  const { id } = await sessionAfter();
  const refused = await start(["race", id, "-p", "touch b", "--check", "./absent"]).done;
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot run.*Nothing was spent.*--no-baseline/s),
  });
  const { stdout } = await start(["races", json("races").races[0].id, "--resume", "--no-baseline"]).done;
  expect(stdout).toMatch(/There is no winner. No run passes the check.*Changed: b.*Said: did/s);
  expect(stdout).not.toContain("offshoot merge");
});

it.runIf(hasPostgres)(
  "a worker runs a race's attempts; SIGTERM leaves them to it, and Ctrl-C stops them",
  async () => {
    await using postgres = await startPostgres();
    const url = postgres.createDatabase();
    const { cwd, id } = await sessionAfter();
    const worker = start(["worker", "--database", url, "--no-sandbox", "--name", "far"]);
    const racing = start([
      "race",
      id,
      "--workers",
      url,
      "-p",
      "touch b",
      "-p",
      `touch ${cwd}/begun; sleep 600`,
    ]);
    await vi.waitFor(() => expect(existsSync(join(cwd, "begun"))).toBe(true), 60_000);
    racing.child.kill("SIGTERM");
    const [, ...resume] = /Follow the workers: .* (races) (\w+) (--resume)/.exec((await racing.done).stdout);

    const following = start(resume);
    await vi.waitFor(async () => {
      const { state, runs } = JSON.parse((await start(["races", resume[1], "--json"]).done).stdout);
      expect([state, runs[0].state]).toEqual(["running", "done"]);
    }, 60_000);
    following.child.kill("SIGINT");
    expect((await following.done).stdout).toMatch(/: stopped.*winner.*on far/s);
    worker.child.kill("SIGTERM");
    expect((await worker.done).stderr).toMatch(/Run 2 of \w+: stopped/);
  },
);
