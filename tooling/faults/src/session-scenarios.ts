import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { conversation, jsonl, sessionText, version1Text } from "@offshoot/test-kit/builders";
import { claude, claudeChain } from "@offshoot/test-kit/foreign";
import type { Scenario, World } from "./scenario.ts";

const ENTRIES = 10_000;

const sourceOf = ({ store }: World): string => join(store.sessionsDir, "--project--", "source.jsonl");

function writeSource(world: World, text: string): void {
  mkdirSync(dirname(sourceOf(world)), { recursive: true });
  writeFileSync(sourceOf(world), text);
}

/** Every session that is listed has all the messages, and at least `least` are listed. */
function requireWhole({ store }: World, least: number): void {
  const { sessions, problems } = store.list();
  assert.deepEqual(problems, []);
  assert(sessions.length >= least, "A session is gone.");
  for (const { path } of sessions) assert(store.open(path).tree.size >= ENTRIES, "A session is partial.");
}

const append: Scenario = {
  prepare: (world) => writeSource(world, sessionText(conversation(ENTRIES))),
  act(world, acknowledge) {
    using session = world.store.open(sourceOf(world));
    for (let count = 0; count < 8; count++)
      acknowledge(session.appendMessage({ role: "user", content: "é".repeat(4 ** count) }));
  },
  verify(world, acknowledged, isDone) {
    requireWhole(world, 1);
    const session = world.store.open(sourceOf(world));
    assert.deepEqual(
      acknowledged.filter((id) => !session.tree.has(id)),
      [],
      "An acknowledged entry is lost.",
    );
    if (isDone) assert.deepEqual(session.getDiagnostics(), []);
  },
};

export const SESSION_SCENARIOS: Record<string, Scenario> = {
  append,
  upgrade: { ...append, prepare: (world) => writeSource(world, version1Text(conversation(ENTRIES))) },
  repair: {
    prepare: (world) => writeSource(world, sessionText(conversation(ENTRIES)).replace("\n", "\n{torn\n")),
    act: (world) => void world.store.check({ session: sourceOf(world), repair: true }),
    verify: append.verify,
  },
  fork: {
    prepare: append.prepare,
    act: (world, acknowledge) => acknowledge(world.store.open(sourceOf(world)).fork().file),
    verify: (world, forks) => requireWhole(world, 1 + forks.length),
  },
  import: {
    prepare({ root }) {
      const records = Array.from({ length: ENTRIES }, (_, at) =>
        at % 2 ? claude.line(`m${at}`, "Yes") : claude.user(`Do ${at}`),
      );
      writeFileSync(join(root, "foreign.jsonl"), jsonl(claudeChain(...records)));
    },
    async act({ root, store }, acknowledge) {
      const { importSessions } = await import("@offshoot/interop");
      for (const { file } of (await importSessions([join(root, "foreign.jsonl")], { store })).imported)
        acknowledge(file);
    },
    verify(world, files, isDone) {
      requireWhole(world, new Set(files).size);
      if (isDone) assert.equal(world.store.list().sessions.length, 1);
    },
  },
};
