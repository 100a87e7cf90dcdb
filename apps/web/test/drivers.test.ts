import { createPiEngine } from "@offshoot/engine-pi";
import { DriverRegistry } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { conversation, runsPrompts } from "@offshoot/test-kit";
import { expect } from "vitest";
import { eventually, ID, inBrowser, PHONE, startApp, writeExtension } from "./app.ts";

/**
 * An agent that says "heard". It asks before it runs what follows `$ `, and "wait" keeps it at work until it is
 * steered or stopped. `problem` stops it from starting.
 */
function scriptedDriver(name, title) {
  let calls = 0;
  const start = () => {
    if (driver.problem) throw driver.problem;
  };
  const driver = {
    name,
    title,
    problem: undefined,
    prompts: [],
    isInstalled: () => driver.problem?.code !== "AGENT_NOT_FOUND",
    async listModels() {
      start();
      return Object.entries({ default: [], large: ["deep"] }).map(([modelId, levels]) => ({
        provider: name,
        modelId,
        name: `${title} ${modelId}`,
        input: ["text"],
        thinkingLevels: ["default", ...levels],
      }));
    },
    open({ permit }) {
      start();
      let wake = (_steer) => undefined;
      return {
        steer: (prompt) => wake(prompt),
        cancel: () => wake(undefined),
        async *prompt({ text, model, thinkingLevel }) {
          driver.prompts.push([text, model, thinkingLevel].filter(Boolean).join(" "));
          const woken = new Promise((resolve) => {
            wake = resolve;
          });
          if (text.startsWith("$ ")) {
            const [look, run, command] = [`call${++calls}`, `call${++calls}`, text.slice(2)];
            yield { type: "tool_call", id: look, name: "Read", arguments: { file_path: "notes.md" } };
            yield { type: "tool_call", id: run, name: "Bash", arguments: { command } };
            yield { type: "tool_result", id: look, text: "notes" };
            const { allowed, reason } = await permit({
              action: "run a command",
              detail: command,
              canRemember: true,
            });
            yield { type: "tool_result", id: run, text: reason ?? "ran", isError: !allowed };
          }
          if (text === "wait") {
            yield { type: "text", delta: "waiting" };
            const steer = await woken;
            if (!steer) return;
            yield { type: "steered", id: steer.id };
          }
          yield { type: "text", delta: "heard" };
          yield { type: "usage", input: 1200, output: 300 };
        },
      };
    },
  };
  return driver;
}

async function startWithDrivers(options = {}) {
  const [claude, codex] = [scriptedDriver("claude", "Claude Code"), scriptedDriver("codex", "Codex")];
  const pi = { starts: 0 };
  const createEngine = () => {
    const engine = createPiEngine();
    const start = (host) => ++pi.starts && engine.start(host);
    return new DriverRegistry([{ name: "pi", start }, claude, codex]);
  };
  return { app: await startApp({ createEngine, ...options }), claude, codex, pi };
}

const pickModel = async (tab, name) => {
  await tab.page.getByRole("button", { name: /^Model: / }).click();
  await tab.option(name).click();
};
const answerers = ({ page }) => eventually(() => page.locator(".turn-agent").allInnerTexts());

inBrowser(
  "the agent and the model on screen get the prompt, on any branch, and are named after",
  async () => {
    const { app, claude, codex } = await startWithDrivers();
    writeExtension('export default (pi) => pi.registerCommand("greet", { handler() {} });');
    const oldDraft = { text: "old", selections: [], model: "scripted/two" };
    const tab = await app.open(undefined, (page) =>
      page.addInitScript(
        ([key, draft]) => {
          if (sessionStorage.length === 0) localStorage.setItem(key, draft);
        },
        [`offshoot:v1:draft:${ID}`, JSON.stringify(oldDraft)],
      ),
    );
    const { page, button, box } = tab;
    await button("Model: two").waitFor();
    await tab.shows("m1 m2 m3 m4");
    await answerers(tab).toEqual([]);
    await box.fill("/gr");
    await tab.option("greet").waitFor();

    await tab.pick("Agent", "Claude Code");
    await box.fill("/gre");
    await pickModel(tab, "Claude Code large");
    await tab.pick("Thinking", "deep");
    await box.focus();
    expect(
      await page
        .locator(".suggestions")
        .or(page.getByRole("button", { name: /^Compact/ }))
        .count(),
    ).toBe(0);
    await page.reload();
    await tab.check("a driver's composer", button("Thinking: deep"));
    await tab.run("first");
    await tab.run("second");
    expect(claude.prompts).toEqual(["first large deep", "second large deep"]);
    await answerers(tab).toEqual(["pi", "pi", "Claude Code", "Claude Code"]);
    await tab.sees(/cost unknown|at least \$/);
    expect(await page.getByText("$0.00", { exact: true }).count()).toBe(0);

    // A turn is tried again with the agent that ran it, unless another is picked.
    await button("Try again", tab.message("m4")).click();
    await button("Agent: pi").waitFor();
    await tab.pick("Agent", "Codex");
    await button("Send").click();
    await tab.shows("m1 m2 m3 heard");
    await tab.idle();
    await button("2 branches").click();
    await tab.check("branches of two agents", page.locator(".branch", { hasText: "Codex" }));
    await page.locator(".branch", { hasText: "Claude Code" }).getByRole("link").click();
    await page.keyboard.press("Escape");
    await button("Agent: Claude Code").waitFor();
    await tab.say("third");
    await tab.shows("m1 m2 m3 m4 first heard second heard third heard");
    await tab.idle();
    await button("Edit from here", tab.message("third")).click();
    await tab.sees("Editing this prompt.");
    await pickModel(tab, "Claude Code default");
    await tab.run("edited");
    expect({ claude: claude.prompts.slice(2), codex: codex.prompts, pi: app.model.requests }).toEqual({
      claude: ["third large deep", "edited"],
      codex: ["m3"],
      pi: [],
    });

    await page.getByRole("link", { name: "Family map" }).click();
    await page.locator(".run", { hasText: "pi, Claude Code" }).click();
    await tab.check("a map of three agents", page.getByText("Turn 3 · Claude Code"));
  },
);

inBrowser("on a phone, a driver asks, is refused, is steered and is stopped", async () => {
  const { app, claude } = await startWithDrivers({ context: { colorScheme: "dark", ...PHONE } });
  const tab = await app.open();
  const { page, button, box, dialog } = tab;
  const send = async (text, name = "Send") => {
    await box.fill(text);
    await button(name).click();
    await eventually(() => page.locator(".composer textarea").inputValue()).toBe("");
  };
  await tab.pick("Agent", "Claude Code");
  await send(`$ rm <b>\u202e${"\necho more".repeat(80)}`);
  await dialog.waitFor();
  await page.reload();
  await tab.check("a question", dialog.getByText(/^rm <b>\\u\{202e\}\necho more/));
  await eventually(() => page.evaluate(() => document.activeElement.tagName)).toBe("PRE");
  await eventually(() => page.locator("[aria-busy] .card-head").allTextContents()).toEqual([
    "Readnotes.mddone",
    expect.stringMatching(/^Bashrm <b>/),
  ]);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await tab.sees("heard");
  await page.reload();
  await tab.check("a refusal", page.getByText("Not allowed to run a command: rm <b>"));
  await tab.idle();

  await send("$ make");
  await button("Stop the turn").click();
  await tab.sees("Stopped.");
  await tab.idle();
  await tab.pick("Permissions", "Allow all");
  await send("$ test");
  await page.getByRole("button", { name: "Bash test", exact: true }).click();
  await page.getByText("ran", { exact: true }).waitFor();
  await tab.idle();

  await send("wait");
  await tab.sees("waiting");
  expect(await button("Agent: Claude Code").isDisabled()).toBe(true);
  await pickModel(tab, "Claude Code large");
  await send("later", "Follow up");
  await tab.check("a driver at work", page.getByText("Follow-up: later"));
  await button("Stop").click();
  await eventually(() => box.inputValue()).toBe("later");
  await button("Model: Claude Code large").waitFor();
  await tab.idle();
  await send("wait");
  await send("later", "Follow up");
  await send("left", "Steer");
  await eventually(() => claude.prompts.slice(-2)).toEqual(["wait large", "later large"]);
  await tab.message("left").waitFor();
  await tab.idle();

  await button("Permissions: Allow all").waitFor();
  await tab.chooseFrom("Session actions", "Fork this branch");
  await button("Permissions: Ask").waitFor();
});

inBrowser("someone with only Claude Code never starts pi, and is told what an agent lacks", async () => {
  const entries = conversation(2);
  entries[0].offshoot = { version: 1, driver: "claude", imported: true };
  const { app, claude, codex, pi } = await startWithDrivers({ entries, replies: null });
  codex.problem = new OffshootError("AGENT_NOT_FOUND", "Codex was not found. Install it.");
  claude.problem = new OffshootError("AGENT_SIGNED_OUT", "Claude Code is signed out. Sign in.");
  const tab = await app.open();
  const { page, button, box } = tab;
  await box.fill("hello");
  await tab.check("signed out", page.getByText("Claude Code is signed out. Sign in."));
  await tab.pick("Agent", /Codex.*Not installed/);
  await box.press("Enter");
  await page.getByRole("alert").getByText("Codex was not found. Install it.").waitFor();
  await tab.pick("Agent", "Claude Code");
  await page.getByRole("button", { name: "Check again", disabled: false }).waitFor();
  claude.problem = undefined;
  await button("Check again").click();
  await button("Model: Claude Code default").waitFor();
  await button("Send").click();
  await tab.shows("m1 m2 hello heard");

  await page.getByRole("button", { name: /^New session in/ }).click();
  await tab.sees("Nothing has been said yet");
  await tab.say("!echo shell");
  await tab.sees("You ran");
  await tab.idle();
  await tab.run("fresh");
  expect({ prompts: claude.prompts, starts: pi.starts }).toEqual({ prompts: ["hello", "fresh"], starts: 0 });

  await tab.pick("Agent", /^pi/);
  await tab.check("pi with no model", page.getByText("No model is set up for pi"));
  await button("Use Claude Code").click();
  await button("Agent: Claude Code").waitFor();
});

inBrowser("a race with a driver waits for a choice of permissions, and its refusals show", async () => {
  const { app, codex } = await startWithDrivers({ entries: [], script: runsPrompts });
  codex.problem = new OffshootError("AGENT_TOO_OLD", "Codex is too old. Update it.");
  const tab = await app.open();
  const { page, button } = tab;
  const tick = (name) => page.getByRole("checkbox", { name, exact: true });
  await tab.chooseFrom("Experiments", "Race");
  await page.getByLabel("Prompt 1").fill("$ deploy");
  await tick("Codex").check();
  await page.getByRole("alert").getByText("Codex is too old. Update it.").waitFor();
  await tick("Codex").uncheck();
  for (const name of ["Claude Code", "claude/large"]) await tick(name).check();
  await page.getByLabel("Minutes a run").fill("5");
  await tab.sees(/Claude Code may not say what it costs.*after 5 min/);
  expect(await page.getByRole("radio", { checked: true }).count()).toBe(0);
  expect(await button("Start 2 runs").isDisabled()).toBe(true);
  await page.getByLabel("Refuse every request").check();
  await tab.sees("pi asks for no permissions");
  await page.setViewportSize(PHONE.viewport);
  await tab.check("a race on a phone", button("Start 2 runs"));
  await button("Start 2 runs").click();

  const REFUSAL = "Not allowed to run a command: deploy";
  await tab.check("a race with refusals", page.getByText("Finished", { exact: true }));
  await tab.sees("Every request for permission is refused.");
  const run = page.getByRole("rowgroup").filter({ hasText: REFUSAL });
  expect(await run.innerText()).toMatch(/Claude Code.*claude\/large.*cost unknown/s);
  for (const number of [1, 2]) await page.getByLabel(`Compare run ${number}`).check();
  await button("Compare").click();
  await page.locator(".compared-turn", { hasText: "Claude Code" }).getByText(REFUSAL).waitFor();
  await button("Merge…", page.getByRole("region", { name: "Side B" })).click();
  await tab.dialog.getByText(REFUSAL).waitFor();
});
