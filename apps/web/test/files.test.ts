import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { git, runsPrompts, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";

const bash = (command) => ({ call: { name: "bash", arguments: { command } } });
const read = (folder) => readFileSync(join(folder, "a.txt"), "utf8").trim();

async function afterTwoTurns() {
  const replies = [bash("echo one > a.txt"), { text: "first" }, bash("echo two > a.txt"), { text: "second" }];
  const app = await startApp({ entries: [], replies });
  writeFile(join(app.cwd, "a.txt"), "zero\n");
  const tab = await app.open();
  for (const [prompt, reply] of [
    ["ask1", "first"],
    ["ask2", "second"],
  ]) {
    await tab.say(prompt);
    await tab.button("1 file changed", tab.message(reply)).waitFor();
    await tab.idle();
  }
  return { app, tab };
}

inBrowser(
  "a turn shows what it changed; going back offers the files, the conversation or both, with undo",
  async () => {
    const { app, tab } = await afterTwoTurns();
    await tab.button("1 file changed", tab.message("second")).click();
    await eventually(() => tab.message("second").locator("del, ins").allInnerTexts()).toEqual([
      expect.stringMatching(/one$/),
      expect.stringMatching(/two$/),
    ]);

    await tab.button("Go back", tab.message("ask1")).click();
    await tab.page.getByRole("dialog").locator("ins", { hasText: "zero" }).waitFor();
    await tab.button("Files only").click();
    await tab.button("Undo").waitFor();
    expect([read(app.cwd), await tab.box.inputValue()]).toEqual(["zero", ""]);
    await tab.button("Undo").click();
    await eventually(() => read(app.cwd)).toBe("two");

    await tab.button("Go back", tab.message("ask2")).click();
    await tab.button("Conversation only").click();
    await eventually(() => tab.box.inputValue()).toBe("ask2");
    await tab.shows("ask1 bash first");
    expect(read(app.cwd)).toBe("two");
    await tab.sees("The files are still as later turns left them: a.txt");
    await tab.page.reload();
    await tab.button("Cancel").click();
    // The last two rows tell the model of the restore, and of its undo.
    await tab.shows("ask1 bash first ask2 bash second The The");
    await eventually(() => tab.box.inputValue()).toBe("");
    expect(await tab.page.getByText("The agent is on another branch").count()).toBe(0);

    writeFile(join(app.cwd, "a.txt"), "mine\n");
    await tab.button("Go back", tab.message("first")).click();
    await tab.sees("cannot be merged: a.txt");
    expect(await tab.button("Both").isDisabled()).toBe(true);
    await tab.page.getByRole("checkbox").check();
    await tab.button("Both").click();
    await tab.shows("ask1 bash first");
    expect(read(app.cwd)).toBe("one");
    await tab.button("Undo", tab.toast("Went back")).click();
    await tab.shows("ask1 bash first ask2 bash second The The");
    expect(read(app.cwd)).toBe("mine");
  },
);

inBrowser(
  "a fork that shares its folder says how it differs; one with its own copy works there, until storage is freed",
  async () => {
    const { app, tab } = await afterTwoTurns();
    await tab.button("Fork", tab.message("ask2")).click();
    await tab.sees("where 1 file differs from the cut");
    await tab.button("Restore them…").click();
    await tab.button("Restore the files").click();
    await tab.page.getByText("differs from the cut").waitFor({ state: "detached" });
    expect(read(app.cwd)).toBe("one");

    await tab.page.goBack();
    await tab.button("Choose where to fork", tab.message("second")).click();
    await tab.choose("Fork with its own copy of the files");
    await tab.sees("which folder it now works in");
    await eventually(() => tab.place().session).not.toBe(ID);
    await tab.shows("ask1 bash first ask2 bash second The");
    const worktree = new SessionStore().open(tab.place().session).getCwd();
    await tab.say("!echo three >> a.txt");
    await tab.button("1 file changed", tab.page.getByRole("article", { name: "Shell command" })).waitFor();
    await tab.idle();
    expect([read(app.cwd), read(worktree)]).toEqual(["one", "two\nthree"]);

    await tab.page.getByRole("link", { name: "Storage" }).click();
    await tab.sees("A session uses it");
    await tab.page.getByLabel("Free worktrees that sessions use").check();
    await tab.sees("It would be freed");
    await tab.page.getByRole("button", { name: /^Free / }).click();
    await tab.sees(/^Freed/);
    expect(existsSync(worktree)).toBe(false);
  },
);

inBrowser("a checkpoint that was skipped shows as missing, with the reason", async () => {
  const tab = await (await startApp({ entries: [], header: { cwd: homedir() } })).open();
  await tab.say("go");
  await tab.page.getByRole("button", { name: /^No checkpoint.*home folder/ }).waitFor();
  await tab.idle();
  await tab.button("Go back", tab.message("go")).click();
  await tab.page
    .getByRole("dialog")
    .getByText(/no checkpoint.*home folder/)
    .waitFor();
  expect(await tab.button("Files only").isDisabled()).toBe(true);
});

inBrowser(
  "a restore names what it keeps, takes doubtful files when asked, and wants a yes on another git branch",
  async () => {
    const app = await startApp({ entries: [], script: runsPrompts });
    git(app.cwd, "init", "--initial-branch=main");
    writeFile(join(app.cwd, ".gitignore"), "private/\n.env\n");
    for (const name of ["private/one", "private/two", ".env"]) writeFile(join(app.cwd, name), `${name}\n`);
    git(app.cwd, "add", ".");
    git(app.cwd, "commit", "--message=First");
    const tab = await app.open();
    const PROMPT = "mv private/* .; echo more >> .env";
    await tab.run(PROMPT);
    git(app.cwd, "switch", "--create", "other");

    await tab.button("Go back", tab.message(PROMPT)).click();
    await tab.sees("No file would change.");
    await tab.sees(".env: git ignores it");
    await tab.dialog.getByLabel("Take back all 2 files").check();
    await tab.dialog.getByLabel("two: it may be the only copy").uncheck();
    await eventually(() => tab.dialog.locator(".card-detail").allInnerTexts()).toEqual(["one"]);
    await tab.check("restore", tab.dialog.getByText("the git branch main is not checked out"));
    expect(await tab.button("Files only").isDisabled()).toBe(true);
    await tab.dialog.getByLabel("Go on, though").check();
    await tab.button("Files only").click();
    await tab.toast("Restored 1 file").waitFor();
    const present = () => ["one", "two"].filter((name) => existsSync(join(app.cwd, name)));
    expect(present()).toEqual(["two"]);

    git(app.cwd, "switch", "main");
    await tab.button("Undo").click();
    await tab.sees("the git branch other is not checked out");
    expect(await tab.button("Undo it").isDisabled()).toBe(true);
    await tab.dialog.getByRole("checkbox").check();
    await tab.button("Undo it").click();
    await eventually(present).toEqual(["one", "two"]);
  },
);

inBrowser("a turn that was cut short by killing the server can be taken back", async () => {
  const app = await startApp({
    entries: [],
    replies: [bash("echo half > a.txt"), { text: "so far", until: new Promise(() => undefined) }],
  });
  writeFile(join(app.cwd, "a.txt"), "zero\n");
  const kill = await app.serveApart();
  const tab = await app.open();
  await tab.say("ask");
  await tab.sees("so far");
  await kill();
  await app.restart();
  await tab.idle();

  await tab.button("Go back", tab.message("ask")).click();
  await tab.check("unfinished", tab.dialog.getByText("lacks a checkpoint from its end"));
  expect([read(app.cwd), await tab.button("Both").isDisabled()]).toEqual(["half", true]);
  await tab.dialog.getByLabel("Take back the turn that was cut short").check();
  await tab.button("Both").click();
  await eventually(() => tab.box.inputValue()).toBe("ask");
  expect(read(app.cwd)).toBe("zero");
  await tab.run("again");
  await tab.shows("again ok");
});
