import type { NativeSession } from "@offshoot/interop/internal/driven";

/** What a conversation needs of the session that Claude Code or Codex keeps. */
export interface AgentSession
  extends Pick<NativeSession, "id" | "origin" | "leftOut" | "bookmark" | "release"> {
  replacedBy(id: string, file: string): AgentSession;
}
