import type { ListedSession } from "@offshoot/session-manager";

/** The library's `SessionInfo` with pi-web's fields. As there, what a session lacks is absent and not null. */
export interface WireSessionInfo extends Omit<ListedSession, "name" | "parentSessionId"> {
  name?: string;
  parentSessionId?: string;
  relation?: { kind: "fork"; originSessionId: string };
  transient: boolean;
  projectRoot: string;
  projectKey: string;
}

export function sessionInfo({ name, parentSessionId, ...session }: ListedSession): WireSessionInfo {
  return {
    ...session,
    ...(name !== null && { name }),
    ...(parentSessionId !== null && {
      parentSessionId,
      relation: { kind: "fork", originSessionId: parentSessionId },
    }),
    firstMessage: session.firstMessage || "(no messages)",
    transient: session.messageCount === 0,
    projectRoot: session.cwd,
    projectKey: session.cwd,
  };
}
