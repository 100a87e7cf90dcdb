import { scratchFolder } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { runTrials } from "../src/harness.ts";

const seed = Number(process.env.TEST_SEED ?? 1);
const trialsOf = (name, plan) => Array.fromAsync(runTrials(name, { folder: scratchFolder(), seed, ...plan }));

// One for each way of writing. The long run has all that share them, too.
it.each(["append", "upgrade", "fork", "checkpoint", "restore", "merge", "undo-restore", "free", "keep"])(
  "%s loses nothing to a kill or a full disk",
  async (name) => {
    expect(await trialsOf(name, { kinds: ["kill", "full"] })).toEqual([
      { kind: "kill", step: expect.any(Number), wasKilled: true },
      { kind: "full", step: expect.any(Number), wasKilled: false },
    ]);
  },
);

it("a worktree fork loses nothing when git is killed with it", async () => {
  const trials = await trialsOf("worktree", { kinds: ["kill-git", "kill-git"] });
  expect(trials).toEqual(Array(2).fill({ kind: "kill-git", step: expect.any(Number), wasKilled: true }));
});

it.each([
  ["migrate", { kind: "kill", step: 14 }],
  ["migrate", { kind: "kill", step: -8 }],
  ["pack", { kind: "kill", step: 17 }],
  ["pack", { kind: "kill-git", step: 0 }],
])("%s loses nothing to %o", async (name, fault) => {
  expect(await trialsOf(name, { kinds: [fault] })).toEqual([
    { kind: fault.kind, step: expect.any(Number), wasKilled: true },
  ]);
});

it("the undo of a merge reaches the session, if it is killed just before or just after it writes there", async () => {
  const kinds = [
    { kind: "kill-git", step: 0 },
    { kind: "kill", step: -3 },
    { kind: "kill", step: -3 },
  ];
  expect(await trialsOf("undo-merge", { kinds })).toEqual(
    kinds.map(({ kind }) => ({ kind, step: expect.any(Number), wasKilled: true })),
  );
});

it.each([
  ["gc", "a kill while it empties the trash", { kind: "kill", step: 3 }],
  ["worktree", "a disk that fills once the fork's session is written", { kind: "full", step: 50 }],
])("%s recovers from %s", async (name, _what, fault) => {
  expect(await trialsOf(name, { kinds: [fault] })).toEqual([{ ...fault, wasKilled: fault.kind === "kill" }]);
});

it("notices when files are written in place", async () => {
  const trials = await trialsOf("fork", { seed: 1, kinds: ["kill", "kill", "kill"], withoutSafeguard: true });
  expect(trials.map(({ failure }) => failure).join()).toContain("partial");
});
