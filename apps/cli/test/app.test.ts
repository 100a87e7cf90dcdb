import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { listTree, scratchFolder } from "@offshoot/test-kit";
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

it.skipIf(!chromiumPath)(
  "the demo has a family and a marked model that really edits, and leaves nothing anywhere",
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
    await page
      .getByRole("navigation")
      .getByRole("link", { name: /^Sliding window/ })
      .click();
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
    demo.child.kill("SIGINT");
    expect([(await demo.done).status, existsSync(dirname(cwd)), listTree(real), listTree(homedir())]).toEqual(
      [0, false, [], []],
    );
  },
);
