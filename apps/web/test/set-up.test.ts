import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { git, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";

const ENDLESS = `printf '\\033[32m10%%\\r\\033]0;A title\\007<b>Fetching</b>\\033[0m\\n'; sleep 600`;

inBrowser("a set-up is offered, shown as it runs and stopped, wherever a worktree is made", async () => {
  const app = await startApp({ entries: [], replies: [{ text: "first" }, { text: "second" }] });
  git(app.cwd, "init");
  const files = { ".gitignore": "node_modules\n.env\n", ".worktreeinclude": ".env\n", ".env": "KEY=1" };
  for (const [name, text] of Object.entries({ ...files, "package-lock.json": "{}", "node_modules/a": "" }))
    writeFile(join(app.cwd, name), text);
  const tab = await app.open();
  const { page, button, dialog } = tab;
  const command = dialog.getByLabel("Set-up command");
  const log = page.getByRole("log", { name: "What the set-up prints" });
  const stopOnceShown = async (view) => {
    await tab.check(view, log);
    expect(await log.innerText()).toBe("<b>Fetching</b>");
    await button("Stop the set-up").click();
  };
  const choose = async (name) => {
    await button("Choose where to fork", tab.message("first")).click();
    await tab.choose(name);
  };
  await tab.run("go");

  await choose("Continue in…");
  await dialog.getByLabel("In a new folder").check();
  expect(await command.inputValue()).toBe("npm ci");
  await command.fill(ENDLESS);
  await button("Make the session").click();
  await stopOnceShown("handoff");
  await tab.sees("no session was made");
  await eventually(() => new SessionStore().listTrash().length).toBe(1);
  await button("Cancel").click();

  await choose("Fork with its own copy of the files");
  await tab.check("offer", dialog.getByText("does not have what git ignores: node_modules."));
  expect(await command.inputValue()).toBe(ENDLESS);
  await button("Set up and fork").click();
  await stopOnceShown("fork");
  await tab.toast("The set-up command was stopped").waitFor();
  await eventually(() => tab.place().session).not.toBe(ID);
  const worktree = new SessionStore().open(tab.place().session).getCwd();
  expect(readFileSync(join(worktree, ".env"), "utf8")).toBe("KEY=1");

  const free = async () => {
    await app.context.request.post(`${app.url}/api/gc`, { data: { worktrees: true } });
    expect(existsSync(worktree)).toBe(false);
  };
  await tab.sees("which folder it now works in");
  await free();
  await tab.box.fill("again");
  await tab.box.press("Enter");
  await stopOnceShown("prompt");
  await tab.sees("second");
  await tab.idle();
  expect(await log.count()).toBe(0);

  await free();
  await page.getByRole("link", { name: "History" }).click();
  await page
    .getByRole("button", { name: /^Undo: Freed/ })
    .first()
    .click();
  await button("Undo it").click();
  await stopOnceShown("undo");
  await tab.toast("The undo goes on without it").waitFor();
  await eventually(async () => (await app.context.request.get(`${app.url}/api/operations`)).text()).toContain(
    "Brought back the worktree",
  );
});
