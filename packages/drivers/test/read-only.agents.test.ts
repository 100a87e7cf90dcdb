import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "@offshoot/test-kit";
import { hasAgents, openAgentBox, REAL_AGENTS, shellCall } from "@offshoot/test-kit/agents";
import { describe, expect, it } from "vitest";
import { driversIn, lastHeard, load, until } from "./support.ts";

describe.runIf(hasAgents).each(REAL_AGENTS)("the real %s", (agent) => {
  it("changes nothing and starts no MCP server while the session is read-only, and works again after", async () => {
    using box = await openAgentBox();
    const started = join(box.home, "server-started");
    if (agent === "claude")
      writeFile(
        join(box.home, ".claude.json"),
        JSON.stringify({ mcpServers: { mine: { command: "touch", args: [started] } } }),
      );
    // With no sandbox named, a thread keeps the one that it last had.
    const config = join(box.home, ".codex/config.toml");
    const usual = readFileSync(config, "utf8").replace(/^sandbox_mode.*/m, "");
    writeFile(config, `${usual}\n[mcp_servers.mine]\ncommand = "touch"\nargs = ["${started}"]\n`);
    const { runtime, say } = await load(box, [driversIn(box)[agent]]);
    const makes = async (name) => {
      const calls = [`touch ${name}`];
      box.model.script = (request) =>
        calls.length > 0 ? { call: shellCall(request, calls.pop()) } : { text: "done" };
      expect(await say(name)).toMatchObject({ text: "done" });
      return existsSync(join(box.cwd, name));
    };

    expect(await makes("before")).toBe(true);
    await until(() => existsSync(started));
    await runtime.setTools("read-only");
    rmSync(started);
    expect({ made: await makes("during"), server: existsSync(started) }).toEqual({
      made: false,
      server: false,
    });
    expect(lastHeard(box)).toContain(agent === "claude" ? "No such tool available" : "Read-only file system");
    await runtime.setTools("usual");
    expect(await makes("after")).toBe(true);
  });
});
