import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { claude, claudeChain, codex, jsonl, rollout, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, inBrowser, startApp } from "./app.ts";

const KEY = `sk-ant-${"A1".repeat(20)}`;
const MARKUP = '<img src="//example.invalid/a" onerror="document.title=1"> ![b](https://example.invalid/b)';

inBrowser(
  "offers an import on first run, takes a dropped file, and exports a page that is masked and inert",
  async () => {
    const app = await startApp({ entries: null });
    const folder = join(homedir(), ".claude/projects/demo");
    const main = claudeChain(claude.user(`Use ${KEY}`), claude.line("m1", MARKUP));
    const side = claudeChain(claude.user("Look around")).map((each) => ({
      ...each,
      isSidechain: true,
      agentId: "a",
    }));
    writeFile(join(folder, "claude-1.jsonl"), jsonl(main));
    writeFile(join(folder, "claude-1/subagents/agent-a.jsonl"), jsonl(side));
    const tab = await app.open("");
    const { page, button, check } = tab;
    await page.getByRole("link", { name: "Import them…" }).click();
    await button("Import all").click();
    await check("import", page.getByText("2 sessions: 2 new"));

    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "rollout.jsonl"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      jsonl(rollout([codex.meta("codex-1"), ...codex.turn("Dropped", "Hello")])),
    );
    await tab.sidebar.getByText("Dropped").waitFor();
    expect(await tab.sidebar.getByText("Look around").count()).toBe(0);

    await tab.sidebar.getByText(/^Use /).click();
    await button("1 sub-agent").waitFor();
    await button("Session actions").click();
    await tab.choose("Export this branch");
    await page
      .frameLocator("iframe")
      .getByText(/^Use \[masked/)
      .last()
      .waitFor();
    await page.getByLabel("Markdown").check();
    await eventually(() => page.getByRole("region", { name: "Preview" }).innerText()).toContain(
      "Use [masked",
    );
    await check("export", page.getByText(/^Masked: /));
    await page.getByLabel("HTML page").check();
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
    const html = readFileSync(await download.path(), "utf8");
    expect(html).not.toContain(KEY);

    const offline = await app.context.newPage();
    await offline.setContent(html);
    expect(await offline.locator("body").innerText()).toContain("<img src=");
    expect(await offline.locator("img, script, link").count()).toBe(0);
  },
);
