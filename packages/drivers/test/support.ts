import { readdirSync, readFileSync } from "node:fs";
import { claudeDriver, codexDriver } from "@offshoot/drivers";
import { DriverRegistry, Runtime } from "@offshoot/runtime";
import { SessionManager } from "@offshoot/session-manager";
import { shellCall } from "@offshoot/test-kit/agents";
import { onTestFinished, vi } from "vitest";

export const NEVER = new Promise(() => undefined);
export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 25 });

export const driversIn = (box) => ({
  claude: claudeDriver(box.program("claude")),
  codex: codexDriver(box.program("codex")),
});

/** All that the model was sent in its last request, less the agent's own instructions. */
export const lastHeard = (box) =>
  box.model.requests
    .at(-1)
    .history.filter(({ role }) => role !== "system")
    .map(({ text }) => text)
    .join("\n");

/** What the conformance checks need of a driver whose agent runs in the box. */
export function subjectIn(box, driver) {
  const replies = [];
  box.model.script = (request) => {
    // An agent may try a failed request once more in another form.
    const { say, thenHang, run, fail } = replies.shift() ?? { fail: true };
    if (fail) return { status: 400 };
    return run ? { call: shellCall(request, run) } : { text: say, until: thenHang && NEVER };
  };
  return { driver, script: (...more) => replies.push(...more), lastRequest: () => lastHeard(box) };
}

/** A runtime on a new session in the box's project, or on a file, that shuts down with the test. */
export async function load(box, drivers, { session = SessionManager.create(box.cwd), ...options } = {}) {
  const runtime = await Runtime.load(session, {
    engine: new DriverRegistry(drivers),
    permissions: "allow",
    ...options,
  });
  onTestFinished(() => runtime.shutdown());
  const warnings = [];
  runtime.on("agent", ({ type, message }) => type === "warning" && warnings.push(message));
  return { runtime, warnings, say: async (text, more) => (await runtime.prompt(text, more)).finished };
}

/** The processes that a session's agents have started, themselves included, each as its id and command line. */
export function processesOf(sessionId) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const isOurs = readFileSync(`/proc/${pid}/environ`, "latin1").includes(`OFFSHOOT_DRIVES=${sessionId}`);
      return isOurs ? { pid: Number(pid), command: readFileSync(`/proc/${pid}/cmdline`, "utf8") } : [];
    } catch {
      return [];
    }
  });
}
