import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository, withCode, writeFile } from "@offshoot/test-kit";
import { listFiles, readLines } from "@offshoot/workspace";
import { expect, it } from "vitest";

const fill = (folder, ...paths) => paths.map((path) => writeFile(join(folder, path), path));

it("lists what git would not ignore, from the folder, and runs no program of the repository's", async () => {
  const repository = scratchRepository();
  const [, gone] = fill(repository, "sub/kept.ts", "sub/gone.ts", "above.ts");
  git(repository, "add", ".");
  rmSync(gone);
  fill(repository, "sub/ né\nw.ts", "sub/out.log");
  writeFile(join(repository, ".gitignore"), "*.log");
  git(repository, "config", "core.fsmonitor", `touch ${join(repository, "ran")}`);
  expect(await listFiles(join(repository, "sub"))).toEqual({
    files: [" né\nw.ts", "kept.ts"],
    truncated: false,
  });
  expect(existsSync(join(repository, "ran"))).toBe(false);
});

it("outside a repository, leaves out hidden folders and dependencies", async () => {
  const folder = scratchFolder();
  fill(folder, "a/b.ts", ".env.example", ".cache/c", "node_modules/d/e.js");
  expect((await listFiles(folder)).files).toEqual([".env.example", "a/b.ts"]);
});

it.each([
  ["plain", "é\nb"],
  ["with CRLF and a byte order mark", "\ufeffé\r\nb\r\n"],
  ["UTF-16", Buffer.from("\ufeffé\nb\n", "utf16le")],
])("reads the lines of a file that is %s", (_name, contents) => {
  expect(readLines(writeFile(join(scratchFolder(), "a"), contents))).toEqual(["é", "b"]);
});

it("refuses what is not text", () => {
  const folder = scratchFolder();
  for (const path of [folder, join(folder, "missing"), writeFile(join(folder, "a"), "a\0b")])
    expect(() => readLines(path)).toThrow(withCode("INVALID_ARGUMENT"));
});
