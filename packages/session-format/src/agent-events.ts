// What an agent says as it works. It is here so that the runtime and the client can both name it.
import type { AgentMessage, Usage } from "./schema/messages.ts";

interface ReplyUpdate {
  type: string;
  contentIndex?: number;
  delta?: string;
  /** Of a tool call that has just begun. */
  id?: string;
  toolName?: string;
}

/** The fields of the requests that need no answer: `notify`, `setStatus`, `setWidget` and `set_editor_text`. */
interface ExtensionTelling {
  message?: string;
  notifyType?: "info" | "warning" | "error";
  statusKey?: string;
  statusText?: string;
  widgetKey?: string;
  widgetLines?: string[];
  text?: string;
}

/** As in pi's JSON protocol. An engine may send other types, and more fields. */
export type AgentEvent =
  | { type: "agent_start" | "agent_end" | "agent_settled" | "compaction_start" | "compaction_end" }
  | { type: "message_start" | "message_end"; message: AgentMessage }
  | { type: "message_update"; assistantMessageEvent: ReplyUpdate; usage?: Usage }
  | { type: "tool_execution_start"; toolCallId: string; toolName: string; args: Record<string, unknown> }
  | { type: "tool_execution_update"; toolCallId: string; partialResult?: { content?: unknown } }
  | { type: "tool_execution_end"; toolCallId: string; toolName: string; isError: boolean }
  | { type: "bash_execution_update"; id?: string | number; delta: string }
  | { type: "auto_retry_start"; attempt: number; maxAttempts: number; errorMessage: string }
  | { type: "queue_update"; steering: string[]; followUp: string[] }
  | ({ type: "extension_ui_request"; id: string; method: string } & ExtensionTelling)
  | { type: "extension_ui_closed"; id: string }
  | { type: "extension_error"; extensionPath: string; event: string; error: string }
  /** A driver's agent asked to do something, and was refused. */
  | { type: "permission_refused"; request: string }
  | { type: "checkpoint_slow" }
  /** The session's worktree is coming back, and its set-up command is running. */
  | { type: "setup_start"; command: string }
  | { type: "setup_update"; delta: string }
  | { type: "setup_end" }
  | { type: "warning"; message: string };
