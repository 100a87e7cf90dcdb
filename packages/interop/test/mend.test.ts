import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPiEngine } from "@offshoot/engine-pi";
import { Runtime } from "@offshoot/runtime";
import { entryText } from "@offshoot/session-format";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { claude, claudeChain, scratchFolder, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { branchesOf, contextOf, imported, promptsOf } from "./files.ts";
import { SOURCES } from "./release-1/sources.ts";

/** What pi takes for a model that names none. */
const WINDOW_TOKENS = 128_000;

it.each([
  ["claude", ["one", "queued", "two", "mine"], ["one", "lint", "two"], 1],
  ["codex", ["one", "two", "mine"], ["one", "two"], 0],
])(
  "mends what release 0.1.0 imported from %s, and keeps the work done on it",
  async (name, prompts, labelled, moved) => {
    const stored = readFileSync(join(import.meta.dirname, "release-1", `${name}.jsonl`), "utf8");
    const fresh = await imported(SOURCES[name]);
    const [context, branches, cwd] = [
      contextOf(fresh.session),
      branchesOf(fresh.session),
      fresh.session.getCwd(),
    ];
    const { cost } = fresh.session.tree.usage();
    writeFile(fresh.file, stored);
    const oldIds = SessionManager.open(fresh.file)
      .getEntries()
      .map(({ id }) => id);

    const { session, status } = await imported(SOURCES[name]);
    expect({
      status,
      prompts: promptsOf(session),
      context: contextOf(session),
      branches: branchesOf(session),
      name: session.getSessionName(),
      cwd: session.getCwd(),
      cost: session.tree.usage().cost,
      labels: [...session.tree.labels()].map(([id, label]) => [
        label,
        entryText(session.getEntry(id)).slice(-4).trim(),
      ]),
      lostIds: oldIds.filter((id) => !session.tree.has(id)).length,
    }).toEqual({
      status: "updated",
      prompts,
      context: `${context} mine`,
      branches: [`${branches[0]} mine`],
      name: "Mine",
      cwd,
      cost,
      labels: labelled.map((word) => [`at-${word}`, word]),
      lostIds: moved,
    });
    expect([(await imported(SOURCES[name])).status, new SessionStore().list().sessions.length]).toEqual([
      "unchanged",
      1,
    ]);
  },
);

it("continues a history that is many times the model's window, and has all of it summarised", async () => {
  const turns = Array.from({ length: 12 }, (_, n) => [
    claude.user(`row-${n}`),
    claude.line(`r${n}`, "pear plum ".repeat(12_000)),
  ]);
  const { session } = await imported(
    claudeChain(...turns.flat()).map((each) => ({ ...each, message: { ...each.message, usage: undefined } })),
  );
  const model = await startScriptedModel([]);
  const runtime = await Runtime.load(session.fork({ cwd: scratchFolder() }).file, {
    engine: createPiEngine(),
    checkpoints: false,
  });
  const { status } = await (await runtime.prompt("go on")).finished;
  await runtime.shutdown();
  const sent = model.requests.map((request) => JSON.stringify(request));
  expect(status).toBe("done");
  expect(Math.max(...sent.map(({ length }) => length))).toBeLessThan(WINDOW_TOKENS * 4);
  expect(new Set(sent.join().match(/row-\d+/g)).size).toBe(12);
});
