import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import {
  assistant,
  chain,
  conversation,
  entry,
  idOf,
  sessionIdOf,
  sessionText,
  user,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { startLab } from "./lab.ts";

it("compares a fork and its parent from their split, counting only what each added", async () => {
  const { lab, parent, say, fork, live } = await startLab();
  const [first] = await say(parent, "echo shared > s", "echo parent > p");
  const { file, cwd } = await fork(parent, { entryId: first, position: "after" });
  await live(file, (runtime) => runtime.setModel("scripted/two"));
  await say(file, "echo fork > f", "echo 6 >> a");
  writeFile(join(cwd, "by-hand"), "x\n");

  const { base, sides, files, noDiff } = await lab.compare(parent, file);
  expect([base.turn, noDiff]).toEqual([1, null]);
  expect(
    sides.map(({ turns, models, usage }) => [
      turns.map(({ number, prompt }) => `${number} ${prompt}`),
      models,
      usage.tokens,
      usage.cost.toFixed(2),
    ]),
  ).toEqual([
    [["2 echo parent > p"], ["scripted/one"], 30, "0.02"],
    [["2 echo fork > f", "3 echo 6 >> a"], ["scripted/two"], 60, "0.08"],
  ]);
  expect(sides[1].turns[0]).toMatchObject({
    reply: "did",
    actions: ["bash echo fork > f"],
    sharesPrompt: false,
  });
  expect(files.map(({ path, status }) => `${status} ${path}`)).toEqual([
    "modified a",
    "added by-hand",
    "added f",
    "deleted p",
  ]);
  expect(files[0].patch).toContain("\n+6");

  const earlier = await lab.compare({ session: file, leaf: "@2" }, { session: file, leaf: "@3" });
  expect([
    earlier.base.turn,
    earlier.sides.map(({ turnCount }) => turnCount),
    earlier.files.map(({ path }) => path),
  ]).toEqual([2, [0, 1], ["a"]]);
});

it("without checkpoints, compares two replies to one prompt and says why there is no diff", async () => {
  const file = writeInStore("a.jsonl", sessionText([...conversation(4), entry(9, 3, assistant("other"))]));
  const { base, sides, files, noDiff } = await new Experiments().compare(
    { session: file, leaf: idOf(4) },
    file,
  );
  expect([base, files, noDiff]).toEqual([
    { entryId: idOf(3), turn: 2 },
    [],
    expect.stringContaining("no checkpoint"),
  ]);
  expect(sides.map(({ turns, usage }) => [turns, usage.cost])).toMatchObject([
    [[{ prompt: "m3", sharesPrompt: true, reply: "m4" }], 0.25],
    [[{ prompt: "m3", sharesPrompt: true, reply: "other" }], 0.25],
  ]);
});

it("compares unrelated sessions whole, even where their ids and times are alike", async () => {
  const one = writeInStore("a.jsonl", sessionText(conversation(4)));
  const two = writeInStore("b.jsonl", sessionText(chain(user("x"), assistant("y")), { id: sessionIdOf(2) }));
  const { base, sides } = await new Experiments().compare(one, two);
  expect([base, sides.map(({ turnCount, ms }) => [turnCount, ms])]).toEqual([
    null,
    [
      [2, 2000],
      [1, 1000],
    ],
  ]);
});
