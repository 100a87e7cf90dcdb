// What the agent is doing that is not in the file yet, folded from its events.
import type { Block, SessionEvent } from "@offshoot/client";
import { contentText } from "@offshoot/session-format";

/** How much of a running command's output is kept. */
const KEPT_CHARACTERS = 20_000;

export interface LiveReply {
  key: number;
  blocks: Block[];
  /** How many entries the file had once this was saved. A transcript with as many has it. */
  savedAt?: number;
}

export interface Live {
  replies: LiveReply[];
  /** What running tools have printed, by the id of their call. */
  toolOutput: Record<string, string>;
  /** The calls that have ended, by their ids. A driver's results are saved only once all of a reply's calls have one. */
  endedCalls: Record<string, { isError: boolean }>;
  shellOutput: string;
  /** The set-up command of the session's worktree, while that is coming back. */
  setUp?: { command: string; output: string };
  /** Why nothing is being said just now. */
  waitingFor?: string;
  /** Lines that extensions have put up, by their keys. */
  notices: Record<string, string>;
}

export const QUIET: Live = { replies: [], toolOutput: {}, endedCalls: {}, shellOutput: "", notices: {} };

export function advance(live: Live, event: SessionEvent): Live {
  const saved = live.replies.filter(({ savedAt }) => savedAt !== undefined);
  const current = live.replies.find(({ savedAt }) => savedAt === undefined);
  switch (event.type) {
    case "resync":
      return QUIET;
    case "activity":
      if (event.activity !== "idle") return { ...QUIET, notices: live.notices };
      return { ...live, replies: saved, waitingFor: undefined };
    case "message_start":
      if (event.message.role !== "assistant") return live;
      return {
        ...live,
        waitingFor: undefined,
        replies: [...saved, { key: (saved.at(-1)?.key ?? 0) + 1, blocks: [] }],
      };
    case "message_update":
      if (!current) return live;
      return {
        ...live,
        replies: [...saved, { ...current, blocks: grow(current.blocks, event.assistantMessageEvent) }],
      };
    case "entry_saved":
      if (!current || event.entryType !== "message") return live;
      return { ...live, replies: [...saved, { ...current, savedAt: event.entryCount }] };
    case "tool_execution_start": {
      if (!current) return live;
      const blocks = current.blocks.map((block) =>
        block.type === "tool" && block.id === event.toolCallId ? { ...block, args: event.args } : block,
      );
      return { ...live, replies: [...saved, { ...current, blocks }] };
    }
    case "tool_execution_end":
      return { ...live, endedCalls: { ...live.endedCalls, [event.toolCallId]: { isError: event.isError } } };
    case "tool_execution_update": {
      const output = contentText(event.partialResult?.content).slice(-KEPT_CHARACTERS);
      return { ...live, toolOutput: { ...live.toolOutput, [event.toolCallId]: output } };
    }
    case "bash_execution_update":
      return { ...live, shellOutput: (live.shellOutput + event.delta).slice(-KEPT_CHARACTERS) };
    case "setup_start":
      return { ...live, setUp: { command: event.command, output: "" } };
    case "setup_update": {
      const { command = "", output = "" } = live.setUp ?? {};
      return { ...live, setUp: { command, output: (output + event.delta).slice(-KEPT_CHARACTERS) } };
    }
    case "setup_end":
      return { ...live, setUp: undefined };
    case "compaction_start":
      return { ...live, waitingFor: "Compacting the conversation…" };
    case "checkpoint_slow":
      return {
        ...live,
        waitingFor: "Taking a checkpoint of the files. The first of a project takes longest…",
      };
    case "compaction_end":
      return { ...live, waitingFor: undefined };
    case "auto_retry_start":
      return {
        ...live,
        waitingFor: `Trying again (${event.attempt} of ${event.maxAttempts}) after: ${event.errorMessage}`,
      };
    case "extension_ui_request": {
      const key = event.statusKey ?? event.widgetKey;
      if (key === undefined) return live;
      return {
        ...live,
        notices: { ...live.notices, [key]: event.statusText ?? event.widgetLines?.join("\n") ?? "" },
      };
    }
    default:
      return live;
  }
}

type Update = Extract<SessionEvent, { type: "message_update" }>["assistantMessageEvent"];

function grow(
  blocks: Block[],
  { type, contentIndex = 0, delta = "", id = "", toolName = "tool" }: Update,
): Block[] {
  const grown = [...blocks];
  const before = blocks[contentIndex];
  const text = (before && "text" in before ? before.text : "") + delta;
  if (type === "text_start" || type === "text_delta") grown[contentIndex] = { type: "text", text };
  if (type === "thinking_start" || type === "thinking_delta")
    grown[contentIndex] = { type: "thinking", text };
  if (type === "toolcall_start") grown[contentIndex] = { type: "tool", id, name: toolName, args: {} };
  // A provider may skip an index.
  return Array.from(grown, (block) => block ?? { type: "text", text: "" });
}
