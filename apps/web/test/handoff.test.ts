import { globSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { conversation } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, inBrowser, startApp } from "./app.ts";

inBrowser("continues a branch in Codex from a prompt, and says why its files cannot come", async () => {
  const app = await startApp({
    entries: conversation(4),
    context: { permissions: ["clipboard-read", "clipboard-write"] },
  });
  const tab = await app.open();
  const { page, button, dialog } = tab;
  await tab.message("m3").hover();
  await button("Choose where to fork", tab.message("m3")).click();
  await tab.choose("Continue in…");
  await dialog.getByLabel("Codex").check();
  await dialog.getByLabel("In a new folder").check();
  await button("Make the session").click();
  await tab.check("choice", dialog.getByRole("alert").getByText(/checkpoint/));
  await dialog.getByLabel("In a new folder").uncheck();
  await button("Make the session").click();
  await tab.check("command", dialog.getByText("m3", { exact: true }));

  await button("Copy the command").click();
  await button("Copied").waitFor();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  await button("Show it here").click();
  await tab.shows("m1 m2");
  await eventually(() => `cd ${app.cwd} && codex resume ${tab.place().session}`).toBe(command);
  const files = globSync(`${homedir()}/.codex/**/*.jsonl`);
  expect(files.map((file) => readFileSync(file, "utf8").match(/(?<="text":")m\d/g))).toEqual([
    ["m1", "m1", "m2", "m2"],
  ]);
});
