import { pairToolCalls, parseSession } from "@offshoot/session-format";
import {
  assistant,
  chain,
  compaction,
  entry,
  gist,
  idOf,
  label,
  randomCut,
  sessionText,
  toolResult,
  user,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

const treeOf = (entries) => parseSession(sessionText(entries)).tree;
const image = { type: "image", data: "AAAA", mimeType: "image/png" };

// 1 model ─ 2 ask ─ 3 call ─ 4 result ┬ 5 reply ─ 6 next ─ 7 done
//                                     └ 8 retry ─ 9 label
const tree = treeOf([
  ...chain(
    { type: "model_change", provider: "p", modelId: "m" },
    user("ask", image),
    assistant("call", ["c"]),
    toolResult("result", "c"),
    assistant("reply"),
    user("next"),
    assistant("done"),
  ),
  entry(8, 4, assistant("retry")),
  entry(9, 8, label(5, "good")),
]);
const ids = (...numbers) => numbers.map(idOf);

describe("shape", () => {
  it("has paths, children and leaves", () => {
    expect(tree.path()).toEqual(ids(1, 2, 3, 4, 8, 9));
    expect(tree.path(null)).toEqual([]);
    expect(tree.children(idOf(4))).toEqual(ids(5, 8));
    expect(tree.leaves()).toEqual(ids(7, 9));
  });

  it("has turns, with what precedes the first prompt as turn 0", () => {
    expect(tree.turns(idOf(7))).toEqual([
      { number: 0, entryIds: ids(1) },
      { number: 1, promptId: idOf(2), entryIds: ids(2, 3, 4, 5) },
      { number: 2, promptId: idOf(6), entryIds: ids(6, 7) },
    ]);
  });

  it("adds up usage over all branches or the given entries", () => {
    expect(tree.usage()).toMatchObject({ input: 40, output: 20, tokens: 60, cost: 1 });
    expect(tree.usage(tree.path()).cost).toBe(0.5);
  });
});

describe("positions", () => {
  it.each([
    // entry, position, cursor, last entry kept
    [6, "before", 7, 5],
    [6, "at", 7, 6],
    [6, "after", 9, 7],
    [2, "after", 7, 5],
    [2, "after", 9, 9],
    [3, "after", 1, 9],
    [3, "after", 3, 9],
    [5, undefined, 7, 4],
    [6, undefined, 7, 5],
    [7, undefined, 9, 7],
    [8, undefined, 7, 8],
  ])("entry %i, %s, with the cursor at %i, ends at %i", (number, position, cursor, leaf) => {
    expect(tree.cut({ entryId: idOf(number), position }, idOf(cursor)).leafId).toBe(idOf(leaf));
  });

  it("is at the cursor with no entry, and keeps nothing before a root", () => {
    expect(tree.cut({}, idOf(5))).toEqual({ leafId: idOf(5), position: "at" });
    expect(tree.cut({ entryId: idOf(1), position: "before" }).leafId).toBeNull();
  });

  it("cuts before a last prompt that has no reply", () => {
    expect(treeOf(chain(user("only"))).cut({ entryId: idOf(1) })).toMatchObject({
      leafId: null,
      position: "before",
    });
  });

  it("hands back a prompt that it cuts before, and only a prompt", () => {
    expect(tree.cut({ entryId: idOf(2) }).draft).toEqual({ text: "ask", images: [image], selections: [] });
    expect(tree.cut({ entryId: idOf(3), position: "before" }).draft).toBeUndefined();
  });

  it("navigates to before a prompt, and to any other entry itself", () => {
    expect(tree.navigate(idOf(6))).toMatchObject({ leafId: idOf(5), draft: { text: "next" } });
    expect(tree.navigate(idOf(3)).leafId).toBe(idOf(3));
  });

  it("`after` holds the entry, no later prompt, and all that is left of the turn", () => {
    fc.assert(
      fc.property(randomCut, ({ entries, entryId, cursor }) => {
        const random = treeOf(entries);
        const { leafId } = random.cut({ entryId, position: "after" }, cursor);
        const path = random.path(leafId);
        const active = random.path(cursor);
        expect(path).toContain(entryId);
        for (let at = path.indexOf(entryId); at < path.length; at++) {
          const children = random.children(path[at]);
          const followed = children.find((child) => active.includes(child)) ?? children.at(-1);
          expect(path[at + 1]).toBe(followed && random.kindOf(followed) !== "user" ? followed : undefined);
        }
      }),
    );
  });

  it("refuses an unknown entry or position", () => {
    expect(() => tree.cut({ entryId: "nope" })).toThrow(expect.objectContaining({ code: "INVALID_ENTRY" }));
    expect(() => tree.cut({ entryId: idOf(2), position: "near" })).toThrow(
      expect.objectContaining({ code: "INVALID_ARGUMENT" }),
    );
  });
});

describe("references", () => {
  it("are ids, labels, or prompts counted on the cursor's branch", () => {
    const resolve = (reference) => tree.resolve(reference, idOf(7));
    expect([idOf(3), "good", "@1", "@2", "@-1", "@-2"].map(resolve)).toEqual(ids(3, 5, 2, 6, 6, 2));
    expect(tree.resolve("@-1")).toBe(idOf(2));
  });

  it.each(["@0", "@3", "@-3"])("%s is refused with the range that exists", (reference) => {
    expect(() => tree.resolve(reference, idOf(7))).toThrow("@1 to @2");
  });

  it("list the candidates of a label used twice, and forget a cleared one", () => {
    const labelled = chain(user("a"), user("b"), label(1, "x"), label(2, "x"), label(1));
    expect(() => treeOf(labelled.slice(0, 4)).resolve("x")).toThrow(
      expect.objectContaining({ code: "AMBIGUOUS_ENTRY", detail: expect.stringContaining(idOf(2)) }),
    );
    expect(treeOf(labelled).resolve("x")).toBe(idOf(2));
  });
});

describe("context", () => {
  it("follows compactions, edits, model and thinking level along a branch", () => {
    const edited = treeOf(
      chain(
        { type: "thinking_level_change", thinkingLevel: "high" },
        user("old"),
        user("kept"),
        assistant("wrong"),
        compaction(3),
        { type: "context_edit", targetId: idOf(4), replacement: { content: "right" } },
        { type: "context_edit", targetId: idOf(3), replacement: null },
        { type: "model_change", provider: "p", modelId: "m" },
      ),
    );
    expect([4, 5, 6, 7].map((leaf) => gist(edited.context(idOf(leaf))))).toEqual([
      "old kept wrong",
      "compactionSummary kept wrong",
      "compactionSummary kept right",
      "compactionSummary right",
    ]);
    expect(edited.context()).toMatchObject({ thinkingLevel: "high", model: { provider: "p", modelId: "m" } });
    expect(edited.context(null)).toEqual({ messages: [], thinkingLevel: "off", model: null });
  });

  it("can be made fit to send without losing a real result or a prompt", () => {
    const messages = [
      toolResult("stray", "x"),
      assistant("call", ["a", "b"]),
      user("steer"),
      toolResult("real", "b"),
    ].map(({ message }) => message);
    const paired = pairToolCalls(messages);
    expect(gist({ messages: paired })).toBe("call real This steer");
    expect(paired[2]).toMatchObject({ toolCallId: "a", isError: true });
  });
});
