import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git, scratchRepository, writeFile } from "@offshoot/test-kit";
import { hasAgents, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import { describe, expect, it } from "vitest";
import { until, untilFree } from "./support.ts";

/** The hooks are the test's own, in its scratch home. */
const ARGS = { claude: [], codex: ["--dangerously-bypass-hook-trust"] };
const read = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path), "utf8") : undefined);

describe.runIf(hasAgents)("with the hooks and no import", () => {
  it.each(REAL_AGENTS)(
    "%s's turns can be blamed, forked with their files, and taken back from inside it",
    async (agent) => {
      const cwd = scratchRepository();
      writeFile(join(cwd, ".gitignore"), ".env\n");
      writeFile(join(cwd, ".env"), "secret");
      git(cwd, "add", ".");
      git(cwd, "commit", "--message=Ignore");
      using box = await openAgentBox({ cwd });
      // Codex runs a `!` command in a login shell, which sets a PATH of its own.
      writeFile(join(box.home, ".profile"), `PATH=${box.env.PATH}`);
      const { offshoot } = box;
      await offshoot("hooks", "install");

      const args = ARGS[agent];
      const { sessionId } = await box.turn(agent, "$ echo one > a.txt", { args });
      await box.turn(
        agent,
        "$ echo two >> a.txt; git add -A; git -c user.name=T -c user.email=t@example.com commit -qm Two",
        { resume: sessionId, args },
      );
      const terminal = await box.agentTerminal(agent, { resume: sessionId, args });
      await terminal.submit("$ echo three > b.txt; tail -f /dev/null");
      await until(() => read(cwd, "b.txt"));
      const refused = await box.run(["offshoot", "restore", sessionId, "--before", "@2", "--yes", "--json"]);
      expect(JSON.parse(refused.stdout).code).toBe("SESSION_BUSY");
      await terminal.press("Escape");
      await untilFree(cwd);
      writeFile(join(cwd, "mine.txt"), "by hand");

      const { entries } = await offshoot("show", sessionId);
      const second = entries.find(
        ({ message }) => message?.role === "user" && JSON.stringify(message).includes("echo two"),
      );
      expect(await offshoot("blame", sessionId, "a.txt:2")).toMatchObject({ entryId: second.id });
      const fork = await offshoot("fork", sessionId, "--before", "@2", "--worktree");
      expect({ a: read(fork.cwd, "a.txt"), b: read(fork.cwd, "b.txt") }).toEqual({
        a: "one\n",
        b: undefined,
      });

      await terminal.submit("!offshoot rewind --before @2 --yes && touch .git/done");
      await until(() => existsSync(join(cwd, ".git/done"))).catch(async () =>
        expect.unreachable(await terminal.screen()),
      );
      const files = Object.fromEntries(
        ["a.txt", "b.txt", "mine.txt", ".env"].map((name) => [name, read(cwd, name)]),
      );
      expect(files).toEqual({
        "a.txt": "one\n",
        "b.txt": undefined,
        "mine.txt": "by hand",
        ".env": "secret",
      });
    },
  );

  it("pi takes checkpoints too, and status sees it do so", async () => {
    using box = await openAgentBox();
    const { offshoot } = box;
    const stateAfter = async (action) => (await offshoot("hooks", action, "--agent", "pi")).agents[0].state;
    expect(await stateAfter("install")).toBe("ready");
    await box.run(["pi", "-p", "$ echo one > a.txt"]);
    expect(await stateAfter("status")).toBe("firing");
    expect(await offshoot("restore", ".", "--before", "@1", "--yes")).toMatchObject({ changed: ["a.txt"] });
    expect(await stateAfter("remove")).toBe("off");
  });
});
