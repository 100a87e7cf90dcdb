// What the two kinds of stream carry. An engine or a later release may add types and fields.
import type { Activity, AgentEvent, TurnResult } from "@offshoot/runtime";
import type { ErrorCode } from "@offshoot/session-format";
import type { IndexProgress } from "@offshoot/session-manager";
import type { WireSessionInfo } from "./views/session-info.ts";

export type SessionEvent =
  | AgentEvent
  | { type: "connected"; sessionId: string; isStreaming: boolean }
  | { type: "resync" }
  | { type: "activity"; activity: Activity }
  | { type: "entry_saved"; entryId: string; parentId: string | null; entryType: string; entryCount: number }
  | { type: "session_tree"; oldLeafId: string | null; newLeafId: string | null }
  | { type: "session_switched"; sessionId: string }
  | ({ type: "prompt_done"; error?: string; code?: ErrorCode; requestId?: string; text?: string } & Pick<
      TurnResult,
      "status" | "leafId"
    >);

export type StoreEvent =
  | { type: "connected"; sessionListVersion: number }
  | { type: "resync" }
  | { type: "session_added" | "session_changed"; sessionId: string; session: WireSessionInfo }
  | { type: "session_removed"; sessionId: string }
  | { type: "running_changed"; runningSessionIds: string[] }
  | ({ type: "index_progress" } & IndexProgress)
  | { type: "warning"; message: string };
