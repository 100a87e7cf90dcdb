import { readFileSync } from "node:fs";
import { join } from "node:path";
import { claudeDriver, codexDriver } from "@offshoot/drivers";
import { createPiEngine } from "@offshoot/engine-pi";
import { DriverRegistry } from "@offshoot/runtime";
import { hasAgents, openAgentBox } from "@offshoot/test-kit/agents";
import { describe, expect, vi } from "vitest";
import { eventually, ID, inBrowser, startApp } from "./app.ts";

/** For pi's model, which is outside the box: as the model inside, it runs what follows `$ `. */
function runsDollarLine({ messages, tools }) {
  if (!tools?.length) return { text: "gist" };
  const { role, content } = messages.at(-1);
  if (role === "tool") return { text: "did" };
  const command = /^\$ (.*)/m.exec(content[0].text ?? content)?.[1];
  return command ? { call: { name: "bash", arguments: { command } } } : { text: "ok" };
}

async function startWithAll(box) {
  const drivers = [claudeDriver(box.program("claude")), codexDriver(box.program("codex"))];
  const app = await startApp({
    entries: [],
    cwd: box.cwd,
    script: runsDollarLine,
    createEngine: () => new DriverRegistry([createPiEngine(), ...drivers]),
  });
  app.context.setDefaultTimeout(60_000);
  return { app, tab: await app.open(), read: (name) => readFileSync(join(box.cwd, name), "utf8") };
}

describe.runIf(hasAgents)("with the real Claude Code and Codex", () => {
  inBrowser("one session goes pi, Claude Code, Codex, pi, and each hears all that went before", async () => {
    using box = await openAgentBox();
    const { app, tab, read } = await startWithAll(box);
    const { page, button } = tab;
    const step = (word) => `$ echo ${word} | tr a-z A-Z | tee -a log`;
    const heard = (request) => JSON.stringify(request).match(/APPLE|BERRY|CHERRY/g);
    const ends = async (turns) => {
      await page
        .getByRole("button", { name: "1 file changed" })
        .nth(turns - 1)
        .waitFor();
      await tab.idle();
    };

    await tab.say(step("apple"));
    await ends(1);

    await tab.pick("Agent", "Claude Code");
    await tab.say(step("berry"));
    const question = page.getByRole("dialog", { name: "Claude Code asks to run a command" });
    await tab.check("a real question", question.getByText("echo berry | tr a-z A-Z | tee -a log"));
    expect(read("log")).toBe("APPLE\n");
    await button("Allow").click();
    await ends(2);
    expect(heard(box.model.requests[0].history)).toEqual(["APPLE"]);

    await tab.pick("Agent", "Codex");
    await tab.say(step("cherry"));
    await ends(3);
    expect(box.model.requests.at(-1).tools).toContain("exec_command");
    expect(heard(box.model.requests.at(-2).history)).toEqual(["APPLE", "BERRY"]);
    await page.getByRole("button", { name: /^exec_command echo cherry/ }).waitFor();
    await page.getByText(/^at least \$/).waitFor();
    await tab.check("three agents", button("Agent: Codex"));

    await tab.pick("Agent", /^pi/);
    await button("Model: one").waitFor();
    await tab.run("What happened?");
    expect(heard(app.model.requests.at(-1).messages)).toEqual(["APPLE", "BERRY", "CHERRY"]);
    expect(read("log")).toBe("APPLE\nBERRY\nCHERRY\n");
    await eventually(() => page.locator(".turn-agent").allInnerTexts()).toEqual([
      "pi",
      "Claude Code",
      "Codex",
      "pi",
    ]);
    expect(box.model.rejected).toEqual([]);
  });

  inBrowser("a race of the three from a past turn is ranked, compared and merged", async () => {
    using box = await openAgentBox();
    const { tab, read } = await startWithAll(box);
    const { page, button, check } = tab;
    await tab.run("$ echo early > base");
    await tab.run("Nothing yet.");
    await tab.run("$ echo late > later");

    await button("Choose where to fork", tab.message("Nothing yet.")).click();
    await tab.choose("Race from here");
    // Each agent leaves its own mark, and only if it has the files of that turn.
    for (const name of ["CLAUDECODE", "CODEX_THREAD_ID"]) vi.stubEnv(name, undefined);
    const mark = `test ! -e later && echo "$(cat base) \${CLAUDECODE:+claude}\${CODEX_THREAD_ID:+codex}" > mark`;
    await page.getByLabel("Prompt 1").fill(`$ ${mark}`);
    for (const name of ["Claude Code", "Codex"])
      await page.getByRole("checkbox", { name, exact: true }).check();
    await page.getByLabel(/^Check:/).fill("grep -E 'early (claude|codex)' mark");
    await tab.sees("Codex may not say what it costs");
    expect(await button("Start 3 runs").isDisabled()).toBe(true);
    await page.getByLabel("Allow every request").check();
    await page.getByLabel("claude/default").waitFor();
    await check("a race of three", page.getByText("Codex may not say what it costs"));
    await button("Start 3 runs").click();

    await check("the board of three", page.getByText("Finished", { exact: true }));
    const runs = page.getByRole("rowgroup", { name: /^Run \d/ });
    expect(await runs.allInnerTexts()).toEqual(
      [
        /#1.*Claude Code.*check passed.*\$0\.\d/s,
        /#2.*Codex.*check passed.*cost unknown/s,
        /#3.*pi.*check failed/s,
      ].map((text) => expect.stringMatching(text)),
    );
    for (const place of [0, 1]) await runs.nth(place).getByRole("checkbox").check();
    await button("Compare").click();
    const side = (letter) => page.getByRole("region", { name: `Side ${letter}` });
    await check("two agents compared", page.getByRole("button", { name: /^differs mark/ }));
    expect(await side("A").innerText()).toMatch(/Agent\s+Claude Code/);
    expect(await side("B").innerText()).toMatch(/Agent\s+Codex.*cost unknown/s);

    await button("Merge…", side("B")).click();
    await tab.sees("This is the work of Codex.");
    await check("a merge of Codex's work", page.getByText(/Written by codex\/.*at an unknown cost/));
    await button("Merge", page.getByRole("dialog")).click();
    await tab.sees("Merged: 1 file changed.");
    expect({ session: tab.place().session, mark: read("mark"), later: read("later") }).toEqual({
      session: ID,
      mark: "early codex\n",
      later: "late\n",
    });
    expect(box.model.rejected).toEqual([]);
  });
});
