import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionStore } from "@offshoot/session-manager";
import { git, runsPrompts } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, PHONE, startApp } from "./app.ts";

inBrowser("finds the prompt behind a file, a commit and a line, and forks there", async () => {
  const app = await startApp({ entries: [], script: runsPrompts });
  git(app.cwd, "init");
  const { page, button, run, check, place, sees } = await app.open();
  await run("echo '<b>one</b>' > a.html");
  await run("echo '<i>two</i>' >> a.html");
  appendFileSync(join(app.cwd, "a.html"), "by hand\n");
  git(app.cwd, "add", ".");
  git(app.cwd, "commit", "--message=Add a page");

  await page.goto(`${app.url}/?view=why`);
  const answer = page.getByRole("region", { name: "Answer" });
  const prompts = () => answer.locator("blockquote").allInnerTexts();
  const ask = async (target) => {
    await page.getByLabel("File, line or commit").fill(target);
    await button("Ask").click();
  };
  await page.getByRole("option").first().waitFor({ state: "attached" });
  await ask("missing.js");
  await sees('There is no file "missing.js"');
  await ask("a.html");
  await sees("3 lines: 2 by turns, 1 by no recorded turn, 0 unsure.");
  expect(await prompts()).toEqual(["echo '<b>one</b>' > a.html", "echo '<i>two</i>' >> a.html"]);
  await check("a file", answer);

  await page.getByRole("button", { name: /^Line 3/ }).click();
  await sees("No recorded turn wrote it.");
  expect(await prompts()).toEqual([]);
  await answer.getByRole("link", { name: /^Commit/ }).click();
  await answer.getByRole("heading", { name: "Add a page" }).waitFor();

  await page.setViewportSize(PHONE.viewport);
  await ask("a.html:1");
  await eventually(prompts).toEqual(["echo '<b>one</b>' > a.html"]);
  await check("a line, on a phone", answer);
  await button("Fork there, with its files").click();
  await eventually(() => place().session).toBeDefined();
  const fork = new SessionStore().open(place().session);
  expect(fork.getHeader().offshoot.parentId).toBe(ID);
  expect(readFileSync(join(fork.getCwd(), "a.html"), "utf8")).toBe("<b>one</b>\n");
});
