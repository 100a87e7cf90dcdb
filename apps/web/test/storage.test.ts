import { existsSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { notePlace } from "@offshoot/session-manager/internal";
import { git, runsPrompts, scratchFolder, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";

const folderOf = (id) => new SessionStore().open(id).getCwd();
const read = (folder, name) => readFileSync(join(folder, name), "utf8").trim();

/** Does something that opens a new session, and returns its id. */
async function opened(tab, act) {
  const before = tab.place().session;
  await act();
  await eventually(() => tab.place().session).not.toBe(before);
  await tab.sees("Inherited history ends here");
  return tab.place().session;
}

const forkWithFiles = (tab) => opened(tab, () => tab.chooseFrom("Session actions", "Fork with its own copy"));

inBrowser("storage frees only what it showed, and says why the rest stays", async () => {
  const app = await startApp();
  git(app.cwd, "init");
  writeFile(join(app.cwd, ".gitignore"), ".env\n");
  git(app.cwd, "add", ".");
  git(app.cwd, "commit", "--message=First");
  const tab = await app.open();
  const { page, button } = tab;
  const folders = [];
  while (folders.length < 4) folders.push(folderOf(await forkWithFiles(tab)));
  const [locked, changed, unsaved] = folders;
  git(app.cwd, "worktree", "lock", locked);
  writeFile(join(unsaved, ".env"), "secret");
  const store = new SessionStore();
  store.trash(app.session().clone().file);
  const unplugged = scratchFolder();
  notePlace(store, join(unplugged, "a.jsonl"));
  rmSync(unplugged, { recursive: true });

  const backup = writeFile(join(store.home, "backups/old.jsonl"), "{}");
  utimesSync(backup, 0, 0);

  await page.getByRole("link", { name: "Storage" }).click();
  await tab.sees("1 over 30 days old would be deleted for good");
  await page.getByLabel("Delete the trashed sessions").check();
  await page.getByLabel("Free worktrees that sessions use").check();
  await tab.sees("It is under git worktree lock");
  await tab.check("what is kept", page.getByText("Only here: .env"));
  await tab.sees(unplugged);
  await page.getByLabel("They are gone for good").check();
  await page.getByLabel("Remove worktrees with work").check();
  await tab.sees("Goes with it: .env");

  const late = store.trash(app.session().clone().file);
  writeFile(join(changed, ".env"), "not shown");
  await page.getByRole("button", { name: /^Free / }).click();
  await tab.toast("stays. It has changed since the preview.").waitFor();
  expect(store.listTrash().map(({ id }) => id)).toEqual([late.id]);
  expect(folders.map((folder) => existsSync(folder))).toEqual([true, true, false, false]);
  expect(existsSync(backup)).toBe(false);
  await page.getByText(unplugged).waitFor({ state: "detached" });
  await button("Undo", tab.toast("2 worktrees are freed")).click();
  await tab.toast("Brought back 2 worktrees.").waitFor();
  expect(folders.filter((folder) => !existsSync(folder))).toEqual([]);
});

inBrowser(
  "a session whose worktree is freed can be prompted, forked, raced and merged; bisect forks keep hand edits",
  async () => {
    const app = await startApp({ entries: [], script: runsPrompts });
    writeFile(join(app.cwd, "state"), "fine\n");
    const tab = await app.open();
    const { page, button, dialog } = tab;
    const experiment = (name) => tab.chooseFrom("Experiments", name);
    await tab.run("touch begun");
    const forkId = await forkWithFiles(tab);
    const worktree = folderOf(forkId);
    writeFile(join(worktree, "by-hand"), "fork\n");
    const free = async () => {
      await app.context.request.post(`${app.url}/api/gc`, {
        data: { worktrees: true, force: true },
        failOnStatusCode: true,
      });
      expect(existsSync(worktree)).toBe(false);
      await page.goto(`${app.url}/?session=${forkId}`);
    };
    const forkBeforeCulprit = async (verdict) => {
      await experiment("Bisect");
      await page.getByLabel(/^Check:/).fill("grep -x fine state");
      await button("Bisect").click();
      await tab.sees(verdict);
      return folderOf(await opened(tab, () => button("Fork just before it").click()));
    };

    await free();
    await tab.run("echo broken > state");
    expect(read(worktree, "by-hand")).toBe("fork");
    writeFile(join(worktree, "later"), "");
    await free();
    expect(existsSync(join(folderOf(await forkWithFiles(tab)), "later"))).toBe(true);
    await free();
    await experiment("Race");
    await page.getByLabel("Prompt 1").fill(`cp by-hand ${app.cwd}/raced`);
    await button("Start 1 run").click();
    await page.getByText("Finished", { exact: true }).waitFor();
    expect(read(app.cwd, "raced")).toBe("fork");

    await free();
    const beforeTurn = await forkBeforeCulprit("Turn 2 broke it.");
    expect([read(beforeTurn, "state"), read(beforeTurn, "by-hand")]).toEqual(["fine", "fork"]);

    await free();
    writeFile(join(app.cwd, "mine"), "parent\n");
    await experiment("Merge into the parent");
    await button("Merge", dialog).click();
    await tab.toast("Merged: 3 files changed.").waitFor();
    await button("Dismiss").click();
    expect([tab.place().session, read(app.cwd, "state"), read(app.cwd, "by-hand")]).toEqual([
      ID,
      "broken",
      "fork",
    ]);
    const beforeMerge = await forkBeforeCulprit("A merge after turn 1 broke it.");
    expect([read(beforeMerge, "state"), read(beforeMerge, "mine")]).toEqual(["fine", "parent"]);
  },
);
