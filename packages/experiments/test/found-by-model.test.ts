// Each of these is a history of `npm run laws`, cut down to what it needs.
import { homedir } from "node:os";
import { join } from "node:path";
import { writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { startLab } from "./lab.ts";

const quietly = { summary: "" };

it("names a large file that another session may have made", async () => {
  writeFile(join(homedir(), ".offshoot", "settings.json"), '{ "maxFileMiB": 0.001 }');
  const { lab, parent, store, say, fork } = await startLab();
  const { file, cwd } = await fork(parent);
  await say(store.create(cwd).getSessionFile(), "seq 1000 > large");
  expect((await lab.merge(file, quietly)).kept).toEqual([{ path: "large", reason: "shared" }]);
});
