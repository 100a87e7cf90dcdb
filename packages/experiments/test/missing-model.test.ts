import { withCode } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { startLab } from "./lab.ts";

it("a session whose local model is missing is neither raced nor summarised by another provider", async () => {
  const { lab, model, parent, store, say, fork } = await startLab();
  const { file } = await fork(parent);
  await say(file, "echo private >> a");
  const session = store.open(file);
  session.appendModelChange("llama.cpp", "local");
  session.close();
  model.requests.length = 0;

  await expect(lab.planRace(file, { prompts: ["true"] })).rejects.toThrow(
    withCode("NO_MODEL", "llama.cpp/local"),
  );
  expect(await lab.summariseMerge(file)).toMatchObject({ model: null });
  expect(model.requests).toEqual([]);
});

it("a merge whose model never answers goes on with the summary that is made from the prompts", async () => {
  const { lab, model, parent, say, fork } = await startLab();
  const { file } = await fork(parent);
  await say(file, "echo more >> a");
  model.replies.push({ text: "never", until: new Promise(() => {}) });
  expect(await lab.merge(file, { summaryTimeoutSeconds: 0.2 })).toMatchObject({
    changed: ["a"],
    summary: expect.stringContaining("echo more >> a"),
    warnings: [expect.stringContaining("did not answer in time")],
  });
});

it("a time limit for the summary that is none is refused, and nothing is merged", async () => {
  const { lab, parent, say, fork } = await startLab();
  const { file } = await fork(parent);
  await say(file, "echo more >> a");
  for (const summaryTimeoutSeconds of [-1, Number.NaN, Number.POSITIVE_INFINITY])
    await expect(lab.merge(file, { summaryTimeoutSeconds })).rejects.toEqual(withCode("INVALID_ARGUMENT"));
  expect((await lab.merge(file, { dryRun: true })).changed).toEqual(["a"]);
});
