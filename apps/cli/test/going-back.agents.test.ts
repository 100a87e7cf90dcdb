import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hasAgents, openAgentBox, REAL_AGENTS } from "@offshoot/test-kit/agents";
import { describe, expect, it, vi } from "vitest";

const [ONE, TWO] = ["$ echo one > a.txt", "$ echo two > a.txt"];
/** The hooks are the test's own, in a scratch home. */
const ARGS = { claude: [], codex: ["--dangerously-bypass-hook-trust"] };

describe.runIf(hasAgents)("going back from inside", () => {
  it.each(REAL_AGENTS)("%s restores, rewinds, and resumes at that point", async (agent) => {
    using box = await openAgentBox();
    const args = ARGS[agent];
    // Codex runs it in a login shell, which sets its own PATH.
    const inside = `!${box.pathOf("node")} ${box.pathOf("offshoot")}`;
    const path = join(box.cwd, "a.txt");
    const becomes = (text) =>
      vi.waitFor(
        () => expect(existsSync(path) ? readFileSync(path, "utf8").trim() : undefined).toBe(text),
        60_000,
      );
    const { offshoot } = box;
    await offshoot("hooks", "install", "--agent", agent);
    const { sessionId } = await box.turn(agent, ONE, { args });
    await box.turn(agent, TWO, { resume: sessionId, args });
    // A later session in the same folder, which a command from inside the first must not mean.
    await box.turn(agent, "hello", { args });

    const terminal = await box.agentTerminal(agent, { resume: sessionId, args });
    await terminal.submit(`${inside} rewind --before @2 --yes --json > ~/rewound.json`);
    await becomes("one");
    const { command, resumedId, selectedText } = await vi.waitFor(
      () => JSON.parse(readFileSync(join(box.home, "rewound.json"), "utf8")),
      60_000,
    );
    await terminal.close();
    expect({ selectedText, command }).toEqual({
      selectedText: TWO,
      command: expect.stringContaining(resumedId),
    });

    await box.turn(agent, "$ echo three > a.txt", { resume: resumedId, args });
    const heard = JSON.stringify(box.model.requests.at(-1).history);
    expect({ one: heard.includes(ONE), two: heard.includes(TWO) }).toEqual({ one: true, two: false });
    expect(await offshoot("status")).toMatchObject({ sessionId: resumedId, agent, turns: 2, ahead: [] });

    const resumed = await box.agentTerminal(agent, { resume: resumedId, args });
    await resumed.submit(`${inside} restore --before @1 --yes && touch ~/restored`);
    await becomes(undefined);
    // The files change before the restore is recorded, and closing the window would cut it short.
    await vi.waitUntil(() => existsSync(join(box.home, "restored")), 60_000);
    await resumed.close();
    expect((await offshoot("diff")).files).toEqual([]);
    const first = await offshoot("rewind", "--before", "@1", "--yes");
    await box.turn(agent, "afresh", { resume: first.resumedId, args });
    expect(JSON.stringify(box.model.requests.at(-1).history)).not.toContain(ONE);
  });
});
