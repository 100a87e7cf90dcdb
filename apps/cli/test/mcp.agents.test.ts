import { SessionManager } from "@offshoot/session-manager";
import { assistant, user } from "@offshoot/test-kit";
import { hasAgents, openAgentBox } from "@offshoot/test-kit/agents";
import { expect, it } from "vitest";

it.runIf(hasAgents)(
  "Claude Code searches a past session through offshoot mcp, and reads the turn",
  async () => {
    using box = await openAgentBox();
    using session = SessionManager.create(box.cwd);
    session.appendMessage(user("Try redis").message);
    session.appendMessage(assistant("It needs a daemon, so no.").message);
    expect((await box.run(["claude", "mcp", "add", "offshoot", "--", "offshoot", "mcp"])).status).toBe(0);

    box.model.replies.push(
      { call: { name: "mcp__offshoot__search_history", arguments: { query: "daemon" } } },
      {
        call: {
          name: "mcp__offshoot__read_turn",
          arguments: { sessionId: session.getSessionId(), entryId: "@1" },
        },
      },
      { text: "It was tried." },
    );
    await box.turn("claude", "Was redis tried?", { args: ["--allowedTools", "mcp__offshoot"] });

    const results = box.model.requests.at(-1).history.filter(({ kind }) => kind === "result");
    expect(results.map(({ text }) => text)).toEqual([
      expect.stringContaining(session.getSessionId()),
      expect.stringContaining("[prompt]\\nTry redis"),
    ]);
  },
);
