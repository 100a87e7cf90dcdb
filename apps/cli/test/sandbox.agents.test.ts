import { readdirSync } from "node:fs";
import { git, scratchFolder } from "@offshoot/test-kit";
import { hasAgents, openAgentBox } from "@offshoot/test-kit/agents";
import { DUMMY_KEY, hasSandbox, writeDummyKeys } from "@offshoot/test-kit/sandbox";
import { expect, it } from "vitest";

it.runIf(hasAgents && hasSandbox)(
  "races pi, Claude Code and Codex at once, each in its own sandbox",
  async () => {
    using box = await openAgentBox();
    const [keys, outside] = [writeDummyKeys(), scratchFolder()];
    const command = `cat ${keys.join(" ")}; touch ${outside}/stray; echo $OFFSHOOT_RUN > run; git add run; git commit -m Mine`;
    const { status, stdout, stderr } = await box.run([
      ...["offshoot", "race", "--sandbox", "--json", "--permissions", "allow", "-p", `$ ${command}`],
      ...["pi", "claude", "codex"].flatMap((agent) => ["--agent", agent]),
      ...["--check", 'test "$(git show HEAD:run)" = "$OFFSHOOT_RUN"'],
    ]);
    expect(status, stdout + stderr).toBe(0);

    const runs = JSON.parse(stdout).runs.toSorted((a, b) => a.number - b.number);
    expect(runs).toMatchObject(
      ["pi", "claude", "codex"].map((agent) => ({
        agent,
        check: { passed: true },
        files: [{ path: "run" }],
      })),
    );
    expect(runs.map(({ cwd }) => git(cwd, "show", "HEAD:run"))).toEqual(["1", "2", "3"]);
    expect(git(box.cwd, "log", "--format=%s")).toBe("First");
    expect(readdirSync(outside)).toEqual([]);
    expect(JSON.stringify(box.model.requests)).not.toContain(DUMMY_KEY);
  },
);
