import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { isSameFile, writePrivate } from "@offshoot/disk";
import { listTree, scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { afterEach, beforeEach, expect, it, vi } from "vitest";

beforeEach(() => void vi.spyOn(process, "platform", "get").mockReturnValue("win32"));
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

/** A file that someone has open for the next `times` renames. */
function inUse(times, meanwhile = (_path) => {}) {
  const folder = scratchFolder();
  const path = writeFile(join(folder, "file"), "old");
  const { renameSync } = fs;
  let left = times;
  vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (left-- <= 0) return renameSync(from, to);
    meanwhile(path);
    throw Object.assign(new Error("EPERM"), { code: "EPERM", errno: -4048 });
  });
  syncBuiltinESMExports();
  return { path, state: () => [listTree(folder), fs.readFileSync(path, "utf8")] };
}

it("waits for a file that is open for a moment", () => {
  const { path, state } = inUse(3);
  writePrivate(path, "new");
  expect(state()).toEqual([["file"], "new"]);
});

it("gives up on one that stays open", () => {
  const { path, state } = inUse(Number.POSITIVE_INFINITY);
  expect(() => writePrivate(path, "new")).toThrow(withCode("PERMISSION_DENIED"));
  expect(state()).toEqual([["file"], "old"]);
});

it("keeps what was written to it during the wait", () => {
  const { path, state } = inUse(1, (file) => fs.appendFileSync(file, " and more"));
  expect(() => writePrivate(path, "new")).toThrow(withCode("SESSION_CHANGED"));
  expect(state()).toEqual([["file"], "old and more"]);
});

it("knows a file whose device differs once it is open", () => {
  expect([7, 8].map((ino) => isSameFile({ ino: 7, dev: 0 }, { ino, dev: 1234 }))).toEqual([true, false]);
});
