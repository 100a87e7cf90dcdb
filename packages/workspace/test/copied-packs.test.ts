// A snapshot of many files copies from the repository's packs. Whatever those hold, it must have the files' own bytes.
import { spawnSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository, writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { contentsOf, project } from "./folders.ts";

const MANY = 520;
const manyFiles = (word = "file") =>
  Object.fromEntries(Array.from({ length: MANY }, (_, number) => [`many/${number}`, `${word} ${number}\n`]));

function packedRepository(files = {}, root = scratchRepository(), options = {}) {
  const made = project(root, options);
  const commit = (more) => {
    made.write(more);
    for (const command of ["add -A", "commit -m More", "gc --quiet"]) git(root, ...command.split(" "));
  };
  commit({ ...manyFiles(), ...files });
  return { ...made, commit };
}

const inStore = ({ home }, pattern) => globSync(pattern, { cwd: join(home, "checkpoints/v1") });
const packsOf = (here) => inStore(here, "objects/pack/*.pack").length;
const replace = (path, bytes) => renameSync(writeFile(`${path}.new`, bytes), path);

/** Takes a snapshot, deletes the repository, and checks that the snapshot has the files. */
async function expectExact(here, { packs }) {
  const { store, root, home, copy } = here;
  const before = contentsOf(root, { withGit: true });
  const snapshot = await store.snapshot(root);
  expect(contentsOf(root, { withGit: true })).toEqual(before);
  expect({ packs: packsOf(here), drafts: inStore(here, "folders/*/copying-*") }).toEqual({
    packs,
    drafts: [],
  });
  if (packs > 0) expect(inStore(here, "objects/??/*").length).toBeLessThan(20);
  rmSync(join(root, ".git"), { recursive: true });
  git(join(home, "checkpoints/v1"), "--git-dir=.", "fsck");
  expect(contentsOf((await copy(snapshot)).root)).toEqual(contentsOf(root));
}

it("has the files' bytes where the repository has others, and runs no filter", async () => {
  const here = packedRepository({
    ".gitattributes": "crlf text\nfiltered filter=spy\n",
    crlf: "one\r\n",
    filtered: "old",
    assumed: "old",
    edited: "old",
    staged: "old",
    deleted: "old",
  });
  git(here.root, "update-index", "--assume-unchanged", "assumed");
  here.write({ staged: "mid" });
  git(here.root, "add", "staged");
  here.write({ filtered: "new", assumed: "new", edited: "new", staged: "new", untracked: "new" });
  rmSync(join(here.root, "deleted"));
  const ran = join(scratchFolder(), "ran");
  for (const key of ["filter.spy.clean", "filter.spy.smudge", "core.fsmonitor"])
    git(here.root, "config", key, `touch ${ran}; cat`);
  await expectExact(here, { packs: 1 });
  expect(existsSync(ran)).toBe(false);
});

it("copies nothing that the store has, and copies again after a switch that changes many files", async () => {
  const here = packedRepository();
  await here.store.snapshot(here.root);
  const clone = scratchFolder();
  git(clone, "clone", here.root, ".");
  await expectExact(project(clone, { home: here.home }), { packs: 1 });
  here.commit(manyFiles("other"));
  await expectExact(here, { packs: 2 });
});

it("can be restored from, packed and collected", async () => {
  const here = packedRepository();
  await here.turn({ "many/1": "edited" });
  await here.store.pack();
  const snapshots = [here.spans[0].start, here.spans[0].end];
  await here.store.collect({ findReferences: async () => ({ snapshots, owners: new Set(), folders: [] }) });
  await here.restore();
  expect({ packs: packsOf(here), files: here.contents() }).toEqual({ packs: 1, files: manyFiles() });
});

it("works where the paths have a colon or a quote", async () => {
  const [root, home] = ['a:"b', 'c:"d'].map((name) => join(scratchFolder(), name));
  mkdirSync(root);
  git(root, "init");
  await expectExact(packedRepository({}, root, { home }), { packs: 1 });
});

it("copies nothing from a repository with SHA-256 ids", async () => {
  const root = scratchFolder();
  git(root, "init", "--object-format=sha256");
  await expectExact(packedRepository({}, root), { packs: 0 });
});

it("fetches nothing that a partial clone lacks", async () => {
  const origin = packedRepository();
  git(origin.root, "config", "uploadpack.allowFilter", "true");
  const root = scratchFolder();
  git(root, "clone", "--filter=blob:none", "--no-checkout", `file://${origin.root}`, ".");
  git(root, "read-tree", "HEAD");
  const here = project(root);
  here.write(manyFiles());
  await expectExact(here, { packs: 0 });
});

it("takes nothing from a pack that is damaged", async () => {
  const here = packedRepository();
  const [path] = globSync(join(here.root, ".git/objects/pack/*.pack"));
  const id = git(here.root, "rev-parse", "HEAD:many/100");
  const line = new RegExp(`^${id} blob +\\d+ (\\d+) (\\d+)`, "m").exec(
    git(here.root, "verify-pack", "-v", path),
  );
  // The object ends with its checksum.
  const end = Number(line[1]) + Number(line[2]);
  replace(path, readFileSync(path).fill(7, end - 4, end));
  await expectExact(here, { packs: 0 });
});

it("takes nothing from a pack whose index has two objects under each other's ids", async () => {
  const here = packedRepository();
  const ids = ["many/100", "many/101"].map((path) => git(here.root, "rev-parse", `HEAD:${path}`));
  const [path] = globSync(join(here.root, ".git/objects/pack/*.idx"));
  const index = readFileSync(path);
  const [idsStart, count] = [1032, index.readUInt32BE(1028)];
  const places = ids.map((id) => (index.indexOf(Buffer.from(id, "hex")) - idsStart) / 20);
  // The tables of checksums and of offsets.
  for (const table of [idsStart + count * 20, idsStart + count * 24]) {
    const [one, other] = places.map((place) => index.readUInt32BE(table + place * 4));
    index.writeUInt32BE(other, table + places[0] * 4);
    index.writeUInt32BE(one, table + places[1] * 4);
  }
  replace(path, index);
  for (const reverse of globSync(join(here.root, ".git/objects/pack/*.rev"))) rmSync(reverse);
  expect(git(here.root, "cat-file", "blob", ids[0])).toBe("file 101");
  await expectExact(here, { packs: 0 });
});

it.each([".pack", ".idx"])(
  "recovers from a kill just before the %s file reaches the store",
  async (ending) => {
    const here = packedRepository();
    const script = `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const [home, root, ending] = process.argv.slice(1);
    const { renameSync } = fs;
    fs.renameSync = (from, to) => (String(to).endsWith(ending) ? process.kill(process.pid, "SIGKILL") : renameSync(from, to));
    syncBuiltinESMExports();
    const { CheckpointStore } = await import("@offshoot/workspace");
    await new CheckpointStore({ home }).snapshot(root);`;
    const args = ["--input-type=module", "--eval", script, here.home, here.root, ending];
    expect(spawnSync(process.execPath, args, { cwd: import.meta.dirname }).signal).toBe("SIGKILL");
    await expectExact(here, { packs: 1 });
  },
);
