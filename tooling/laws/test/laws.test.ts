import { homedir } from "node:os";
import { expect, it } from "vitest";
import { play } from "../src/play.ts";
import { loadProduct } from "../src/product.ts";
import { Tally } from "../src/tally.ts";
import { prepareHome } from "../src/world/create.ts";

const seed = Number(process.env.TEST_SEED ?? 1);
const product = await loadProduct();

it("finds no breach in random histories", async () => {
  prepareHome(homedir());
  const tally = new Tally();
  for (const number of [1, 2]) expect(await play(product, tally, { seed, number })).toBeUndefined();
  expect(tally.changedFiles.total).toBeGreaterThan(0);
});

it("notices a restore that does nothing", async () => {
  prepareHome(homedir());
  class SessionFiles extends product.SessionFiles {
    async restore(point, options) {
      return { ...(await super.restore(point, { ...options, dryRun: true })), changed: [] };
    }
  }
  const breach = await play({ ...product, SessionFiles }, new Tally(), { seed: 1, number: 1 });
  expect(breach).toMatch(/Breach of “3 never silent”.*\nReplay it with --seed 1 --history 1/);
});
