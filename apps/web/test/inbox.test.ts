import { spawn } from "node:child_process";
import { once } from "node:events";
import { offshootClient } from "@offshoot/client";
import { SessionStore } from "@offshoot/session-manager";
import { runsPrompts } from "@offshoot/test-kit";
import { expect, onTestFinished } from "vitest";
import { eventually, ID, inBrowser, startApp, writeExtension } from "./app.ts";

/** Runs a prompt in a process of its own, as a command in a terminal does. */
function inTerminal(file, prompt) {
  const source = `
    import { createPiEngine } from "@offshoot/engine-pi";
    import { Runtime } from "@offshoot/runtime";
    const runtime = await Runtime.load(${JSON.stringify(file)}, { engine: createPiEngine() });
    await (await runtime.prompt(${JSON.stringify(prompt)})).finished;`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", source], {
    cwd: import.meta.dirname,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return () => child.kill("SIGKILL") && once(child, "exit");
}

/** A browser with no screen shows no notification and plays nothing, so these note what was asked of it. */
const noteAlerts = (alerts) => async (page) => {
  await page.exposeFunction("noteAlert", (alert) => alerts.push(alert));
  await page.addInitScript(() => {
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title) {
        window.noteAlert(title);
        window.lastNotification = this;
      }
      close() {}
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.noteAlert("sound");
      }
    };
  });
};

inBrowser(
  "the inbox has questions, ends, races and other terminals' turns, and raises each alert once",
  async () => {
    const script = (request) =>
      JSON.stringify(request.messages.at(-1)).includes("hang")
        ? { until: new Promise(() => undefined) }
        : runsPrompts(request);
    const app = await startApp({ script });
    writeExtension(`export default (pi) => pi.on("tool_call", async ({ input }, { ui }) => {
    if (input.command === "echo ask") await ui.confirm("May it run?", "<b>echo</b>");
  });`);
    const server = offshootClient({
      baseUrl: app.url,
      token: new URL(app.signInUrl).searchParams.get("token"),
    });
    const named = (name) => {
      using session = new SessionStore().create(app.cwd);
      session.appendSessionInfo(name);
      return { sessionId: session.getSessionId(), file: session.getSessionFile() };
    };
    const alerts = [];
    const tab = await app.open("?view=inbox", noteAlerts(alerts));
    const other = await app.open("", noteAlerts(alerts));
    const { page, button } = tab;
    const under = (heading, text) =>
      page.getByRole("region", { name: heading, exact: true }).getByRole("link").filter({ hasText: text });
    await tab.sees("Nothing needs you");
    await page.getByLabel("Show a notification").check();
    await page.getByLabel("Play a sound").check();
    await eventually(() => alerts.splice(0)).toEqual(["sound"]);

    await server.prompt({ sessionId: ID, message: "echo ask" });
    await under("Waiting for you", "May it run?: <b>echo</b>").waitFor();
    await other.sidebar.getByRole("img", { name: "Waiting for you" }).waitFor();
    await eventually(() => alerts.toSorted()).toEqual(["Waiting for you: m1", "sound"]);
    expect(await other.page.title()).toBe("(1) Home · Offshoot");

    // What ends before the user's eyes is read, and raises nothing.
    const notified = (await page.evaluate(() => "lastNotification" in window)) ? tab : other;
    await notified.page.evaluate(() => window.lastNotification.onclick());
    await notified.button("Yes").click();
    await notified.sees("did");
    await eventually(async () => (await server.get_inbox()).items[0].state).toBe("finished");
    const { since } = (await server.get_inbox()).items[0];
    await eventually(() => page.evaluate(() => localStorage["offshoot:v1:inbox"])).toContain(since);
    await tab.sidebar.getByRole("link", { name: "Inbox", exact: true }).click();
    await under("Earlier", "did").waitFor();

    await server.prompt({ sessionId: named("Doomed").sessionId, message: "fail" });
    await under("Failed", "Doomed").waitFor();
    const kill = inTerminal(named("Apart").file, "hang");
    await under("Running", /Apart.*In a terminal/).waitFor();
    await tab.sidebar.getByRole("link", { name: /^Apart Running/ }).waitFor();
    await kill();
    await under("Failed", /Apart.*The program that ran it ended during the turn/).waitFor();

    await server.race({ sessionId: ID, prompts: ["touch won", "true"], check: "test -e won" });
    await under("Finished", "Race from m1").waitFor();
    expect(await page.getByRole("list", { name: "Runs" }).getByRole("listitem").allInnerTexts()).toEqual([
      expect.stringMatching(/Run 1.*passes the check/s),
      expect.stringMatching(/Run 2.*fails the check/s),
    ]);
    await tab.check("the inbox", tab.sidebar.getByRole("link", { name: "Inbox 3 for you" }));
    await eventually(() => alerts.filter((alert) => alert !== "sound")).toEqual([
      "Waiting for you: m1",
      "Failed: Doomed",
      "Failed: Apart",
      "Finished: Race from m1",
    ]);

    await button("Mark Doomed as read").click();
    await other.sidebar.getByRole("link", { name: "Inbox 2 for you" }).waitFor();
    await button("Mark all as read").click();
    await page.reload();
    await under("Earlier", "Race from m1").waitFor();
    expect(await page.title()).toBe("Inbox · Offshoot");
  },
);
