import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { claudeDriver } from "@offshoot/drivers";
import { createPiEngine } from "@offshoot/engine-pi";
import { DriverRegistry } from "@offshoot/runtime";
import { startMockProvider, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { inBrowser, PHONE, startApp, writeExtension } from "./app.ts";

const piFile = (name) => join(homedir(), ".pi/agent", name);
const choose = ({ dialog }, name) => dialog.getByRole("button", { name }).click();

inBrowser("from an empty home to a model that answers, by signing in", async () => {
  const acme = await startMockProvider();
  acme.register();
  writeFile(join(homedir(), ".claude/settings.json"), "{}");
  const found = {
    name: "found",
    title: "Found",
    open: undefined,
    complete: async () => ({ text: "hi there", cost: 0 }),
  };
  const missing = claudeDriver({ command: join(homedir(), "no-claude") });
  const createEngine = () => new DriverRegistry([createPiEngine(), missing, found]);
  const app = await startApp({ entries: null, replies: null, createEngine });
  const tab = await app.open("");
  const { page, button, check, dialog, sees } = tab;
  await sees("Keep working in Claude Code");
  await button("Test Claude Code").click();
  await sees("npm install -g @anthropic-ai/claude-code");
  await button("Test Found").click();
  await sees("It answered: “hi there”");
  await check("first run", page.getByText("no model yet"));

  await button("Set up a model").click();
  await check("providers", dialog.getByRole("button", { name: /^Anthropic/ }));
  await page.getByLabel("Find a provider").fill("acme");
  await page.keyboard.press("Enter");
  await choose(tab, /^Sign in/);
  await choose(tab, "With a device code");
  await check("device code", page.getByText("WXYZ-1234"));
  await page.getByLabel("Paste the code").fill("stale");
  await page.keyboard.press("Enter");
  await check("sign-in failed", dialog.getByText("The code is wrong."));
  await button("Try again").click();
  await choose(tab, "On a page");
  expect(await dialog.getByRole("link").getAttribute("href")).toBe(`${acme.url}/authorize`);
  await page.getByLabel("Paste the code").fill(acme.code);
  await button("Continue").click();
  await button("Test", dialog).click();
  await check("tested", dialog.getByText("It answered: “hello from small”"));
  await button("Done").click();
  await sees("starts on small");

  await button("Start a session").click();
  await check("choosing a folder", tab.option("Browse for a folder"));
  await page.getByRole("combobox").fill(`${app.cwd}/`);
  await tab.option("Use this folder").click();
  await tab.say("first");
  await tab.shows("first hello");

  await page.getByRole("link", { name: "Agents" }).click();
  await check("agents", page.getByText("Signed in"));
  await button("Remove Acme").click();
  await check("removing", button("Remove", dialog));
  await button("Remove", dialog).click();
  await sees("no model yet");
  expect(JSON.parse(readFileSync(piFile("auth.json"), "utf8"))).toEqual({});
});

inBrowser(
  "on a phone, a key and a local server are set up from the composer, whose notices then go",
  async () => {
    const acme = await startMockProvider();
    acme.register();
    const tab = await (await startApp({ replies: null, context: PHONE })).open();
    const { page, button, check, dialog, box } = tab;
    await box.fill("kept");
    await button("Send").click();
    await page.getByRole("alert").getByText("No model is set up").waitFor();
    await button("Set up a model").click();
    await choose(tab, /^Acme/);
    await choose(tab, /^Add a key/);
    await check("a key", dialog.getByText("never sent back"));
    await dialog.locator("[type=password]").fill("sk-wrong-0123456789");
    await button("Continue").click();
    await button("Test").click();
    await dialog.getByText("Incorrect API key provided: [key]").waitFor();
    expect(existsSync(piFile("settings.json"))).toBe(false);

    await button("Back").click();
    await choose(tab, /^A local model/);
    await page.getByLabel("Address").fill(acme.url);
    await button("Add").click();
    await check("a server", dialog.getByText("wants a key"));
    await page.getByLabel("Key, if it needs one").fill(acme.key);
    await button("Add").click();
    await dialog.getByRole("combobox").selectOption("large");
    await button("Test").click();
    await button("Done").click();
    await button("Model: large").waitFor();
    expect(await page.getByText("No model is set up").count()).toBe(0);
    await button("Send").click();
    await tab.sees("hello from large");
    const kept = await page.evaluate(() =>
      JSON.stringify([localStorage, sessionStorage, document.body.innerHTML]),
    );
    expect(kept).not.toContain("0123456789");
  },
);

inBrowser(
  "a model that is set up elsewhere ends the notice too; then read-only, and what pi loads",
  async () => {
    const app = await startApp({ replies: null });
    const tab = await app.open();
    const { page, button, check, dialog } = tab;
    await tab.box.fill("look");
    await tab.box.press("Enter");
    await page.getByRole("alert").getByText("No model is set up").waitFor();
    await button("Set up a model").waitFor();
    const write = { call: { name: "write", arguments: { path: "made", content: "" } } };
    await startScriptedModel([write, { text: "refused" }, write]);
    await page.getByText("No model is set up").first().waitFor({ state: "detached" });

    await tab.pick("Tools", "Read-only");
    await button("Tools: Read-only").waitFor();
    await page.reload();
    await check("read-only", button("Tools: Read-only"));
    await tab.run("look");
    expect(existsSync(join(app.cwd, "made"))).toBe(false);
    await tab.pick("Tools", "Usual");
    await button("Tools: Usual").waitFor();
    await tab.run("write");
    expect(existsSync(join(app.cwd, "made"))).toBe(true);

    writeFile(piFile("skills/tidy/SKILL.md"), "---\nname: tidy\ndescription: Tidies <b>up</b>\n---\nTidy.");
    writeExtension('throw new Error("no such thing");');
    await button("Tools: Usual").click();
    await tab.choose("Skills and extensions");
    await dialog.getByText("Tidies <b>up</b>").waitFor();
    await check("skills and extensions", dialog.getByText("no such thing"));
    writeExtension('export default (pi) => pi.registerCommand("greet", { handler() {} });');
    await button("Check again").click();
    await dialog.getByText("Adds /greet").waitFor();
    expect(await dialog.getByText("no such thing").count()).toBe(0);
  },
);
