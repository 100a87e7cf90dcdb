import { scratchFolder } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { play } from "../src/why/episodes.ts";
import { outcomesOf, scoreOf } from "../src/why/score.ts";
import { World } from "../src/why/world.ts";

it("finds the turns behind a seeded history's lines, and leaves people theirs", async () => {
  const world = new World(scratchFolder(), "tuning 2");
  await play(world);
  const outcomes = (await outcomesOf(world)).filter(({ text }) => text.trim());
  for (const of of ["file", "commit"]) {
    const { turnLines, personLines, found, wrong } = scoreOf(outcomes.filter((each) => each.of === of));
    expect(Math.min(turnLines, personLines), of).toBeGreaterThan(50);
    expect(found, of).toBeGreaterThan(0.95);
    expect(wrong, of).toBeLessThan(0.01);
  }
});
