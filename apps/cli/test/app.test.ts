import { execSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { conversation, listTree, scratchFolder, sessionText, writeFile } from "@offshoot/test-kit";
import { chromiumPath, launchChromium } from "@offshoot/test-kit/chromium";
import { expect, it, onTestFinished, vi } from "vitest";
import { start } from "./cli.ts";

const ADDRESS = /(http:\S+)\/\?token=(\S+)/;

it("with no command, serves the web app", async () => {
  const [, url, token] = await start(["--port", "0"]).printed(ADDRESS);
  const page = await (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).text();
  const script = await fetch(url + /src="([^"]+)"/.exec(page)[1]);
  expect([script.status, script.headers.get("content-type")]).toEqual([
    200,
    expect.stringContaining("javascript"),
  ]);
});

it("the command that the app suggests is `offshoot` only where the user's shell has this very one", async () => {
  const suggested = async (...args) => {
    const [, url, token] = await start(["serve", "--port", "0", ...args]).printed(ADDRESS);
    const reply = await fetch(`${url}/api/server`, { headers: { authorization: `Bearer ${token}` } });
    return (await reply.json()).command;
  };
  const sessionDir = join(scratchFolder(), "it's here");
  writeFile(join(sessionDir, "a.jsonl"), sessionText(conversation(2)));
  const command = await suggested("--session-dir", sessionDir);
  expect(command).toMatch(/^node /);
  expect(JSON.parse(execSync(`${command} list --json`, { cwd: scratchFolder() })).sessions).toHaveLength(1);

  const folder = scratchFolder();
  symlinkSync(join(import.meta.dirname, "../bin.mjs"), join(folder, "offshoot"));
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
  expect(await suggested()).toBe("offshoot");
});

it.skipIf(!chromiumPath)(
  "the demo has an inbox, comments, a commit, why, a family and a marked model that really edits, and leaves nothing anywhere",
  async () => {
    const real = scratchFolder();
    for (const name of ["PI_CODING_AGENT_DIR", "PI_CODING_AGENT_SESSION_DIR", "OFFSHOOT_HOME"])
      vi.stubEnv(name, real);
    const demo = start(["demo"]);
    const [signInUrl, url] = await demo.printed(ADDRESS);
    const browser = await launchChromium(scratchFolder());
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(signInUrl);
    await page.getByText("Demo: the model is scripted").waitFor();
    const open = (name) => page.getByRole("navigation").getByRole("link", { name }).click();
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const inboxed = (heading, name) =>
      page.getByRole("region", { name: heading }).getByRole("link", { name });
    await open(/^Inbox/);
    await inboxed("Failed", /^A turn that failed/).waitFor();
    await inboxed("Finished", /^Race from Which turn broke/).waitFor();
    await inboxed("Waiting for you", /^A question for you/).click();
    await press("Memory");
    await page.getByText("You chose Memory.").waitFor();

    await open(/^Rate-limit the API/);
    await press("Files");
    await press("Comment on line 6");
    await page.getByRole("textbox", { name: "Your comment on line 6" }).fill("Why a map?");
    await press("Add 1 comment to the prompt");
    await press("Send");
    await page.getByRole("treeitem", { name: "REVIEW.md added" }).waitFor();
    await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached" });
    await press("Commit…");
    await page.getByText("3 files will be committed on main.").waitFor();
    await press("Commit");
    await page.getByText("Committed as").waitFor();
    await page.getByRole("treeitem", { name: "src/limiter.js" }).click();
    await page.getByRole("link", { name: /^Why: find/ }).click();
    await page.getByRole("main").getByText("Use a token bucket here").first().waitFor();

    await open(/^Sliding window/);
    await page.getByRole("textbox", { name: "Message" }).fill("Count per minute");
    await page.keyboard.press("Enter");
    await page.getByText("A check fails").waitFor();
    await page.getByRole("link", { name: "Family map" }).click();
    await page.getByText("4 sessions").waitFor();

    const { sessions } = await (await page.request.get(`${url}/api/sessions`)).json();
    const [cwd, worktree] = ["Rate-limit the API", "Sliding window"].map(
      (name) => sessions.find((each) => each.name === name).cwd,
    );
    expect([cwd, worktree].map((folder) => readFileSync(join(folder, "src/limiter.js"), "utf8"))).toEqual([
      expect.stringContaining("bucket"),
      expect.stringContaining("in the current minute"),
    ]);
    const { command } = await (await page.request.get(`${url}/api/server`)).json();
    expect(String(execSync(`${command} list`))).toContain("Sliding window");
    demo.child.kill("SIGINT");
    expect([(await demo.done).status, existsSync(dirname(cwd)), listTree(real), listTree(homedir())]).toEqual(
      [0, false, [], []],
    );
  },
);
