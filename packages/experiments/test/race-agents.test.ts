import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { DriverRegistry, Runtime } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { scratchRepository, withCode } from "@offshoot/test-kit";
import { expect, it } from "vitest";

/** An agent that asks before it writes a file, and never ends a turn whose prompt is "hang". */
const agent = (name, cost, modelIds) => ({
  name,
  reportsCost: cost !== undefined,
  listModels: async () =>
    modelIds.map((modelId) => ({ provider: name, modelId, name: modelId, input: [], thinkingLevels: [] })),
  open({ cwd, permit }) {
    const stopped = Promise.withResolvers();
    return {
      cancel: stopped.resolve,
      async *prompt({ text, model }) {
        if (text === "hang") await stopped.promise;
        if ((await permit({ action: "write a file", detail: name })).allowed)
          writeFileSync(join(cwd, name), `${model}\n`);
        yield* [
          { type: "text", delta: "ok" },
          { type: "usage", input: 1, cost },
        ];
      },
    };
  },
});

async function start() {
  const store = new SessionStore();
  const engine = new DriverRegistry([
    agent("priced", 2, ["big", "shared"]),
    agent("unpriced", undefined, ["small", "shared"]),
  ]);
  const runtime = await Runtime.load(store.create(scratchRepository()), { engine });
  await (await runtime.prompt("first", { driver: "unpriced", model: "small" })).finished;
  await runtime.shutdown();
  return { lab: new Experiments({ store, engine }), parent: runtime.session.getSessionFile(), store };
}

it("each model goes to the agents that have it, and an agent with none named keeps the branch's", async () => {
  const { lab, parent } = await start();
  const entrants = async (request) =>
    (await lab.planRace(parent, request)).status().runs.map(({ model }) => model);
  const agents = ["priced", "unpriced"];
  expect(await entrants({})).toEqual(["unpriced/small"]);
  expect(await entrants({ agents })).toEqual(["priced/default", "unpriced/small"]);
  expect(await entrants({ agents, models: ["shared", "big", "unpriced/unlisted"] })).toEqual([
    "priced/shared",
    "priced/big",
    "unpriced/shared",
    "unpriced/unlisted",
  ]);
  await expect(entrants({ agents, models: ["other"] })).rejects.toThrow(withCode("MODEL_NOT_FOUND"));
  await expect(entrants({ agents: ["absent"] })).rejects.toThrow(withCode("NO_ENGINE"));
});

it("starts only once permissions are chosen, warns of an unknown cost, ranks it last, and bounds it by time", async () => {
  const { lab, parent, store } = await start();
  const request = { agents: ["unpriced", "priced"], prompts: ["go"] };
  const unchosen = await lab.planRace(parent, request);
  expect(unchosen.status()).toMatchObject({
    permissions: "unchosen",
    warnings: [expect.stringMatching(/^unpriced may not say what it costs.*30 min/)],
  });
  await expect(unchosen.run()).rejects.toThrow(/permission/);
  expect({ sessions: store.list().sessions.length, races: lab.listRaces().races }).toEqual({
    sessions: 1,
    races: [],
  });

  const run = async (more) => (await lab.planRace(parent, { ...request, ...more })).run();
  expect(await run({ permissions: "allow" })).toMatchObject({
    cost: 2,
    costUnknown: true,
    runs: [
      { agent: "priced", why: "Ahead of run 1: it has a known cost.", diff: { files: 1 }, refused: [] },
      { agent: "unpriced", costUnknown: true },
    ],
  });
  expect((await run({ permissions: "deny" })).runs[0]).toMatchObject({
    diff: { files: 0 },
    refused: ["write a file: priced"],
  });
  const hung = await run({
    permissions: "deny",
    agents: ["unpriced"],
    prompts: ["hang"],
    timeoutSeconds: 0.3,
  });
  expect(hung.runs).toMatchObject([{ state: "timed out", costUnknown: true }]);
});
