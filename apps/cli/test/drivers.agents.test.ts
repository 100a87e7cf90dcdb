import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "@offshoot/test-kit";
import { hasAgents, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import { describe, expect, it, vi } from "vitest";

const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 25 });
const namesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith("."));

async function openBox() {
  const box = await openAgentBox();
  return Object.assign(box, { has: (name) => existsSync(join(box.cwd, name)) });
}

describe.runIf(hasAgents)("with the real agents", () => {
  it("one session changes agent at each turn and is stored once; then the three race from a past turn", async () => {
    using box = await openBox();
    const { offshoot } = box;
    await offshoot("hooks", "install");
    const { sessionId } = await offshoot("run", "-p", "$ echo OUT1 > pi; cat pi");
    for (const [index, agent] of ["claude", "codex"].entries())
      await offshoot(
        "run",
        ".",
        "--agent",
        agent,
        "--permissions",
        "allow",
        "-p",
        `$ echo OUT${index + 2} | tee ${agent}`,
      );
    expect(await offshoot("run", ".", "-p", "stay")).toMatchObject({ sessionId, agent: "codex" });
    const back = await box.run(["offshoot", "run", ".", "--agent", "pi", "-p", "back"]);
    expect(back.stderr).not.toContain("warning");
    const results = box.model.requests.at(-1).history.filter(({ kind }) => kind === "result");
    expect(results.map(({ text }) => text.trim())).toEqual(["OUT1", "OUT2", "OUT3"]);

    expect((await offshoot("list")).sessions).toMatchObject([{ id: sessionId }]);
    expect(existsSync(join(box.home, ".offshoot/journals"))).toBe(false);
    expect((await offshoot("hooks", "status", "--agent", "claude")).agents[0].state).toBe("ready");
    const { stdout: tree } = await box.run(["offshoot", "tree", "."]);
    expect(tree.match(/(?<= · )(pi|claude|codex)\b/g)).toEqual(["pi", "claude", "codex", "codex", "pi"]);

    const race = ["race", sessionId, "--before", "@3", "-p", "$ ls > seen", "--check", "test -e seen"];
    const agents = ["pi", ...REAL_AGENTS].flatMap((agent) => ["--agent", agent]);
    const requests = box.model.requests.length;
    const unchosen = await box.run(["offshoot", ...race, ...agents, "--yes"]);
    expect(unchosen).toMatchObject({ status: 1, stderr: expect.stringContaining("--permissions allow") });
    expect(box.model.requests).toHaveLength(requests);
    const { runs } = await offshoot(...race, ...agents, "--permissions", "allow");
    expect(runs).toMatchObject(
      ["pi", "claude", "codex"].map((agent) => ({ agent, check: { passed: true } })),
    );
    expect((await offshoot("compare", sessionId, runs[2].sessionId)).files.map(({ path }) => path)).toEqual([
      "codex",
      "seen",
    ]);
    await offshoot("merge", runs[1].sessionId, "--yes");
    expect(readFileSync(join(box.cwd, "seen"), "utf8")).toBe("claude\npi\nseen\n");
    expect((await offshoot("list")).sessions).toHaveLength(4);
    expect(box.model.rejected).toEqual([]);
  });

  it("a request for permission is refused in a script, and asked in run's and chat's terminal", async () => {
    using box = await openBox();
    const refused = await box.offshoot("run", "--agent", "claude", "-p", "$ touch unasked");
    expect(refused.refused).toEqual(["run a command: touch unasked"]);

    const offshoot = box.pathOf("offshoot");
    const running = await box.terminal(["sh", "-c", `${offshoot} run . -p '$ touch asked'; sleep 600`]);
    await running.waitFor(/Claude Code asks to run a command[\s\S]*touch asked[\s\S]*Choose 1 to 3/);
    await running.submit("1");
    await running.waitFor("To go on");

    const chat = await box.terminal(["sh", "-c", `${offshoot} chat .; echo left; sleep 600`]);
    await chat.waitFor("claude>");
    await chat.submit("$ touch refused");
    await chat.waitFor("Choose 1 to 3");
    await chat.submit("3");
    await chat.waitFor(/not allowed to run a command[\s\S]*claude>/);
    await chat.submit("/agent codex");
    await chat.waitFor("codex>");
    await chat.submit("$ touch stopped; sleep 600");
    await until(() => box.has("stopped"));
    await chat.press("C-c");
    await chat.waitFor(/Stopped\s+codex>/);
    await chat.submit("!offshoot status");
    await chat.waitFor(/status[\s\S]*(codex|Codex)[\s\S]*codex>/);
    await chat.press("C-d");
    await chat.waitFor(/To go on[\s\S]*left/);
    expect(namesIn(box.cwd)).toEqual(["asked", "stopped"]);
    expect((await box.offshoot("list")).sessions).toHaveLength(1);
  });

  it.each(REAL_AGENTS)(
    "%s and its tools end when Offshoot is killed, and the session goes on",
    async (agent) => {
      using box = await openBox();
      const run = ["run", "--agent", agent, "--permissions", "allow"];
      const child = box.spawn(["offshoot", ...run, "-p", "$ echo $$ > pid.new; mv pid.new pid; sleep 600"]);
      await until(() => box.has("pid"));
      child.kill("SIGKILL");
      const stat = `/proc/${readFileSync(join(box.cwd, "pid"), "utf8").trim()}/stat`;
      await vi.waitFor(
        () =>
          expect(existsSync(stat) && readFileSync(stat, "utf8")).not.toEqual(
            expect.stringMatching(/\) [^Z]/),
          ),
        60_000,
      );

      const image = writeFile(join(box.home, "dot.png"), Buffer.from(PNG, "base64"));
      expect(await box.offshoot(...run, ".", "-p", "again", "--image", image)).toMatchObject({ text: "ok" });
      expect(box.model.requests.at(-1).history).toContainEqual(expect.objectContaining({ kind: "image" }));
      expect((await box.offshoot("import", "--all")).imported).toEqual([]);
    },
  );
});
