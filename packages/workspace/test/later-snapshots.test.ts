// A later snapshot skips what cannot have changed. These are the changes that it must still see.
import { chmodSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository, withCode, writeFile } from "@offshoot/test-kit";
import { describe, expect, it, vi } from "vitest";
import { contentsOf, project } from "./folders.ts";

const copyOfNow = async ({ store, copy, root }) => (await copy(await store.snapshot(root))).root;

describe("what the repository tracks", () => {
  it.each([
    ["the usual index", [], []],
    ["an index of version 4", [], ["--index-version=4"]],
    ["an index with extended flags", [], ["--skip-worktree", "a"]],
    ["a split index", [], ["--split-index"]],
    ["SHA-256 ids", ["--object-format=sha256"], []],
  ])("is followed with %s", async (_name, init, update) => {
    const here = project();
    const saved = async () => Object.keys(contentsOf(await copyOfNow(here)));
    git(here.root, "init", ...init);
    here.write({ ".gitignore": "*.env", a: "0", "b.env": "0", "c.env": "0" });
    for (const args of [
      ["add", "."],
      ["commit", "-m", "All"],
      ["update-index", ...update],
    ])
      git(here.root, ...args);
    expect(await saved()).toEqual([".gitignore", "a"]);
    git(here.root, "add", "--force", "b.env");
    expect(await saved()).toEqual([".gitignore", "a", "b.env"]);
    git(here.root, "rm", "--cached", "b.env");
    git(here.root, "add", "--force", "c.env");
    expect(await saved()).toEqual([".gitignore", "a", "c.env"]);
  });

  it("is not asked again after a commit that only edits files", async () => {
    const { root, write, store } = project(scratchRepository());
    const asksAfterCommitOf = async (files) => {
      write(files);
      git(root, "add", ".");
      git(root, "commit", "-m", "More");
      const trace = writeFile(join(scratchFolder(), "trace"), "");
      vi.stubEnv("GIT_TRACE", trace);
      await store.snapshot(root);
      return readFileSync(trace, "utf8").includes("ls-files");
    };
    expect({
      first: await asksAfterCommitOf({ a: "0" }),
      edit: await asksAfterCommitOf({ a: "longer" }),
      addition: await asksAfterCommitOf({ b: "0" }),
    }).toEqual({ first: true, edit: false, addition: true });
  });
});

describe("a file that is only made private", () => {
  /** git compares times in whole seconds, and a file that is younger than one is looked at again anyway. */
  async function settledProject(options = {}) {
    const here = project(scratchFolder(), options);
    const names = ["a", "deep/b", "c".repeat(100), "d", "z"];
    here.write(Object.fromEntries(names.map((name) => [name, name])));
    const written = statSync(join(here.root, "z")).ctimeMs;
    await expect.poll(() => Date.now() - written, { timeout: 10_000 }).toBeGreaterThan(1100);
    await here.store.snapshot(here.root);
    const privateFiles = async () => {
      const root = await copyOfNow(here);
      return names.filter((name) => (statSync(join(root, name)).mode & 0o777) === 0o600);
    };
    return { ...here, privateFiles };
  }

  it("is saved as private", async () => {
    const { root, privateFiles } = await settledProject();
    for (const name of ["a", "deep/b", "z"]) chmodSync(join(root, name), 0o600);
    expect(await privateFiles()).toEqual(["a", "deep/b", "z"]);
  });

  it("is saved as private though a snapshot was refused in between", async () => {
    const { root, store, privateFiles } = await settledProject({ limits: { changedBytes: 1000 } });
    chmodSync(join(root, "d"), 0o600);
    truncateSync(writeFile(join(root, "data"), ""), 2000);
    await expect(store.snapshot(root)).rejects.toThrow(withCode("LIMIT_EXCEEDED"));
    rmSync(join(root, "data"));
    expect(await privateFiles()).toEqual(["d"]);
  });
});

it("the limit on files counts those that are saved already, and not those that have gone", async () => {
  const { root, store, write } = project(scratchFolder(), { limits: { files: 3 } });
  write({ a: "0", b: "0", c: "0" });
  await store.snapshot(root);
  write({ a: "edited", d: "0" });
  await expect(store.snapshot(root)).rejects.toThrow(/more than 3 files/);
  rmSync(join(root, "b"));
  expect(store.has(await store.snapshot(root))).toBe(true);
});

it("an edit that the project's attributes would hide is seen", async () => {
  const here = project();
  here.write({ ".gitattributes": "* text ident" });
  for (const a of ["$Id: 1 $", "$Id$", "$Id: 2 $", "a\r\n\n", "a\n\r\n"]) {
    here.write({ a });
    expect(contentsOf(await copyOfNow(here)).a).toBe(a);
  }
});
