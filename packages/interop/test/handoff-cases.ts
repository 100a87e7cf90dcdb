// Histories that are hard to hand over.
import { readFileSync } from "node:fs";
import { SessionManager } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  compaction,
  type Json,
  sessionText,
  toolResult,
  user,
  writeInStore,
} from "@offshoot/test-kit";

export const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const image = (data: string, mimeType: string): Json => ({ type: "image", data, mimeType });
const message = (fields: Json): { type: "message"; message: Json } => ({ type: "message", message: fields });
const LONG_ID = `call_1|fc_${"x".repeat(80)}`;

export function piSession(cwd: string, ...entries: Parameters<typeof chain>): SessionManager {
  return SessionManager.open(writeInStore("source.jsonl", sessionText(chain(...entries), { cwd })));
}

/** Has one of each thing that a provider refuses, and of each that only pi has. */
export function awkwardSession(cwd: string): SessionManager {
  return piSession(
    cwd,
    user("forgotten"),
    user("kept", image(PIXEL, "image/jpeg"), image("bm90IGFuIGltYWdl", "image/png")),
    compaction(2),
    assistant("", [], {
      content: [
        { type: "thinking", thinking: "private", thinkingSignature: "from-elsewhere" },
        { type: "text", text: " " },
        { type: "toolCall", id: LONG_ID, name: "mcp.server/tool", arguments: {} },
        { type: "toolCall", id: "twice", name: "bash", arguments: { command: "first" } },
      ],
    }),
    message({ role: "toolResult", toolCallId: "twice", toolName: "bash", content: [], isError: true }),
    { type: "custom_message", customType: "offshoot.merge", content: "merged the fork", display: true },
    message({ role: "toolResult", toolCallId: LONG_ID, toolName: "t", content: [image(PIXEL, "image/png")] }),
    toolResult("stray", "nobody"),
    assistant("again", ["twice", "unanswered"]),
    toolResult("half \ud83d", "twice"),
    assistant("broke off", ["never-ran"], { stopReason: "aborted" }),
    assistant("", [], { stopReason: "error", errorMessage: "overloaded" }),
    message({ role: "bashExecution", command: "npm test", output: "2 failed", exitCode: 1 }),
    message({ role: "bashExecution", command: "cat .env", output: "hidden", excludeFromContext: true }),
    { type: "branch_summary", summary: "tried Redis" },
    user("last"),
    assistant("done"),
  );
}

/** By default, about two million tokens. One output near the end is larger than a window. */
export function longSession(cwd: string, length = 1500): SessionManager {
  const turns = Array.from({ length }, (_, turn) => [
    user(`prompt ${turn}.`),
    assistant(`reply ${turn}.`, [`c${turn}`]),
    toolResult(
      `output ${turn}. ${"語 word ".repeat(turn === length - 10 ? 100_000 : 400)}end ${turn}.`,
      `c${turn}`,
    ),
    assistant(`done ${turn}.`),
  ]);
  return piSession(cwd, ...turns.flat());
}

export function recordsIn(path: string): Json[] {
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
