import { randomBytes } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { bytesIn, isHeld } from "@offshoot/disk";
import { git, withCode, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { contentsOf, project } from "./folders.ts";

function packedProject() {
  const made = project();
  const directory = join(made.home, "checkpoints/v1");
  const found = (pattern) => globSync(join(directory, pattern));
  const snapshots = () => made.spans.flatMap(({ start, end }) => [start, end]);
  return {
    ...made,
    directory,
    found,
    snapshots,
    loose: () => found("objects/??/*"),
    inStore: (...args) => git(directory, "--git-dir=.", ...args),
    filesAt: (snapshot) =>
      made.store.withScratchWorktree(snapshot, undefined, async ({ root }) => contentsOf(root)),
    collect: (wanted = snapshots, options = {}) =>
      made.store.collect({
        findReferences: async () => ({ snapshots: await wanted(), owners: new Set(["owner"]), folders: [] }),
        ...options,
      }),
  };
}

const lines = (...texts) => texts.map((text) => `${text}\n${"-\n".repeat(200)}`).join("");

it("refs hold all that git gc could take, and any pack that git makes is read", async () => {
  const { store, directory, write, turn, restore, undo, contents, spans, inStore, loose, collect } =
    packedProject();
  write({ a: lines("one", "two"), "deep/b": "b" });
  await turn({ a: lines("turn", "two") });
  write({ a: lines("turn", "mine") });
  await restore();

  // What has no ref yet is kept by the store's settings, and all else without them.
  const stray = inStore("hash-object", "-w", "HEAD");
  inStore("gc", "--prune=now");
  expect(inStore("cat-file", "-t", stray)).toBe("blob");
  rmSync(join(directory, "config"));
  inStore("-c", "repack.useDeltaBaseOffset=false", "gc", "--prune=now");
  expect({ loose: loose(), has: store.has(spans[0].start) }).toEqual({ loose: [], has: true });
  await undo();
  expect(contents().a).toBe(lines("turn", "mine"));

  // Someone else's ref is a root too.
  const theirs = inStore("hash-object", "-w", "HEAD");
  inStore("update-ref", "refs/theirs/one", theirs);
  inStore("pack-refs", "--all");
  await collect();
  inStore("gc", "--prune=now");
  inStore("fsck");
  expect(inStore("cat-file", "-t", "refs/theirs/one")).toBe("blob");
  await restore();
  expect(contents()).toEqual({ a: lines("one", "mine"), "deep/b": "b" });
});

it("keeps a large file's versions as deltas, and frees just what its preview showed", async () => {
  const { store, root, directory, write, turn, restore, spans, snapshots, collect } = packedProject();
  const bytes = randomBytes(500_000);
  const first = Buffer.from(bytes);
  write({ large: bytes });
  for (let round = 0; round < 8; round++) {
    await turn({ large: bytes.fill(round, round * 60_000, round * 60_000 + 300) });
    if (round % 3 === 2) await store.pack();
  }
  const kept = snapshots();
  await turn({ unwanted: randomBytes(500_000) });
  await store.pack();
  rmSync(join(root, "unwanted"));
  const { end: unwanted } = spans.pop();

  const before = await bytesIn(directory);
  const { checkpoints: shown } = await collect(() => kept, { dryRun: true });
  expect({ bytes: await bytesIn(directory), has: store.has(unwanted) }).toEqual({ bytes: before, has: true });
  expect((await collect(() => kept)).checkpoints).toEqual({ bytes: before, freed: shown.freed });
  const after = await bytesIn(directory);
  expect({ freed: before - after, has: store.has(unwanted) }).toEqual({ freed: shown.freed, has: false });
  expect(after).toBeLessThan(1.3 * bytes.length);
  expect((await collect(() => kept)).checkpoints.freed).toBe(0);

  await restore();
  expect(readFileSync(join(root, "large")).equals(first)).toBe(true);
});

it("keeps what comes to be wanted while gc packs, be it new or packed garbage", async () => {
  const { store, root, write, turn, collect, filesAt, spans } = packedProject();
  await turn({ a: "garbage" });
  await turn({ a: "wanted" });
  await store.pack();
  write({ a: "wanted", b: "new" });

  const work = store.beginWork(root);
  const wanted = [spans[1].end];
  let taking: Promise<unknown> | undefined;
  const onPacking = () => {
    taking ??= work.snapshot();
    wanted.push(spans[0].end);
  };
  await collect(() => [...wanted], { onPacking });
  expect({ taken: await filesAt(await taking), late: await filesAt(spans[0].end) }).toEqual({
    taken: { a: "wanted", b: "new" },
    late: { a: "garbage" },
  });
  work.release();
});

it("mends a pack that has lost its index, and removes nothing beside one that is damaged", async () => {
  const { store, turn, collect, filesAt, found, spans, restore, contents } = packedProject();
  await turn({ a: "1" });
  await store.pack();
  rmSync(found("objects/pack/*.idx")[0]);
  await collect();
  expect(await filesAt(spans[0].end)).toEqual({ a: "1" });

  await turn({ a: "2" });
  for (const path of found("objects/pack/*.{idx,pack}")) {
    const [whole, files] = [readFileSync(path), found("objects/**")];
    renameSync(writeFile(`${path}.new`, whole), path);
    truncateSync(path, 20);
    await expect(collect()).rejects.toThrow();
    await expect(restore(1)).rejects.toThrow();
    expect({ files: found("objects/**"), contents: contents() }).toEqual({
      files: expect.arrayContaining(files),
      contents: { a: "2" },
    });
    writeFile(path, whole);
  }
});

it("frees what it can when no pack can be made, and packs around an object that a power cut emptied", async () => {
  const { store, root, directory, turn, collect, spans, filesAt, loose } = packedProject();
  for (const a of ["unwanted", "sound", "damaged"]) await turn({ a });
  const id = git(root, "hash-object", "a");
  const emptied = join(directory, "objects", id.slice(0, 2), id.slice(2));
  renameSync(writeFile(`${emptied}.new`, ""), emptied);
  const wanted = () => [spans[1].end, spans[2].end];

  // Nothing is packed unless the guard against release 0.1.0 can be written.
  const guard = join(directory, "places/guard");
  rmSync(guard);
  mkdirSync(guard);
  expect((await collect(wanted)).checkpoints.notPacked).toContain(guard);
  expect(store.has(spans[0].end)).toBe(false);

  rmSync(guard, { recursive: true });
  await collect(wanted);
  expect({ loose: loose(), files: await filesAt(spans[1].end) }).toEqual({
    loose: [emptied],
    files: { a: "sound" },
  });
});

it("packs by itself once much has been saved", async () => {
  const { store, directory, turn, found, loose, spans } = packedProject();
  const bytes = Buffer.alloc(17 * 2 ** 20);
  for (let round = 0; round < 4; round++) {
    expect(existsSync(join(directory, "packing.lock"))).toBe(false);
    await turn({ large: bytes.fill(round, 0, 10) });
  }
  const state = () => ({ loose: loose().length, packs: found("objects/pack/*.pack").length });
  await expect.poll(state, { timeout: 60_000 }).toEqual({ loose: 0, packs: 1 });
  await expect.poll(() => isHeld(join(directory, "packing.lock")), { timeout: 60_000 }).toBe(false);
  expect(spans.map(({ end }) => store.has(end))).toEqual([true, true, true, true]);
});

it("refuses a store from a newer version", async () => {
  const { store, root, directory, collect } = packedProject();
  writeFile(join(directory, "format.json"), '{"version":3}');
  for (const use of [() => store.snapshot(root), () => store.pack(), collect])
    await expect(use()).rejects.toThrow(withCode("UNSUPPORTED_VERSION"));
});
