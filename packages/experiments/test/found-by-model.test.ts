// Each of these is a history of `npm run laws`, cut down to what it needs.
import { homedir } from "node:os";
import { join } from "node:path";
import { collectGarbage, OperationLog, SessionFiles } from "@offshoot/session-files";
import { writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { startLab } from "./lab.ts";

const quietly = { summary: "" };
const lowerSizeLimit = () =>
  writeFile(join(homedir(), ".offshoot", "settings.json"), '{ "maxFileMiB": 0.001 }');

it("names a large file that another session may have made", async () => {
  lowerSizeLimit();
  const { lab, parent, store, say, fork } = await startLab();
  const { file, cwd } = await fork(parent);
  await say(store.create(cwd).getSessionFile(), "seq 1000 > large");
  expect((await lab.merge(file, quietly)).kept).toEqual([{ path: "large", reason: "shared" }]);
});

it.each([false, true])(
  "does not delete what went with a freed worktree (merged before: %s)",
  async (isMerged) => {
    lowerSizeLimit();
    const { lab, parent, store, say, fork } = await startLab();
    await say(parent, "echo small > data");
    const { file } = await fork(parent);
    await say(file, "seq 1000 >> data; echo b > b");
    if (isMerged) await lab.merge(file, quietly);
    await collectGarbage(store, { worktrees: true, force: true });
    await new SessionFiles(store.open(file)).bringBack();
    await collectGarbage(store);
    const { changed, kept } = await lab.merge(file, quietly);
    expect(changed).not.toContain("data");
    expect(kept).toEqual([{ path: "data", reason: "large" }]);
  },
);

it("leaves another session's work after a merge is undone and redone", async () => {
  const { lab, parent, store, say, fork } = await startLab();
  const { file, cwd } = await fork(parent);
  await say(file, "echo b > b");
  const log = new OperationLog(store);
  const undone = await log.undo((await lab.merge(file, quietly)).operationId);
  await say(store.create(cwd).getSessionFile(), "echo other > other");
  await log.undo(undone.operationId);
  expect(await lab.merge(file, quietly)).toMatchObject({
    changed: [],
    kept: [{ path: "other", reason: "shared" }],
  });
});

it("brings commits that the fork has rebased onto where they were", async () => {
  const { lab, parent, say, fork } = await startLab();
  const { file } = await fork(parent);
  const git = "git -c user.name=T -c user.email=t@example.com";
  await say(file, `echo b > b; git add b; ${git} commit -qm B; ${git} rebase -q --signoff main`);
  expect(await lab.merge(file, quietly)).toMatchObject({ changed: ["b"], kept: [] });
});
