import type { WireSessionInfo } from "@offshoot/client";
import type { ListedSession } from "@offshoot/session-manager";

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
