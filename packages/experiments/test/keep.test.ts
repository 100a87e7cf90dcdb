import { existsSync } from "node:fs";
import { collectGarbage, OperationLog } from "@offshoot/session-files";
import { git, withCode } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { read, startLab } from "./lab.ts";

it("keeps one run once the race is over, says what goes with the others, and an undo brings them back", async () => {
  const { lab, parent, cwd, store, say } = await startLab({ a: "1\n", ".gitignore": "*.log\n" });
  await say(parent, "echo 2 > a");
  const race = await lab.planRace(parent, {
    prompts: ["echo 3 > a", "echo won > ok", "echo 4 > a"],
    check: "echo checked | tee check.log report; test -e ok",
  });
  let whileRunning: Promise<unknown> | undefined;
  const { runs, winner } = await race.run({
    onChange: () => {
      whileRunning ??= lab
        .openRace(race.id)
        .keep(1)
        .catch((error) => error);
    },
  });
  expect(await whileRunning).toEqual(withCode("SESSION_BUSY"));
  const [first, , third] = runs.toSorted((a, b) => a.number - b.number);
  const { worktrees } = await collectGarbage(store, { worktrees: true, dryRun: true });
  expect(worktrees.map(({ kept }) => kept)).toEqual([undefined, undefined, undefined]);

  await say(store.resolve(first.sessionId), "echo more >> a");
  await lab.merge(third.sessionId, { summary: "Four" });
  for (const name of [0, 4, "nobody", store.open(parent).getSessionId()])
    await expect(race.keep(name)).rejects.toThrow(/is no run of race.*from 1 to 3/);
  const kept = await race.keep(winner.slice(-8));
  expect(kept).toMatchObject({
    kept: { number: 2, sessionId: winner },
    cleared: [
      { number: 1, holds: ["1 later turn"] },
      { number: 3, holds: ["the turn behind a merge"] },
    ],
    spared: [],
  });
  const left = () => ({
    runs: race
      .status()
      .runs.flatMap(({ number, deleted, cwd }) => (!deleted && existsSync(cwd) ? number : []))
      .sort(),
    branches: git(cwd, "branch", "--list", "offshoot/*").trim().split("\n").length,
  });
  expect(left()).toEqual({ runs: [2], branches: 1 });
  await expect(race.keep(1)).rejects.toThrow(/in the trash/);

  await new OperationLog(store).undo(undefined, { cwd });
  expect(left()).toEqual({ runs: [1, 2, 3], branches: 3 });
  expect(read(first.cwd, "a")).toBe("3\nmore\n");
  expect((await lab.merge(third.sessionId, { dryRun: true })).changed).toEqual([]);
  expect((await lab.merge(first.sessionId, { dryRun: true })).conflicts).toEqual(["a"]);
});
