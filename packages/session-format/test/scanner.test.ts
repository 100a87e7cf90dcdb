// The reader checks JSON without JSON.parse. These hold the two to the same verdict.
import { isUtf8 } from "node:buffer";
import { parseSession } from "@offshoot/session-format";
import { assistant, chain, sessionText, USAGE } from "@offshoot/test-kit";
import * as fc from "fast-check";
import { expect, it } from "vitest";

const RUNS = { numRuns: fc.readConfigureGlobal().numRuns * 30 };

function verdicts(value: Uint8Array) {
  const line = Buffer.concat([
    Buffer.from('{"type":"custom","id":"a","parentId":null,"data":'),
    value,
    Buffer.from("}"),
  ]);
  const codes = parseSession(
    Buffer.concat([Buffer.from(sessionText([])), line, Buffer.from("\n")]),
  ).diagnostics.map(({ code }) => code);
  try {
    JSON.parse(line.toString());
  } catch {
    return [codes.includes("CORRUPT_LINE"), true];
  }
  return [codes, isUtf8(line) ? [] : ["INVALID_UTF8"]];
}

function expectAgreement(value: string | Uint8Array) {
  const [ours, plain] = verdicts(Buffer.from(value).filter((byte) => byte !== 0x0a));
  expect(ours).toEqual(plain);
}

it("agrees on JSON with a character changed", () => {
  const character = fc.constantFrom(...'{}[]",:\\/ \t\r\x01-+.019eEubtnaé', "");
  fc.assert(
    fc.property(
      fc.json({ stringUnit: "binary" }),
      fc.nat(),
      fc.nat(1),
      character,
      (json, place, remove, insert) => {
        const at = place % json.length;
        expectAgreement(json.slice(0, at) + insert + json.slice(at + remove));
      },
    ),
    RUNS,
  );
});

it("agrees on runs of tokens", () => {
  const token = fc.constantFrom(
    ...'{}[],: -+.01eE"\\',
    '"a"',
    '"\\u00e9"',
    '"\\u00g9"',
    "true",
    "nul",
    "null",
    "false",
  );
  fc.assert(
    fc.property(fc.array(token, { maxLength: 7 }), (tokens) => expectAgreement(tokens.join(""))),
    RUNS,
  );
});

it("agrees on every byte, at every place in a word", () => {
  for (let byte = 0; byte < 256; byte++) {
    for (let before = 0; before < 9; before++)
      expectAgreement(
        Buffer.from(`"${"#".repeat(before)}${String.fromCharCode(byte)}]#!aaaaaaaa"`, "latin1"),
      );
  }
});

it("agrees on what is UTF-8", () => {
  const edge = fc.constantFrom(
    0x41,
    0x7f,
    0x80,
    0x8f,
    0x90,
    0x9f,
    0xa0,
    0xbf,
    0xc1,
    0xc2,
    0xdf,
    0xe0,
    0xed,
    0xef,
    0xf0,
    0xf4,
    0xf5,
  );
  fc.assert(
    fc.property(fc.array(edge, { maxLength: 4 }), (bytes) =>
      expectAgreement(Uint8Array.of(0x22, ...bytes, 0x22)),
    ),
    RUNS,
  );
});

it("takes the last of a repeated key", () => {
  const line =
    '{"type":"message","id":"a","id":"b","parentId":null,"message":{"role":"user"},"message":{"content":"no role"}}\n';
  expect(parseSession(sessionText([]) + line).diagnostics).toMatchObject([{ code: "MALFORMED_ENTRY" }]);
  expect(parseSession(sessionText([]) + line.replace("content", "role")).tree.path()).toEqual(["b"]);
});

it("reads tokens and cost in any spelling", () => {
  fc.assert(
    fc.property(fc.nat(), fc.double({ min: 0, max: 1e4, noNaN: true }), (cacheRead, total) => {
      const usage = { ...USAGE, cacheRead, cost: { total } };
      const sum = parseSession(sessionText(chain(assistant("a", [], { usage })))).tree.usage();
      expect(sum.tokens).toBe(cacheRead + 15);
      expect(Math.abs(sum.cost - total)).toBeLessThanOrEqual(total * 1e-14);
    }),
    RUNS,
  );
});
