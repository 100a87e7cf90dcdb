import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasAgents, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import { describe, expect, it, vi } from "vitest";

describe.runIf(hasAgents)("the box for the real agents", () => {
  it("has only loopback, and nothing of our environment", async () => {
    vi.stubEnv("INHERITED", "yes");
    using box = await openAgentBox();
    const script =
      "console.log(Object.keys(os.networkInterfaces()).join(), process.env.INHERITED, os.homedir())";
    expect((await box.run(["node", "-e", script])).stdout).toBe(`lo undefined ${box.home}\n`);
    expect((await box.run(["offshoot", "list", "--json"])).stdout).toContain('"sessions"');
  });

  it.each(REAL_AGENTS)("%s runs a turn, and goes on with it in its own terminal", async (agent) => {
    using box = await openAgentBox();
    const { sessionId, text } = await box.turn(agent, "$ echo one > a.txt");
    expect({ text, file: readFileSync(join(box.cwd, "a.txt"), "utf8") }).toEqual({
      text: "did",
      file: "one\n",
    });

    const terminal = await box.agentTerminal(agent, { resume: sessionId });
    box.model.replies.push({ text: "never ending\n\n", until: new Promise(() => undefined) });
    await terminal.submit("take your time");
    await vi.waitUntil(() => box.model.replies.length === 0, 60_000);
    await terminal.waitFor("never ending");
    await terminal.press("Escape");
    await terminal.waitFor(/interrupted/i);
    expect(box.model.requests.at(-1)?.history).toContainEqual(expect.objectContaining({ kind: "call" }));
    expect(box.model.rejected).toEqual([]);
  });
});
