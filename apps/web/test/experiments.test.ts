import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runsPrompts, writeFile } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, PHONE, startApp } from "./app.ts";

const CHECK = "grep -x fine state";

async function startExperiments(context = {}) {
  const app = await startApp({ entries: [], script: runsPrompts, context });
  writeFile(join(app.cwd, "state"), "fine\n");
  const tab = await app.open();
  // One wait may take in a whole race.
  tab.page.setDefaultTimeout(60_000);
  const experiment = (name) => tab.chooseFrom("Experiments", name);
  return { app, tab, experiment, runs: tab.page.getByRole("rowgroup", { name: /^Run \d/ }) };
}

inBrowser(
  "break something, bisect, race three fixes, compare, merge, and see the check pass in the parent",
  async () => {
    const { app, tab, experiment, runs } = await startExperiments();
    const { page, button, check } = tab;
    const BREAK = "echo broken > state";
    for (const [done, prompt] of ["touch a", BREAK, "touch b"].entries()) {
      await tab.say(prompt);
      await eventually(() => button("1 file changed").count()).toBe(done + 1);
      await tab.idle();
    }

    await experiment("Bisect");
    await page.getByLabel(/^Check:/).fill(CHECK);
    await button("Bisect").click();
    await check("bisect", page.getByRole("link", { name: `Turn 2: ${BREAK}` }));
    await button("Race some fixes").click();
    const FIXES = ["echo wrong > state", "echo fine > state; seq 9 > more", "echo fine > state"];
    for (const [index, fix] of FIXES.entries()) {
      if (index > 0) await button("Add a prompt").click();
      await page
        .getByLabel(`Prompt ${index + 1}`, { exact: false })
        .first()
        .fill(fix);
    }
    await check("a new race", page.getByText("not a sandbox"));
    await button("Start 3 runs").click();
    await check("the board", page.getByText("Finished", { exact: true }));
    expect(await runs.getByRole("link").allInnerTexts()).toEqual(FIXES.toReversed());
    expect(await runs.allInnerTexts()).toEqual(
      [/check passed.*fewer lines/s, /check passed/, /check failed/].map((text) =>
        expect.stringMatching(text),
      ),
    );
    expect(readFileSync(join(app.cwd, "state"), "utf8")).toBe("broken\n");

    for (const number of [3, 2]) await page.getByLabel(`Compare run ${number}`).check();
    await button("Compare").click();
    await check("compare", page.getByRole("button", { name: /^only in B more/ }));
    await button("Merge…", page.getByRole("region", { name: "Side A" })).click();
    const summary = page.getByRole("textbox", { name: /will be told/ });
    await eventually(() => summary.inputValue()).toBe("gist");
    await summary.fill("The state must be fine.");
    await check("merge", page.getByRole("dialog").locator("ins"));
    await button("Merge", page.getByRole("dialog")).click();

    await tab.sees("Merged: 1 file changed.");
    await check("the parent", page.getByRole("article").getByText("The state must be fine."));
    expect(tab.place().session).toBe(ID);
    await tab.say(`!${CHECK}`);
    await page.getByRole("article", { name: "Shell command" }).getByText("fine", { exact: true }).waitFor();
    await tab.idle();

    await experiment("Blame");
    await tab.option("state").click();
    const line = page.getByRole("link", { name: /^Merged ?Turn 4 echo fine > state$/ });
    await check("blame", line);
    await line.click();
    await page.locator("article[aria-current]", { hasText: FIXES[2] }).waitFor();
    await experiment("Undo the last merge");
    await button("Undo the merge").click();
    await tab.sees("Merge undone");
    expect(readFileSync(join(app.cwd, "state"), "utf8")).toBe("broken\n");
  },
);

inBrowser("on a phone, a race is stopped, outlives the server, and is resumed", async () => {
  const { app, tab, experiment, runs } = await startExperiments({ colorScheme: "dark", ...PHONE });
  await experiment("Race");
  await tab.page.getByLabel("Prompt 1").fill(`test -e ${app.cwd}/go || sleep 600`);
  await tab.button("Start 1 run").click();
  await tab.check("a running race", runs.getByText(/^bash test/));
  await tab.button("Stop").click();
  await tab.button("Resume 1 run").click();
  await runs.getByText(/^bash test/).waitFor();
  await app.restart();
  writeFile(join(app.cwd, "go"), "");
  await tab.page.goto(`${app.url}/?view=races`);
  await tab.page.getByRole("link", { name: /1 run.*stopped/ }).click();
  await tab.button("Resume 1 run").click();
  await tab.check("a finished race", tab.page.getByText("Finished", { exact: true }));
});

inBrowser(
  "a race with no session stops at a check that cannot run, then ranks by score, flags, marks its merge, and keeps one run",
  async () => {
    const { app, tab, runs } = await startExperiments();
    const { page, button, check } = tab;
    writeFile(join(app.cwd, "test/one"), "true\n");
    await page.goto(`${app.url}/?view=races`);
    await button("New race").click();
    await page.getByRole("option").filter({ hasText: app.cwd }).click();
    for (const [index, prompt] of ["echo 3 > n", "echo 9 > n; rm test/one", "true", "echo 5 > n"].entries()) {
      if (index > 0) await button("Add a prompt").click();
      await page
        .getByLabel(`Prompt ${index + 1}`)
        .first()
        .fill(prompt);
    }
    await page.getByLabel(/^Check:/).fill("test -e n || no-such-program");
    await page.getByText("Score, judge and workers").click();
    await page.getByLabel(/^Score:/).fill("cat n");
    await check("a race with no session", page.getByLabel(/^Judge:/));
    await button("Start 4 runs").click();

    await check(
      "a check that cannot run",
      page.getByRole("alert").getByText(/cannot run on the starting files/),
    );
    await button("Start the runs anyway").click();
    await check("a board with scores", page.getByText("Finished", { exact: true }));
    expect(await runs.allInnerTexts()).toEqual(
      [
        /Run 4.*score 5.*winner.*\bn\b.*did/s,
        /Run 1.*score 3/s,
        /Run 2.*changed the tests.*test\/one/s,
        /Run 3.*No changes/s,
      ].map((text) => expect.stringMatching(text)),
    );
    const board = page.url();
    await button("Merge…", runs.first()).click();
    await eventually(() => page.getByRole("textbox", { name: /will be told/ }).inputValue()).toBe("gist");
    await button("Merge", page.getByRole("dialog")).click();
    await tab.sees("Merged: 1 file changed.");

    await page.goto(board);
    await check("a board", button("Keep this one…", runs.first()));
    await button("Keep this one…", runs.first()).click();
    await check("what a keep clears away", page.getByRole("list", { name: "Runs that go" }));
    await button("Clear away the others").click();
    const deleted = () => runs.getByText("deleted", { exact: true }).count();
    await eventually(deleted).toBe(3);
    await button("Undo", tab.toast("Kept run 4, and cleared away 3 other runs.")).click();
    await tab.toast("Brought back 3 other runs").waitFor();
    await eventually(deleted).toBe(0);
    await page.getByRole("link", { name: "History" }).click();
    await page
      .getByRole("listitem")
      .filter({ hasText: /^Kept run 4 of race.*Undone$/ })
      .waitFor();

    await page.setViewportSize(PHONE.viewport);
    await page.goto(board);
    await check("a board on a phone", runs.first().getByText("merged"));
  },
);

inBrowser(
  "a board refuses a limit that is no amount, and offers only what can still be done with a run",
  async () => {
    const { tab, experiment, runs } = await startExperiments();
    const { page, button, dialog } = tab;
    await experiment("Race");
    await page.getByLabel("Prompt 1").fill("echo fixed > state");
    for (const [label, value] of Object.entries({
      "Times each": "2",
      "At once": "1",
      "Dollars in all": "0.015",
    }))
      await page.getByLabel(label).fill(value);
    await button("Start 2 runs").click();
    await page.getByRole("button", { name: /^Resume \d/ }).click();
    for (const limit of ["abc", "0.001", "$5"]) {
      await dialog.getByRole("textbox").fill(limit);
      await button("Resume").click();
      if (limit !== "$5") await dialog.getByRole("alert").getByText("Type a number of dollars").waitFor();
    }
    await page.getByText("Finished", { exact: true }).waitFor();

    await button("Merge…", runs.first()).click();
    await dialog.getByText("Written by").waitFor();
    await button("Merge", dialog).click();
    await tab.sees("Merged: 1 file changed.");
    await page.goBack();
    await runs.getByText("merged", { exact: true }).waitFor();
    await button("Undo", tab.toast("Merged")).click();
    await eventually(() => button("Merge…").count()).toBe(2);

    await tab.sidebar
      .getByRole("button", { name: /^Actions for/ })
      .last()
      .click();
    await tab.choose("Delete");
    const deleted = runs.filter({ has: page.getByText("deleted", { exact: true }) });
    await deleted.waitFor();
    expect(await deleted.locator("a, button:enabled, input:enabled").count()).toBe(0);
  },
);
