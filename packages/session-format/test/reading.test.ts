import { LIMITS, parseSession, sessionEntrySchema } from "@offshoot/session-format";
import {
  assistant,
  chain,
  compaction,
  conversation,
  entry,
  gist,
  header,
  idOf,
  jsonl,
  ORDINARY_VARIANTS,
  randomEntries,
  sessionText,
  user,
  version1Text,
  withCode,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

describe("a healthy file", () => {
  it("reads as a plain parse does, unknown types and fields included", () => {
    fc.assert(
      fc.property(randomEntries, (entries) => {
        const { tree, diagnostics } = parseSession(sessionText(entries));
        expect(diagnostics).toEqual([]);
        expect(tree.entries()).toEqual(entries);
      }),
    );
  });

  it("has entries that the schemas accept, and they refuse a wrong field", () => {
    fc.assert(
      fc.property(randomEntries, (entries) => {
        for (const known of entries.filter(({ type }) => type !== "from_the_future"))
          expect(sessionEntrySchema.parse(known)).toEqual(known);
      }),
    );
    expect(sessionEntrySchema.safeParse(entry(1, 0, { type: "label", targetId: 7 })).success).toBe(false);
  });

  it.each(Object.entries(ORDINARY_VARIANTS))("reads the same with %s", (_, vary) => {
    const entries = chain(user("naïve 设计 🙂 a\u2028b"), assistant("m2"), compaction(1));
    const session = parseSession(vary(sessionText(entries)));
    expect(session.diagnostics).toEqual([]);
    expect(session.header).toEqual(header());
    expect(session.tree.entries()).toEqual(entries);
  });

  it("takes ids of any form, and is not misled by ids inside a payload", () => {
    const { tree, diagnostics } = parseSession(
      sessionText([
        { ...user("m1"), id: "first", parentId: null },
        {
          type: "custom",
          customType: "x",
          data: { id: "no", parentId: "no" },
          id: "ABCDEF12",
          parentId: "first",
        },
        { ...assistant("m2"), id: "abcdef12", parentId: "ABCDEF12" },
        { ...user("m3"), id: "ffffffff", parentId: "abcdef12" },
      ]),
    );
    expect(diagnostics).toEqual([]);
    expect(tree.path()).toEqual(["first", "ABCDEF12", "abcdef12", "ffffffff"]);
  });

  it("counts a header field of the wrong type as absent", () => {
    expect(parseSession(sessionText([], { parentSession: null, rlmDepth: "2", extra: 1 })).header).toEqual(
      header({ extra: 1 }),
    );
  });

  it("is walked without recursion, however long", () => {
    const { tree } = parseSession(sessionText(conversation(60_000)));
    expect(tree.context().messages).toHaveLength(60_000);
    expect(tree.cut({ entryId: idOf(59_999), position: "after" }).leafId).toBe(idOf(60_000));
  });
});

describe("old versions", () => {
  it("gives version 1 entries ids that never change between reads, releases, or as the file grows", () => {
    const ids = (length) => parseSession(version1Text(conversation(length))).tree.path();
    expect(ids(3)).toMatchInlineSnapshot(`
      [
        "432495c8",
        "d241852c",
        "5fd17f49",
      ]
    `);
    expect(ids(6).slice(0, 3)).toEqual(ids(3));
    expect(parseSession(version1Text(conversation(3)).replaceAll("\n", "\r\n\r\n")).tree.path()).toEqual(
      ids(3),
    );
  });

  const compacted = version1Text(
    chain(user("m1"), assistant("m2"), user("m3"), assistant("m4"), {
      type: "compaction",
      summary: "s",
      firstKeptEntryIndex: 3,
    }),
  );

  it("turns a compaction's index into an id", () => {
    const { tree, header, diagnostics } = parseSession(compacted);
    expect(gist(tree.context())).toBe("compactionSummary m3 m4");
    expect(tree.entries().at(-1)).toMatchObject({ firstKeptEntryId: tree.path()[2] });
    expect(tree.entries().at(-1)).not.toHaveProperty("firstKeptEntryIndex");
    expect([header.version, diagnostics]).toEqual([3, []]);
  });

  it("does not let a damaged line shift that index", () => {
    expect(gist(parseSession(compacted.replace('"m1"', '"m"1"')).tree.context())).toBe(
      "compactionSummary m3 m4",
    );
    expect(gist(parseSession(compacted.replace('"m3"', '"m"3"')).tree.context())).toBe(
      "compactionSummary m4",
    );
    expect(gist(parseSession(compacted.slice(20)).tree.context())).toBe("compactionSummary m3 m4");
  });

  it("renames version 2's hook messages", () => {
    const hook = { type: "message", message: { role: "hookMessage", customType: "x", content: "hi" } };
    expect(gist(parseSession(sessionText(chain(user("m1"), hook), { version: 2 })).tree.context())).toBe(
      "m1 custom",
    );
  });

  it("keeps the links of entries that have them under a header with no version", () => {
    const entries = [...conversation(4), entry(5, 2, user("m5"))];
    expect(gist(parseSession(sessionText(entries, { version: undefined })).tree.context())).toBe("m1 m2 m5");
  });
});

describe("refusals", () => {
  it.each([4, 99, "99", 3.5])("refuses version %j", (version) => {
    expect(() => parseSession(sessionText([], { version }))).toThrow(
      withCode("UNSUPPORTED_VERSION", "Update Offshoot"),
    );
  });

  it.each([
    ["nothing", ""],
    ["blank lines", "\n \n"],
    ["prose", "Dear reader,\n"],
    ["a JSON document", JSON.stringify({ type: "module", name: "x" }, null, 2)],
    [
      "another tool's log",
      jsonl([{ type: "user", uuid: "1", timestamp: "2026", message: { role: "user", content: "hi" } }]),
    ],
    ["another tool's messages", jsonl([{ id: "1" }, { type: "message", role: "user", content: [] }])],
    ["an image", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d)],
  ])("refuses %s as no session", (_, contents) => {
    expect(() => parseSession(contents, "notes.jsonl")).toThrow(withCode("NOT_A_SESSION", "notes.jsonl"));
  });

  it("reads nesting up to the limit, and refuses one level more, naming the line", () => {
    const nested = (depth) =>
      sessionText(chain(user("m1"), { type: "custom", data: 0 })).replace(
        '"data":0',
        `"data":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}`,
      );
    expect(parseSession(nested(LIMITS.nesting)).tree.entries()).toHaveLength(2);
    expect(() => parseSession(nested(LIMITS.nesting + 1))).toThrow(withCode("LIMIT_EXCEEDED", "Line 3"));
    expect(() => parseSession(nested(1_000_000))).toThrow(withCode("LIMIT_EXCEEDED"));
  });
});

it("counts tokens and cost that are written as text", () => {
  const quoted = sessionText(conversation(2)).replace(/("(?:input|output|total)":)([\d.]+)/g, '$1"$2"');
  expect(parseSession(quoted).tree.usage()).toMatchObject({ tokens: 15, cost: 0.25 });
});

it.each([
  ["an array", (records) => JSON.stringify(records)],
  ["an indented array", (records) => JSON.stringify(records, null, 2)],
  ["indented records", (records) => records.map((record) => JSON.stringify(record, null, 2)).join("\r\n")],
])("says how to undo a session's reformatting as %s", (_, format) => {
  const records = sessionText(conversation(4))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(() => parseSession(format(records))).toThrow(withCode("NOT_A_SESSION", "jq -c"));
});
