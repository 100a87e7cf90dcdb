import { diskThatIgnores, scratchFolder } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { runTrials } from "../src/harness.ts";

const disk = diskThatIgnores("case");

it.runIf(disk)(
  "a restore of names that differ in case is finished or undone after a kill at any change",
  async () => {
    const plan = { folder: scratchFolder(disk), seed: 1, kinds: "every change" };
    const trials = await Array.fromAsync(runTrials("restore-case", plan));
    expect(trials.filter(({ wasKilled, failure }) => failure || !wasKilled)).toEqual([]);
  },
  300_000,
);
