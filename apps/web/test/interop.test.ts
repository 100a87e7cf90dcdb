import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  assistant,
  chain,
  claude,
  claudeChain,
  codex,
  jsonl,
  rollout,
  user,
  writeFile,
} from "@offshoot/test-kit";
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
    await tab.chooseFrom("Session actions", "Export this branch");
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

inBrowser("shows a running import on every page, runs one at a time, and stops it", async () => {
  const call = (id, name, args) => ({ type: "toolCall", id, name, arguments: args });
  const content = [
    { type: "text", text: "See __init__.py" },
    call("a", "shell", { workdir: "/projects/orchard", command: ["bash", "-lc", "wc -l pears.csv"] }),
    call("b", "apply_patch", {
      input: "*** Begin Patch\n*** Update File: a.py\n@@\n-pear\n+plum\n*** End Patch",
    }),
    call("c", "MultiEdit", { file_path: "b.py", edits: [{ old_string: "fig", new_string: "quince" }] }),
  ];
  const reply = { ...assistant("", [], { content }), offshoot: { version: 1, costUnknown: true } };
  const app = await startApp({ entries: chain(user("Count"), reply) });
  writeFile(
    join(homedir(), ".claude/projects/demo/claude-1.jsonl"),
    jsonl(claudeChain(claude.user("Hello"))),
  );
  // Each import is held on its way to the server, so that it is running for as long as the test needs.
  const held = [];
  await app.context.route("**/api/import", (route) =>
    route.request().method() === "POST" ? held.push(route) : route.continue(),
  );
  const { page, button, sidebar, check, toast, sees } = await app.open("?view=import");
  await button("Import all").click();
  await sidebar.getByText("Count").click();
  await check("importing", page.getByRole("progressbar", { name: "Importing" }));
  await Promise.all(["wc -l pears.csv", "See __init__.py", "Update: a.py", /^at least \$/].map(sees));
  expect(await page.locator("ins").allInnerTexts()).toEqual(["+\nplum", "+\nquince"]);

  const other = await app.open("?view=import");
  await other.button("Import all").click();
  await other.sees("Waiting for the import in another tab");
  await other.button("Stop the import").click();
  await other.sees("The import was stopped.");
  expect(held).toHaveLength(1);

  await page.bringToFront();
  await held[0].continue();
  await button("Show", toast("The import is done: 1 session.")).click();
  await sees("1 session: 1 new");
});
