import { LIMITS, parseSession } from "@offshoot/session-format";
import {
  assistant,
  chain,
  compaction,
  conversation,
  DAMAGES,
  damageLine,
  entry,
  gist,
  header,
  idOf,
  jsonl,
  label,
  randomEntries,
  sessionIdOf,
  sessionText,
  user,
  version1Text,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

const WORDS = ["m1", "m2", "m3", "m4", "m5", "m6"];
const plain = sessionText(conversation(6));

function read(contents, name?) {
  const { tree, diagnostics, header } = parseSession(contents, name);
  return {
    tree,
    header,
    context: gist(tree.context()),
    found: diagnostics.map(({ code, line }) => `${code}:${line}`),
  };
}

describe.each([
  ["version 3", plain],
  ["version 1", version1Text(conversation(6))],
  ["no header", jsonl(conversation(6))],
])("on every line of a file with %s", (version, text) => {
  const firstLine = version === "no header" ? 1 : 2;

  it.each(DAMAGES)("$name costs only that record, and is reported with its line", (damage) => {
    for (const [index, word] of WORDS.entries()) {
      const { context, found } = read(damageLine(text, firstLine + index, damage));
      expect(context).toBe(WORDS.filter((other) => !damage.loses || other !== word).join(" "));
      expect(found).toContain(`${damage.code}:${firstLine + index}`);
    }
  });

  it("records that share a line are recovered", () => {
    for (let line = 1; line < firstLine + 5; line++) {
      const { context, found } = read(damageLine(text, line, { apply: (record) => record }));
      expect(context).toBe(WORDS.join(" "));
      expect(found).toContain(`JOINED_RECORDS:${line}`);
    }
  });
});

describe("a torn record", () => {
  const lookAlike = {
    type: "custom",
    customType: "é",
    data: [entry(77, 1, user("inner")), { type: "text", text: "{" }],
  };
  const torn = Buffer.from(JSON.stringify(entry(9, 6, lookAlike)));
  const innerEnd = torn.indexOf(',{"type":"text","text":"{"');

  // Torn exactly after the inner entry, the bytes are those of a failed append followed by a real one.
  const places = Array.from({ length: torn.length - 1 }, (_, index) => index + 1).filter(
    (end) => end !== innerEnd,
  );

  it("at the end of the file, at any byte, costs only itself", () => {
    for (const end of places) {
      expect(read(Buffer.concat([Buffer.from(plain), torn.subarray(0, end)]))).toMatchObject({
        context: WORDS.join(" "),
        found: ["TORN_TAIL:8"],
      });
    }
  });

  it("with the next append glued to it, at any byte, costs only itself", () => {
    for (const end of places) {
      const { tree } = read(
        Buffer.concat([
          Buffer.from(plain),
          torn.subarray(0, end),
          Buffer.from(jsonl([entry(7, 6, user("m7"))])),
        ]),
      );
      expect(tree.entries()).toEqual(conversation(7));
    }
  });
});

describe("links", () => {
  it.each([
    ["nothing", () => 99],
    ["itself", (number) => number],
    ["a later entry", () => 6],
  ])("an entry whose parent is %s hangs from the entry before it", (_, parentOf) => {
    for (let number = 1; number <= 6; number++) {
      const entries = conversation(6).map((other) =>
        other.id === idOf(number) ? { ...other, parentId: idOf(parentOf(number)) } : other,
      );
      expect(read(sessionText(entries))).toMatchObject({
        context: WORDS.join(" "),
        found: [`DANGLING_PARENT:${number + 1}`],
      });
    }
  });

  it("a repeated id is replaced, and later references mean the nearest entry that had it", () => {
    const { tree, context, found } = read(
      sessionText([
        ...conversation(4),
        entry(2, 4, user("again")),
        entry(5, 2, assistant("m5")),
        entry(6, 5, label(2, "here")),
      ]),
    );
    expect([context, found]).toEqual(["m1 m2 m3 m4 again m5", ["DUPLICATE_ID:6"]]);
    expect(new Set(tree.path()).size).toBe(7);
    expect(tree.resolve("here")).toBe(tree.path()[4]);
  });

  it("a compaction keeps from its own branch when another has repeated the id", () => {
    expect(
      read(sessionText([...conversation(4), entry(3, 1, user("other")), entry(5, 4, compaction(3))])).context,
    ).toBe("compactionSummary m3 m4");
  });

  it("an entry with no id gets one", () => {
    const entries = conversation(3).map((other, index) =>
      index === 1 ? { ...other, id: undefined } : other,
    );
    expect(read(sessionText(entries))).toMatchObject({
      context: "m1 m2 m3",
      found: ["MISSING_ID:3", "DANGLING_PARENT:4"],
    });
  });

  it("a compaction whose first kept entry is lost keeps the rest", () => {
    const text = sessionText([...conversation(6), entry(7, 6, compaction(3))]);
    expect(read(damageLine(text, 4, DAMAGES[0])).context).toBe("compactionSummary m4 m5 m6");
  });

  it("a compaction that keeps from an unknown entry keeps nothing, and says so", () => {
    const entries = chain(user("m1"), assistant("m2"), compaction(99), user("m3"));
    expect(read(sessionText(entries))).toMatchObject({
      context: "compactionSummary m3",
      found: ["MISSING_FIRST_KEPT:4"],
    });
  });
});

describe("headers", () => {
  it("a lost one is rebuilt from the file's name", () => {
    const { header, found } = read(jsonl(conversation(2)), "/store/2026-01-01T00-00-00-000Z_abc-1.jsonl");
    expect([header.id, header.cwd, found]).toEqual(["abc-1", "", ["MISSING_HEADER:1"]]);
  });

  it("a torn one gives up what it still holds", () => {
    const { header, context } = read(damageLine(plain, 1, { apply: (line) => `${line.slice(0, -1)}\n` }));
    expect([header.id, header.cwd, context]).toEqual([sessionIdOf(1), "/projects/demo", WORDS.join(" ")]);
  });

  it("a second one is skipped", () => {
    const session = read(plain + jsonl([header({ id: "other" }), entry(7, 6, user("m7"))]));
    expect([session.header.id, session.tree.size, session.found]).toEqual([
      sessionIdOf(1),
      7,
      ["STRAY_HEADER:8"],
    ]);
  });
});

it("keeps an entry with bytes that are not UTF-8, and reports it", () => {
  expect(read(Buffer.from(plain.replace("m2", "m2\xe9"), "latin1"))).toMatchObject({
    context: "m1 m2\uFFFD m3 m4 m5 m6",
    found: ["INVALID_UTF8:3"],
  });
});

it("counts findings past the limit without listing them", () => {
  const { diagnostics, tree } = parseSession(
    plain + "x\n".repeat(LIMITS.diagnostics + 50) + jsonl([entry(7, 6, user("m7"))]),
  );
  expect(diagnostics).toHaveLength(LIMITS.diagnostics + 1);
  expect(diagnostics.at(-1)).toMatchObject({
    code: "MORE_DAMAGE",
    message: expect.stringMatching(/^50 more/),
  });
  expect(tree.size).toBe(7);
});

it("gets through a long line made to defeat recovery", () => {
  const line = `x${'{"a":'.repeat(900)}"${"y".repeat(20_000_000)}\n`;
  expect(read(plain + line).found).toEqual(["CORRUPT_LINE:8"]);
});

it("makes a sound tree of any bytes, and loses no entry whose line is untouched", () => {
  const edit = fc.record({ at: fc.nat(), remove: fc.nat(40), insert: fc.uint8Array({ maxLength: 4 }) });
  fc.assert(
    fc.property(randomEntries, fc.array(edit, { minLength: 1, maxLength: 4 }), (entries, edits) => {
      const head = Buffer.from(jsonl([header()]));
      let body = Buffer.from(jsonl(entries));
      for (const { at, remove, insert } of edits) {
        const start = at % (body.length + 1);
        body = Buffer.concat([body.subarray(0, start), insert, body.subarray(start + remove)]);
      }
      const { tree } = parseSession(Buffer.concat([head, body]));

      const seen = new Set([null]);
      for (const { id, parentId } of tree.entries()) {
        expect([seen.has(parentId), seen.has(id)]).toEqual([true, false]);
        seen.add(id);
      }
      const lines = body.toString().split("\n");
      for (const { id } of entries.filter((original) => lines.includes(JSON.stringify(original))))
        expect(seen).toContain(id);
      for (const leaf of tree.leaves()) tree.context(leaf);
    }),
  );
});
