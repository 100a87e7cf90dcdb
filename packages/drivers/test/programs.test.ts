import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { allAgents, claudeDriver, codexDriver } from "@offshoot/drivers";
import { SessionStore } from "@offshoot/session-manager";
import { scratchFolder, writeFile } from "@offshoot/test-kit";
import { describe, expect, it, vi } from "vitest";
import { load } from "./support.ts";

/** A program that prints a version when it is asked for one, and otherwise fails. */
const printing = (version) => ({
  command: process.execPath,
  args: [
    writeFile(
      join(scratchFolder(), "agent.mjs"),
      `if (process.argv.includes("--version")) console.log("${version}"); else { console.error("unknown option"); process.exit(2); }`,
    ),
  ],
});

describe.each([
  ["Claude Code", claudeDriver],
  ["Codex", codexDriver],
])("%s", (title, driverOf) => {
  it.each([
    ["missing", () => ({ command: "no-such-agent" }), "AGENT_NOT_FOUND", /not found.*npm install/],
    ["too old", () => printing("agent 0.9.10"), "AGENT_TOO_OLD", /0\.9\.10 is too old.*update/i],
    ["broken", () => printing("agent 10.0.0"), "ENGINE_FAILED", /status 2.*unknown option/],
  ])(
    "that is %s refuses the prompt with the cause, and nothing is written",
    async (_name, program, code, message) => {
      const { runtime, say } = await load({ cwd: scratchFolder() }, [driverOf(program())]);
      const refusal = await say("hello").catch((error) => error);
      expect(refusal).toMatchObject({ code, message: expect.stringMatching(message) });
      expect(refusal.message).toContain(title);
      expect(runtime.session.getEntryCount()).toBe(0);
    },
  );
});

it("the settings name more agents and the programs of the usual ones, and a mistake in them is named", async () => {
  vi.stubEnv("PATH", scratchFolder());
  const engine = allAgents();
  const setAgents = (agents) =>
    writeFile(join(new SessionStore().home, "settings.json"), JSON.stringify({ agents }));
  const installed = () =>
    Object.fromEntries(engine.agents.map(({ title, isInstalled }) => [title, isInstalled]));
  expect(installed()).toEqual({ "Claude Code": false, Codex: false });

  setAgents({ codex: { command: process.execPath }, mine: { command: process.execPath, title: "Mine" } });
  expect(installed()).toEqual({ "Claude Code": false, Codex: true, Mine: true });

  const { say } = await load({ cwd: scratchFolder() }, [], { engine });
  setAgents({ mine: { comand: "mine" } });
  await expect(say("hello", { driver: "mine" })).rejects.toThrow(/agents in .*settings\.json cannot be used/);
  setAgents({});
  await expect(say("hello", { driver: "mine" })).rejects.toMatchObject({
    code: "NO_ENGINE",
    detail: "claude\ncodex",
  });
});

it("Stop ends an agent that hangs as it starts, and nothing is written", async () => {
  const cwd = scratchFolder();
  const script = 'require("fs").writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000)';
  const { runtime, say } = await load({ cwd }, [
    codexDriver({ command: process.execPath, args: ["-e", script] }),
  ]);
  const refusal = say("hello").catch((error) => error);
  const pid = await vi.waitUntil(
    () => existsSync(join(cwd, "pid")) && Number(readFileSync(join(cwd, "pid"))),
    60_000,
  );
  await runtime.abort();
  expect({ code: (await refusal).code, entries: runtime.session.getEntryCount() }).toEqual({
    code: "CANCELLED",
    entries: 0,
  });
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});
