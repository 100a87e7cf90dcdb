// The importer's small and quick forms of a map, an id and a time, each held to the plain one.
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { entryIdOf } from "../src/ids.ts";
import { isoTimeOf } from "../src/import/times.ts";
import { NumberMap } from "../src/number-map.ts";

it("keeps what a Map keeps, through growth and keys that share their low bits", () => {
  const key = fc.oneof(
    fc.integer({ min: -5, max: 5 }),
    fc.nat(40).map((high) => high * 2 ** 32),
    fc.maxSafeInteger(),
  );
  const pairs = fc.array(fc.tuple(key, fc.nat()), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(pairs, key, (all, other) => {
      const [map, plain] = [new NumberMap(), new Map(all)];
      for (const [each, value] of all) map.set(each, value);
      const answersOf = (from) => [...plain.keys(), other].map((each) => [from.has(each), from.get(each)]);
      expect(answersOf(map)).toEqual(answersOf(plain));
    }),
  );
});

it("keeps every item of a large map, and is empty once cleared", () => {
  const map = new NumberMap();
  const keys = Array.from({ length: 20_000 }, (_, index) => index * 7919);
  for (const [index, key] of keys.entries()) map.set(key, index);
  expect(keys.filter((key, index) => map.get(key) !== index)).toEqual([]);
  map.clear();
  expect({ size: map.size, kept: keys.filter((key) => map.has(key)) }).toEqual({ size: 0, kept: [] });
});

it("writes an id as toString does", () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), (number) => {
      expect(entryIdOf(number)).toBe((number >>> 0).toString(16).padStart(8, "0"));
    }),
  );
});

it("writes a time as toISOString does, within a minute and across minutes", () => {
  const time = fc.integer({ min: -1e13, max: 3e14 });
  fc.assert(
    fc.property(time, fc.nat(70_000), (first, step) => {
      const times = [first, first + step];
      expect(times.map(isoTimeOf)).toEqual(times.map((each) => new Date(each).toISOString()));
    }),
  );
});
