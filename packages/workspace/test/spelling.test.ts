// Names that differ only in case or in Unicode form, on disks that take them for one and on disks that do not.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  diskThatIgnores,
  git,
  ignores,
  scratchFolder,
  scratchRepository,
  withCode,
} from "@offshoot/test-kit";
import { describe, expect, it } from "vitest";
import { contentsOf, project } from "./folders.ts";

const filesIn = (root) =>
  Object.fromEntries(
    Object.entries(contentsOf(root)).map(([path, text]) => [Buffer.from(path, "latin1").toString(), text]),
  );
const move = (root, from, to) => renameSync(join(root, from), join(root, to));

/** A repository on a disk, with these files committed. */
function projectOn(disk, files, home = scratchFolder()) {
  const made = project(scratchRepository(disk), { home });
  made.write(files);
  git(made.root, "add", ".");
  git(made.root, "commit", "--message=Files");
  const { root, store, copy } = made;
  const merge = (work, options = {}) =>
    store.merge(root, { owner: "owner", name: "fork", work, commit: () => undefined }, options);
  /** What a fork has to offer, after some work in its worktree. */
  const fork = async (change) => {
    const worktree = project((await copy(await store.snapshot(root))).root, { home });
    await worktree.turn(typeof change === "function" ? () => change(worktree) : change);
    return { base: worktree.spans[0].start, theirs: worktree.spans[0].end };
  };
  return { ...made, merge, fork, files: () => filesIn(root) };
}

describe.each([
  { difference: "case", one: "Button", other: "button" },
  { difference: "form", one: "caf\u00e9", other: "cafe\u0301" },
])("names that differ in $difference", ({ difference, one, other }) => {
  const disk = diskThatIgnores(difference);
  const isStrict = !ignores(tmpdir(), difference);

  describe.runIf(disk)("on a disk that takes them for one", () => {
    describe.each([
      ["a file", { [one]: "1" }, { [other]: "1" }],
      ["a file that is edited too", { [one]: "1" }, { [other]: "2" }],
      [
        "a folder",
        { [`${one}/a`]: "1", [`${one}/in/b`]: "1" },
        { [`${other}/a`]: "2", [`${other}/in/b`]: "1" },
      ],
    ])("the renaming of %s", (_name, before, after) => {
      const rename = ({ root, write }) => {
        move(root, one, other);
        write(after);
      };

      it("is restored, and that is undone", async () => {
        const made = projectOn(disk, before);
        await made.turn(() => rename(made));
        expect(await made.restore()).toMatchObject({ kept: [] });
        expect(made.files()).toEqual(before);
        await made.undo();
        expect(made.files()).toEqual(after);
      });

      it.each([
        ["that disk", disk],
        ["the usual disk", tmpdir()],
      ])("is merged from a fork on %s, and that is undone", async (_name, forkDisk) => {
        const { fork, merge, files } = projectOn(disk, before, scratchFolder(forkDisk));
        await merge(await fork(rename));
        expect(files()).toEqual(after);
        await merge("undo");
        expect(files()).toEqual(before);
      });
    });

    it("a folder gets its name back, with a file that the user has put there since", async () => {
      const { root, turn, write, restore, undo, files } = projectOn(disk, { [`${one}/a`]: "1" });
      await turn(() => move(root, one, other));
      write({ [`${other}/mine`]: "mine" });
      await restore();
      expect(files()).toEqual({ [`${one}/a`]: "1", [`${one}/mine`]: "mine" });
      await undo();
      expect(files()).toEqual({ [`${other}/a`]: "1", [`${other}/mine`]: "mine" });
    });

    it("a file takes the place of empty folders", async () => {
      const { root, turn, restore, files } = projectOn(disk, { [one]: "1" });
      await turn(() => {
        rmSync(join(root, one));
        mkdirSync(join(root, one, "in"), { recursive: true });
      });
      await restore();
      expect(files()).toEqual({ [one]: "1" });
    });

    it("a hand edit since the renaming stops the restore", async () => {
      const { root, turn, write, restore, files } = projectOn(disk, { [one]: "1" });
      await turn(() => move(root, one, other));
      write({ [other]: "mine" });
      await expect(restore()).rejects.toThrow(withCode("RESTORE_CONFLICT"));
      expect(files()).toEqual({ [other]: "mine" });
    });

    it("a file that a turn deleted does not replace the user's namesake, even when forced", async () => {
      const { root, turn, write, restore, files } = projectOn(disk, { [one]: "1" });
      await turn(() => rmSync(join(root, one)));
      write({ [other]: "mine" });
      expect(await restore(0, { force: true })).toMatchObject({ kept: [{ path: one, reason: "blocked" }] });
      expect(files()).toEqual({ [other]: "mine" });
    });

    it("a worktree there is freed, and comes back with the new name", async () => {
      const { store, fork } = projectOn(disk, { [one]: "1" }, scratchFolder(disk));
      const { theirs } = await fork(({ root }) => move(root, one, other));
      const sessions = [{ id: "owner", title: "Fork", cwd: theirs.root }];
      await store.collect({
        findReferences: async () => ({ snapshots: [theirs], owners: new Set(), folders: [], sessions }),
      });
      expect(await store.bringBack(theirs.root)).toEqual([]);
      expect(filesIn(theirs.root)).toEqual({ [other]: "1" });
    });

    describe.runIf(isStrict)("a fork on a disk that tells them apart", () => {
      it.each([
        ["a namesake of the parent's file", { [one]: "parent" }, { [other]: "fork" }],
        ["both names", { keep: "" }, { [one]: "1", [other]: "2" }],
        ["a file, and a folder of the other name", { keep: "" }, { [one]: "1", [`${other}/a`]: "2" }],
        ["one name in both folders", { keep: "" }, { [`${one}/a`]: "1", [`${other}/a`]: "2" }],
      ])("that adds %s conflicts, and names what has no room", async (_name, before, added) => {
        const { fork, merge, files } = projectOn(disk, before);
        const work = await fork(added);
        await expect(merge(work)).rejects.toThrow(withCode("MERGE_CONFLICT"));
        expect(files()).toEqual(before);

        const { kept } = await merge(work, { markers: true });
        expect(kept).toEqual([{ path: expect.toBeOneOf(Object.keys(added)), reason: "blocked" }]);
        const { [kept[0].path]: _blocked, ...brought } = added;
        expect(files()).toEqual({ ...before, ...brought });
        await merge("undo");
        expect(files()).toEqual(before);
      });

      it("that adds to a folder of the other name has its file put in the parent's", async () => {
        const { fork, merge, files } = projectOn(disk, { [`${one}/a`]: "1" });
        await merge(await fork({ [`${other}/b`]: "2" }));
        expect(files()).toEqual({ [`${one}/a`]: "1", [`${one}/b`]: "2" });
        await merge("undo");
        expect(files()).toEqual({ [`${one}/a`]: "1" });
      });
    });
  });

  it.runIf(isStrict)("stay two files on a disk that tells them apart", async () => {
    const { root, turn, restore, undo, fork, merge, files } = projectOn(tmpdir(), { [one]: "1" });
    await merge(await fork({ [other]: "2", [`in/${one}`]: "3", [`in/${other}`]: "4" }));
    const all = { [one]: "1", [other]: "2", [`in/${one}`]: "3", [`in/${other}`]: "4" };
    expect(files()).toEqual(all);
    await turn(() => {
      rmSync(join(root, one));
      rmSync(join(root, "in"), { recursive: true });
    });
    await restore();
    expect(files()).toEqual(all);
    await undo();
    expect(files()).toEqual({ [other]: "2" });
  });
});
