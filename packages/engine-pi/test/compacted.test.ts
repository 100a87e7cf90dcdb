// pi is started without the entries that a compaction has replaced, unless an extension could ask for them.
import { readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { Runtime } from "@offshoot/runtime";
import {
  assistant,
  chain,
  compaction,
  entry,
  idOf,
  randomCut,
  scratchFolder,
  sessionText,
  startScriptedModel,
  user,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { expect, it } from "vitest";

const extensionFile = () => join(homedir(), ".pi", "agent", "extensions", "test.js");
const COMPACTED = chain(
  user("first"),
  assistant("forgotten"),
  user("kept"),
  assistant("still-there"),
  compaction(3),
);

async function withRuntime(entries, cwd, use) {
  const file = writeInStore("a.jsonl", sessionText(entries, { cwd }));
  const runtime = await Runtime.load(file, { engine: createPiEngine(), checkpoints: false });
  try {
    return await use(runtime, async (text, options?) => (await runtime.prompt(text, options)).finished);
  } finally {
    await runtime.shutdown();
  }
}

it("sends and saves the same as when pi has every entry", async () => {
  const model = await startScriptedModel();
  const cwd = scratchFolder();
  const outcome = (entries, from) =>
    withRuntime(entries, cwd, async (runtime, say) => {
      model.requests.length = 0;
      await runtime.getCapabilities();
      const { model: chosen, thinkingLevel } = runtime.getState();
      await say("one");
      await runtime.setLabel(from.entryId, "marked");
      await say("two", { from });
      const added = runtime.session.getEntries().slice(entries.length);
      return {
        chosen,
        thinkingLevel,
        requests: model.requests.map(({ messages, tools }) => ({ messages, tools })),
        added: added.map(({ type, message }) => message?.role ?? type),
      };
    });

  await fc.assert(
    fc.asyncProperty(randomCut, fc.nat(), async ({ entries, entryId, position }, kept) => {
      const last = entries.length;
      const branch = [];
      for (let at = entries.at(-1); at; at = entries.find(({ id }) => id === at.parentId)) branch.push(at);
      const compacted = [
        ...entries,
        entry(last + 1, last, compaction(Number.parseInt(branch[kept % branch.length].id, 16))),
        entry(last + 2, last + 1, user("since")),
        entry(last + 3, last + 2, assistant("answered")),
      ];
      rmSync(extensionFile(), { force: true });
      const partial = await outcome(compacted, { entryId, position });
      writeFile(extensionFile(), "export default () => {};");
      expect(partial).toEqual(await outcome(compacted, { entryId, position }));
      expect(partial.requests).toHaveLength(2);
    }),
    { numRuns: 15 },
  );
});

it("can go back to before the compaction, after a turn", async () => {
  const model = await startScriptedModel();
  const heard = () => JSON.stringify(model.requests.at(-1).messages).match(/forgotten|still-there/g);
  await withRuntime(COMPACTED, scratchFolder(), async (runtime, say) => {
    await say("now");
    expect(heard()).toEqual(["still-there"]);
    await runtime.navigateTree(idOf(3));
    await say("again");
    expect(heard()).toEqual(["forgotten"]);
  });
});

it("goes on with pi's own last model, though its reply was compacted away", async () => {
  const model = await startScriptedModel();
  const entries = chain(
    user("first"),
    assistant("by pi", [], { provider: "absent", model: "its-own" }),
    user("second"),
    assistant("by another agent", [], { api: "offshoot-driver" }),
    compaction(3),
  );
  const warnings = [];
  await withRuntime(entries, scratchFolder(), (runtime, say) => {
    runtime.on("agent", ({ type, message }) => type === "warning" && warnings.push(message));
    return say("now");
  });
  expect({ warnings, requests: model.requests.length }).toEqual({
    warnings: [expect.stringContaining("Could not restore model absent/its-own")],
    requests: 1,
  });
});

it("shows an extension the whole branch", async () => {
  await startScriptedModel();
  const seen = join(scratchFolder(), "seen.json");
  writeFile(
    extensionFile(),
    `import * as fs from "node:fs";
    export default (pi) => pi.on("session_start", (_, { sessionManager }) =>
      fs.writeFileSync(${JSON.stringify(seen)}, JSON.stringify(sessionManager.getBranch())));`,
  );
  await withRuntime(COMPACTED, scratchFolder(), (runtime) => runtime.getCapabilities());
  expect(JSON.parse(readFileSync(seen, "utf8")).slice(0, COMPACTED.length)).toEqual(COMPACTED);
});

it("gives an extension its own copy of the context to change", async () => {
  const model = await startScriptedModel();
  const shout = `for (const { role, content } of messages) if (role === "user") content[0].text += "!"`;
  writeFile(extensionFile(), `export default (pi) => pi.on("context", ({ messages }) => { ${shout} });`);
  await withRuntime([], scratchFolder(), async (_runtime, say) => {
    await say("alpha");
    await say("beta");
  });
  expect(JSON.stringify(model.requests.at(-1)).match(/"(alpha|beta)!*"/g)).toEqual(['"alpha!"', '"beta!"']);
});
