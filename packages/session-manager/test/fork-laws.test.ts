import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pairToolCalls } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import {
  assistant,
  DAMAGES,
  damageLine,
  randomCut,
  randomEntries,
  sessionText,
  user,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linesOf, recordsOf } from "./helpers.ts";

/** Spelled as JSON.stringify never would, so that an entry that was parsed and written again shows. */
const oddlySpelled = (entries) =>
  sessionText(entries).replaceAll(',"timestamp":"', ', "big" : 12345678901234567890.0, "timestamp":"');

function law(check) {
  return () =>
    fc.assert(
      fc.property(randomCut, ({ entries, entryId, position, cursor }) => {
        const text = oddlySpelled(entries);
        const file = writeInStore("source.jsonl", text);
        const source = SessionManager.open(file);
        source.branch(cursor);
        const { leafId } = source.tree.cut({ entryId, position }, cursor);
        const result = source.fork({ entryId, position });
        check({ text, file, source, leafId, cursor, result, fork: SessionManager.open(result.file) });
      }),
    );
}

describe("for any tree, point and cursor", () => {
  it(
    "the source's bytes and cursor never change, and later writes to either file never reach the other",
    law(({ text, file, source, cursor, result, fork }) => {
      fork.appendMessage(user("in the fork").message);
      fork.close();
      expect([readFileSync(file, "utf8"), source.getLeafId()]).toEqual([text, cursor]);
      const forked = readFileSync(result.file, "utf8");
      source.appendMessage(assistant("in the source").message);
      source.close();
      expect(readFileSync(result.file, "utf8")).toBe(forked);
    }),
  );

  it(
    "the fork is healthy, and its context is the source's at the cut",
    law(({ source, leafId, fork }) => {
      expect(fork.getDiagnostics()).toEqual([]);
      expect(fork.buildSessionContext()).toEqual(source.tree.context(leafId));
    }),
  );

  it(
    "entries keep their ids, order and bytes, except for a link mended around git_state",
    law(({ file, source, leafId, result }) => {
      const stored = new Map(linesOf(file).map((line) => [JSON.parse(line).id, line]));
      const path = source.tree.path(leafId);
      const kept = path.filter((id) => source.tree.kindOf(id) !== "gitState");
      const blankLinks = (line) => line.replace(/"parentId":(null|"\w+")|"firstKeptEntryId":"\w+"/g, "");
      const comparable = kept.length === path.length ? (line) => line : blankLinks;

      const copied = linesOf(result.file).slice(1);
      expect(copied.slice(0, kept.length).map(comparable)).toEqual(
        kept.map((id) => comparable(stored.get(id))),
      );
      for (const line of copied.slice(kept.length))
        expect(["label", "custom", "session_info"]).toContain(JSON.parse(line).type);
      const records = recordsOf(result.file).slice(1);
      expect(records.map(({ parentId }) => parentId)).toEqual([
        null,
        ...records.slice(0, -1).map(({ id }) => id),
      ]);
    }),
  );

  it(
    "the file name, the header and the result hold the same fresh UUID v7",
    law(({ source, result }) => {
      expect(result.sessionId).toMatch(
        /^[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/,
      );
      expect(result.sessionId).not.toBe(source.getSessionId());
      expect(recordsOf(result.file)[0].id).toBe(result.sessionId);
      expect(basename(result.file)).toMatch(new RegExp(`^[\\dT-]+Z_${result.sessionId}\\.jsonl$`));
    }),
  );

  it(
    "kept entries keep their labels and selections, wherever those were set",
    law(({ source, leafId, fork }) => {
      for (const id of source.tree.path(leafId).filter((id) => fork.tree.has(id))) {
        expect(fork.getLabel(id)).toBe(source.getLabel(id));
        expect(fork.tree.selections().get(id)).toEqual(source.tree.selections().get(id));
      }
    }),
  );

  it(
    "what is sent to a model pairs every tool call with a result",
    law(({ fork }) => {
      const { messages } = fork.buildSessionContext();
      const sent = pairToolCalls(messages);
      let awaited = [];
      for (const message of sent) {
        if (message.role === "toolResult") {
          expect(awaited).toContain(message.toolCallId);
          awaited = awaited.filter((id) => id !== message.toolCallId);
        } else {
          expect(awaited).toEqual([]);
          if (message.role === "assistant")
            awaited = message.content.filter(({ type }) => type === "toolCall").map(({ id }) => id);
        }
      }
      expect(awaited).toEqual([]);
      const prompts = (list) => list.filter(({ role }) => role === "user");
      expect(prompts(sent)).toEqual(prompts(messages));
    }),
  );
});

describe("for any tree", () => {
  it("forkFrom keeps the context of every branch, and the active one", () => {
    fc.assert(
      fc.property(randomEntries, (entries) => {
        const file = writeInStore("source.jsonl", sessionText(entries));
        const source = SessionManager.open(file);
        const fork = SessionManager.forkFrom(file, "/elsewhere");
        expect(fork.getDiagnostics()).toEqual([]);
        expect(fork.buildSessionContext()).toEqual(source.buildSessionContext());
        for (const { id, type } of entries) {
          if (type === "git_state") expect(fork.getEntry(id)).toBeUndefined();
          else expect(fork.buildSessionContext(id)).toEqual(source.buildSessionContext(id));
        }
      }),
    );
  });

  it("a clone has every entry, byte for byte", () => {
    fc.assert(
      fc.property(randomEntries, (entries) => {
        const file = writeInStore("source.jsonl", oddlySpelled(entries));
        expect(linesOf(SessionManager.cloneFrom(file).getSessionFile()).slice(1)).toEqual(
          linesOf(file).slice(1),
        );
      }),
    );
  });

  it("with any damage, forks, clones and repairs are healthy and keep the context", () => {
    const harm = fc.record({
      line: fc.nat(),
      damage: fc.constantFrom(...DAMAGES, { apply: (line) => `${line}\n${line}\n` }),
    });
    fc.assert(
      fc.property(randomEntries, fc.array(harm, { minLength: 1, maxLength: 3 }), (entries, harms) => {
        const text = harms.reduce(
          (text, { line, damage }) => damageLine(text, 2 + (line % entries.length), damage),
          sessionText(entries),
        );
        const file = writeInStore("source.jsonl", text);
        const source = SessionManager.open(file);
        const context = source.buildSessionContext();
        const copies = [source.fork().file, source.forkAll().file, source.clone().file];
        source.repair();
        for (const copy of [...copies, file].map((path) => SessionManager.open(path))) {
          expect(copy.getDiagnostics()).toEqual([]);
          expect(copy.buildSessionContext()).toEqual(context);
        }
      }),
    );
  });
});
