import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { inBrowser, startApp } from "./app.ts";

inBrowser("the first run offers the hooks, and the Agents page shows how they stand", async () => {
  const settings = writeFile(join(homedir(), ".claude/settings.json"), '{ "model": "opus" }');
  writeFile(join(homedir(), ".codex/config.toml"), "");
  const tab = await (await startApp({ replies: null })).open("");
  const { page, button, sees } = tab;
  await sees("Keep working in Claude Code and Codex");
  await button("Install hooks").click();
  await tab.check("agents", page.getByText("Codex runs no hook until you trust it"));
  await sees("with no import step");
  expect(readFileSync(settings, "utf8")).toContain("offshoot-hook");

  await page.goBack();
  await sees("No checkpoints are being taken in Codex.");
  await page.getByRole("link", { name: "See why" }).click();
  for (const name of ["Claude Code", "Codex"]) {
    await button(`Remove the hooks of ${name}`).click();
    await button(`Install the hooks of ${name}`).waitFor();
  }
  expect(readFileSync(settings, "utf8")).toBe('{ "model": "opus" }');
  expect(existsSync(join(homedir(), ".codex/hooks.json"))).toBe(false);

  await page.goBack();
  await button("Not now").click();
  await page.reload();
  await page.getByRole("list", { name: "Recent sessions" }).waitFor();
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("/api/hooks")),
  );
  expect(await button("Install hooks").count()).toBe(0);
});
