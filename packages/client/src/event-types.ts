// What the two kinds of stream carry. An engine or a later release may add types and fields.
import type { ErrorCode } from "@offshoot/session-format";
import type { AgentEvent } from "@offshoot/session-format/internal/shared";
import type { RuntimeState } from "./replies/agent.ts";
import type { WireSessionInfo } from "./replies/compat/session-info.ts";

/** An event as it arrives. Narrow it to a `SessionEvent` or a `StoreEvent`. */
export type WireEvent = { type: string; [field: string]: unknown };

export type SessionEvent =
  | AgentEvent
  | { type: "connected"; sessionId: string; isStreaming: boolean }
  | { type: "resync" }
  | { type: "activity"; activity: RuntimeState["activity"] }
  | { type: "entry_saved"; entryId: string; parentId: string | null; entryType: string; entryCount: number }
  | { type: "session_tree"; oldLeafId: string | null; newLeafId: string | null }
  | { type: "session_switched"; sessionId: string }
  | {
      type: "prompt_done";
      status: "done" | "aborted" | "failed";
      leafId: string | null;
      error?: string;
      code?: ErrorCode;
      /** What the agent asked to do, and was refused. */
      refused?: string[];
      requestId?: string;
      text?: string;
    };

export type StoreEvent =
  | { type: "connected"; sessionListVersion: number }
  | { type: "resync" }
  | { type: "session_added" | "session_changed"; sessionId: string; session: WireSessionInfo }
  | { type: "session_removed"; sessionId: string }
  | { type: "running_changed"; runningSessionIds: string[] }
  | { type: "inbox_changed" }
  | { type: "index_progress"; index: "catalog" | "search"; done: number; total: number }
  | { type: "warning"; message: string };
