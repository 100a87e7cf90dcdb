import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { git, runsPrompts, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";

/** A parent with one turn, and a fork of it with its own files, which is on screen. */
async function startFork(prepare = (_cwd) => undefined) {
  const app = await startApp({ entries: [], script: runsPrompts });
  const read = (name) => readFileSync(join(app.cwd, name), "utf8").trim();
  for (const name of ["text", "gone", "dropped"]) writeFile(join(app.cwd, name), `${name}\n`);
  writeFile(join(app.cwd, "image"), "\0base");
  writeFile(join(app.cwd, ".gitignore"), ".env\n");
  prepare(app.cwd);
  const tab = await app.open();
  await tab.run("true");
  await tab.chooseFrom("Session actions", "Fork with its own copy");
  await tab.sees("Inherited history ends here");
  const forkId = tab.place().session;
  const visit = (id) => tab.sidebar.locator(`a[href*="${id}"]`).click();
  const openMerge = () => tab.chooseFrom("Experiments", "Merge into the parent");
  const summary = tab.page.getByRole("textbox", { name: /will be told/ });
  const merge = async () => {
    await tab.button("Merge", tab.dialog).click();
    await tab.dialog.waitFor({ state: "detached" });
  };
  return { app, tab, read, forkId, visit, openMerge, summary, merge };
}

inBrowser("each conflict says which side is kept; after the advice, the model has the findings", async () => {
  const { app, tab, read, forkId, visit, openMerge, summary, merge } = await startFork();
  const { button, dialog } = tab;
  await tab.run("printf '\\0fork' > image; rm gone; echo fork > dropped; echo fork > .env");
  await visit(ID);
  await tab.shows("true bash did");
  const RIVAL = "printf '\\0parent' > image; echo parent > gone; rm dropped";
  await tab.run(RIVAL);
  await visit(forkId);
  await tab.sees("Inherited history ends here");
  await openMerge();
  await tab.sees("image: both changed it, and it is not a text file; the parent's version is kept");
  await tab.sees(".env: git ignores it");
  await dialog
    .getByLabel("Go on, and keep the fork's version of dropped; keep the parent's version of gone, image")
    .check();
  await tab.check("conflicts", dialog.getByText("Written by"));
  await merge();
  const toast = tab.toast("Merged");
  expect(await toast.locator("p").innerText()).toBe(
    "Merged: 1 file changed. Kept the fork's version of dropped. Kept the parent's version of gone, image.",
  );
  expect(["image", "gone", "dropped"].map(read)).toEqual(["\0parent", "parent", "fork"]);
  await button("Undo", toast).click();
  await tab.sees("Merge undone");
  expect(existsSync(join(app.cwd, "dropped"))).toBe(false);

  await visit(forkId);
  await tab.sees("Inherited history ends here");
  await openMerge();
  await dialog.getByRole("link", { name: "there in the parent" }).click();
  await button("Go back", tab.message(RIVAL)).click();
  await button("Both").click();
  await tab.shows("true bash did");
  await tab.check("went back", tab.page.getByText("You went back"));
  await visit(forkId);
  await tab.sees("Inherited history ends here");
  await openMerge();
  await summary.fill("The findings.");
  await merge();
  expect([await tab.box.inputValue(), read("image")]).toEqual([RIVAL, "\0fork"]);
  await button("Discard the prompt").waitFor();
  await tab.run("echo next");
  const told = JSON.stringify(app.model.requests.at(-1).messages);
  expect(told).toContain("The findings.");
  expect(told).not.toContain("echo parent");
});

inBrowser(
  "a fork that goes on under the dialog is merged with its findings, and typed text is kept",
  async () => {
    const { app, tab, read, forkId, visit, openMerge, summary, merge } = await startFork();
    const { button, dialog, page } = tab;
    await tab.run("echo 1 > first");
    await openMerge();
    await eventually(() => summary.inputValue()).toBe("gist");
    const other = await app.open(`?session=${forkId}`);
    app.model.replies.push({ text: "Nothing to run." }, { text: "A newer gist." });
    await other.run("think");
    await tab.sees("The fork has gone on since you opened this");
    await eventually(() => summary.inputValue()).toBe("A newer gist.");

    await summary.fill("My words.");
    await page.keyboard.press("Escape");
    await openMerge();
    await other.run("echo 2 > second");
    await other.page.close();
    await tab.check("a fork that went on", dialog.getByRole("status").getByText("echo 2 > second"));
    expect(await summary.inputValue()).toBe("My words.");
    await merge();
    await page.getByRole("article", { name: "Note" }).getByText("echo 2 > second").waitFor();
    await tab.sees("My words.");
    expect(["first", "second"].map(read)).toEqual(["1", "2"]);

    // A note undoes its own merge, though a later one stands.
    await visit(forkId);
    await tab.sees("Inherited history ends here");
    writeFile(join(new SessionStore().open(forkId).getCwd(), "third"), "3\n");
    await openMerge();
    await eventually(() => summary.inputValue()).toContain("third");
    await merge();
    await button("Undo this merge…").nth(1).waitFor();
    await button("Undo this merge…").first().click();
    await button("Undo it").click();
    await tab.sees("Merge undone");
    expect(["first", "second", "third"].filter((name) => existsSync(join(app.cwd, name)))).toEqual(["third"]);
    await eventually(() => button("Undo this merge…").count()).toBe(1);

    // Release 0.1.0's notes name no operation.
    await app.stop();
    writeFileSync(app.file, readFileSync(app.file, "utf8").replace(/,"operationId":"\w+"/g, ""));
    await app.restart();
    await page.reload();
    await button("Undo its last merge…").last().click();
    await button("Undo the merge").click();
    await eventually(() => existsSync(join(app.cwd, "third"))).toBe(false);
  },
);

inBrowser(
  "with nothing new, a merge still names what it keeps; that comes with a tick, and a yes for the git branch",
  async () => {
    const { app, tab, read, forkId, openMerge, merge } = await startFork((cwd) => {
      git(cwd, "init", "--initial-branch=main");
      git(cwd, "add", ".");
      git(cwd, "commit", "--message=First");
    });
    const neighbour = new SessionStore().open(forkId).fork({});
    const other = await app.open(`?session=${neighbour.sessionId}`);
    await other.run("echo neighbour > text");
    await other.page.close();
    git(app.cwd, "switch", "--create", "other");

    await openMerge();
    await tab.sees("The fork has nothing new, apart from what is listed here.");
    await tab.dialog.getByLabel("text: another session may have made the change").check();
    await tab.dialog.locator("ins", { hasText: "neighbour" }).waitFor();
    expect(await tab.button("Merge", tab.dialog).evaluate(({ disabled }) => disabled)).toBe(true);
    await tab.dialog.getByLabel("Go on, though the git branch main").check();
    await merge();
    expect(read("text")).toBe("neighbour");
  },
);

inBrowser("a merge need not wait for a summary that never comes", async () => {
  const { app, tab, read, openMerge, summary, merge } = await startFork();
  await tab.run("echo fork > text");
  app.model.replies.push({ text: "never", until: new Promise(() => {}) });
  await openMerge();
  await eventually(() => app.model.replies.length).toBe(0);
  await tab.button("Stop waiting for the model").click();
  expect(await summary.inputValue()).toContain("echo fork > text");
  await merge();
  expect(read("text")).toBe("fork");
});
