import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { writeFile } from "@offshoot/test-kit";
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
    expect(read(app.cwd)).toBe("two");
    await tab.button("Cancel").click();

    writeFile(join(app.cwd, "a.txt"), "mine\n");
    await tab.button("Go back", tab.message("first")).click();
    await tab.sees("cannot be merged: a.txt");
    expect(await tab.button("Both").isDisabled()).toBe(true);
    await tab.page.getByRole("checkbox").check();
    await tab.button("Both").click();
    await tab.shows("ask1 bash first");
    expect(read(app.cwd)).toBe("one");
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
    await tab.sees("its own copy of the files");
    await eventually(() => tab.place().session).not.toBe(ID);
    await tab.shows("ask1 bash first ask2 bash second The");
    const worktree = new SessionStore().open(tab.place().session).getCwd();
    await tab.say("!echo three >> a.txt");
    await tab.button("1 file changed", tab.page.getByRole("article", { name: "Shell command" })).waitFor();
    await tab.idle();
    expect([read(app.cwd), read(worktree)]).toEqual(["one", "two\nthree"]);

    await tab.page.getByRole("link", { name: "Storage" }).click();
    await tab.sees("A session uses it");
    await tab.page.getByLabel("Remove worktrees that sessions use").check();
    await tab.sees("It would be removed");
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
