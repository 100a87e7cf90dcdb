import { readdirSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "@offshoot/test-kit";
import { hasAgents, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import { expect, it } from "vitest";

const namesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith("."));

it.runIf(hasAgents).each(REAL_AGENTS)(
  "the turns of the real %s can be blamed, bisected, forked and restored, with no import",
  async (agent) => {
    using box = await openAgentBox();
    const { offshoot } = box;
    await offshoot("hooks", "install");
    const args = agent === "codex" ? ["--dangerously-bypass-hook-trust"] : [];
    const { sessionId } = await box.turn(agent, "$ echo a > a", { args });
    expect((await offshoot("list")).sessions).toMatchObject([{ id: sessionId, title: "$ echo a > a" }]);
    await box.turn(agent, "$ echo bad > bad", { args, resume: sessionId });
    writeFile(join(box.cwd, "by-hand"), "mine");
    await box.turn(agent, "$ echo c > c", { args, resume: sessionId });

    const { entries } = await offshoot("show", sessionId);
    const [, second] = entries.filter(({ message }) => message?.role === "user");
    expect((await offshoot("blame", sessionId, "bad:1")).entryId).toBe(second.id);
    expect(await offshoot("why", "bad:1")).toMatchObject({
      sessionId,
      entryId: second.id,
      agent,
      confidence: "sure",
    });
    expect(await offshoot("why", "by-hand:1")).toMatchObject({ sessionId: null, confidence: "none" });
    expect((await offshoot("bisect", sessionId, "--check", "test ! -e bad")).entryId).toBe(second.id);
    expect(namesIn((await offshoot("fork", sessionId, "--after", "@2", "--worktree")).cwd)).toEqual([
      "a",
      "bad",
    ]);
    await offshoot("restore", sessionId, "--before", "@2", "--yes");
    expect(namesIn(box.cwd)).toEqual(["a", "by-hand"]);
    expect(await offshoot("import", "--all")).toMatchObject({
      imported: [{ status: "unchanged" }],
      warnings: [],
    });
  },
);
