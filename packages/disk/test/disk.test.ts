import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  canonical,
  isHeld,
  resolvePath,
  tryLock,
  whileLocked,
  within,
  writeAtomically,
  writePrivate,
} from "@offshoot/disk";
import { listTree, scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";

it("leaves the old file, and no folder of its own making, when a write fails", () => {
  const folder = scratchFolder();
  const old = writeFile(join(folder, "old"), "before");
  const failing = (write) => {
    write(Buffer.from("half"));
    throw Object.assign(new Error("full"), { code: "ENOSPC", errno: -28 });
  };
  for (const path of [old, join(folder, "a/b/new")])
    expect(() => writeAtomically(path, failing)).toThrow(withCode("DISK_FULL", path));
  expect([listTree(folder), readFileSync(old, "utf8")]).toEqual([["old"], "before"]);
});

it("keeps a private file and its new folders from other users", () => {
  const folder = join(scratchFolder(), "home");
  writePrivate(join(folder, "token"), "secret");
  expect([folder, join(folder, "token")].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
});

it("sweeps up the temporary files of dead writers where it stages, and of no live one", () => {
  const folder = scratchFolder();
  const [dead, live] = [spawnSync("true").pid, process.pid].map((pid) => `.offshoot-${pid}-ab.tmp`);
  for (const name of [dead, live]) writeFile(join(folder, name), "");
  writePrivate(join(folder, "a/b"), "", { stagingFolder: folder });
  expect(listTree(folder)).toEqual([live, "a", "a/b"]);
});

it("shares a lock among readers, and has a writer wait for them", async () => {
  const path = join(scratchFolder(), "lock");
  const readers = [tryLock(path, true), tryLock(path, true)];
  const order = [];
  const writing = whileLocked(path, "alone", async () => order.push(isHeld(path)));
  for (const release of readers) {
    order.push("released");
    release();
  }
  await writing;
  expect([...order, isHeld(path)]).toEqual(["released", "released", true, false]);
});

it("resolves paths as people write them", () => {
  expect(["~", "~/a/../b", "~a", "/c"].map((path) => resolvePath(path, "/base"))).toEqual([
    homedir(),
    join(homedir(), "b"),
    "/base/~a",
    "/c",
  ]);
  expect(["/a", "/a/..b", "/ab", "/"].map((path) => within("/a", path))).toEqual([
    "",
    "..b",
    undefined,
    undefined,
  ]);
  const [real, link] = ["real", "link"].map((name) => join(homedir(), name));
  mkdirSync(real);
  symlinkSync(real, link);
  expect([canonical(link), canonical(join(link, "absent"))]).toEqual([real, join(link, "absent")]);
});
