import { appendFileSync } from "node:fs";
import { journalSize, readJournal } from "@offshoot/hooks";
import { appendRecords, journalPath } from "@offshoot/session-files/internal";
import { scratchFolder } from "@offshoot/test-kit";
import { expect, it } from "vitest";

it("a journal gives each turn's stretches, and a torn or newer line costs only itself", () => {
  const key = { home: scratchFolder(), agent: "claude", sessionId: "../s" } as const;
  const record = (kind, turnId, time) => ({
    version: 1,
    kind,
    turnId,
    time,
    cause: "prompt",
    cwd: "/",
    checkpoint: { missing: "off" },
  });
  expect(readJournal(key)).toEqual({ turns: new Map(), size: 0, hasNewerRecords: false });

  appendRecords(journalPath(key), [record("start", "a", 1), record("end", "a", 2)]);
  appendFileSync(journalPath(key), '{"version":2}\n{"version":1,"kind":"sta');
  appendRecords(journalPath(key), [record("start", "a", 3)]);

  const at = (phase, time) => ({ time, data: { phase, missing: "off" } });
  const stretches = [
    { cause: "prompt", start: at("start", 1), end: at("end", 2) },
    { cause: "prompt", start: at("start", 3) },
  ];
  expect(readJournal(key)).toEqual({
    turns: new Map([["a", stretches]]),
    size: journalSize(key),
    hasNewerRecords: true,
  });
  expect(journalPath(key)).toBe(`${key.home}/journals/claude/___s.jsonl`);
});
