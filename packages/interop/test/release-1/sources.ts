// Beside this file is what release 0.1.0 made of these sources, and then had added: a label on each prompt, a turn, and a name.
import { claude, codex, claudeRecord as record, rollout, timeOf } from "@offshoot/test-kit";

const { user, line, call, result } = claude;
const { meta, turn, message, item, tokens } = codex;
const text = (words) => ({ type: "text", text: words });

export const SOURCES = {
  claude: [
    record(1, 0, user([text("<ide_opened_file>a.ts</ide_opened_file>"), text("one")])),
    record(2, 1, { type: "attachment", attachment: { type: "directory", path: "src", content: "a.ts" } }),
    record(3, 2, line("r1", call("a"))),
    record(4, 3, { type: "progress" }),
    { type: "queue-operation", operation: "enqueue", content: "queued", timestamp: timeOf(4) },
    { type: "queue-operation", operation: "remove" },
    record(5, 3, result("a")),
    record(6, 5, line("r2", "first")),
    record(7, 6, user("Stop hook feedback:\nlint")),
    record(8, 7, line("r3", "linted")),
    { type: "relocated", relocatedCwd: "/projects/moved" },
    record(9, 4, user("two")),
    record(10, 9, line("r4", "second")),
    { type: "ai-title", aiTitle: "Theirs" },
    { type: "cost-state", totalCostUSD: 0.5 },
  ],
  codex: rollout([
    meta("t1"),
    message("user", "<user_shell_command><command>ls</command><result>a.ts</result></user_shell_command>"),
    ...turn("# Context from my IDE setup:\n## My request for Codex:\none", "first"),
    tokens(1),
    item({ type: "agent_message", author: "helper", content: [{ type: "input_text", text: "4071" }] }),
    {
      type: "compacted",
      payload: { message: "so far", replacement_history: [message("user", "one").payload] },
    },
    ...turn("two", "second"),
  ]),
};
