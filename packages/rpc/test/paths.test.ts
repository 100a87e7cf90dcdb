import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, sessionIdOf, sessionText, writeFile, writeInStore } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { ID, startServer } from "./server.ts";

const LEAVING = ["up/outside.txt", "up/missing/a.txt", "out.txt", "twice/outside.txt", "../outside.txt"];
const STAYING = ["src/a.txt", "code/a.txt", "same.txt", "up/back/src/a.txt"];

/** A server whose session's folder has links that lead out of it, and links that do not. */
async function start() {
  const server = await startServer();
  const { cwd, call } = server;
  const outside = scratchFolder();
  writeFile(join(cwd, "src/a.txt"), "inside\n");
  symlinkSync("src", join(cwd, "code"));
  symlinkSync(join(cwd, "src/a.txt"), join(cwd, "same.txt"));
  symlinkSync(outside, join(cwd, "up"));
  symlinkSync("up", join(cwd, "twice"));
  symlinkSync(writeFile(join(outside, "outside.txt"), "outside\n"), join(cwd, "out.txt"));
  symlinkSync(cwd, join(outside, "back"));
  const read = (path, id = ID) => call("GET", `/api/sessions/${id}/file?${new URLSearchParams({ path })}`);
  return { ...server, outside, read };
}

it("the file route follows a link only if it stays in the session's folder", async () => {
  const { read, outside } = await start();
  for (const path of [...LEAVING, join(outside, "outside.txt")])
    expect(await read(path), path).toMatchObject({ status: 403, code: "FORBIDDEN" });
  for (const path of STAYING) expect(await read(path), path).toEqual({ status: 200, lines: ["inside"] });
  for (const path of ["missing/a.txt", "src", "src/a.txt/b", "a\0b"])
    expect(await read(path), path).toMatchObject({ status: 400, code: "INVALID_ARGUMENT" });
});

it("a session's folder may itself be reached by a link", async () => {
  const { read, cwd, outside } = await start();
  const [id, link] = [sessionIdOf(2), join(outside, "back")];
  writeInStore("b.jsonl", sessionText([], { id, cwd: link }));
  for (const path of ["src/a.txt", join(link, "src/a.txt"), join(cwd, "src/a.txt")])
    expect(await read(path, id), path).toEqual({ status: 200, lines: ["inside"] });
  expect((await read("up/outside.txt", id)).status).toBe(403);
});
