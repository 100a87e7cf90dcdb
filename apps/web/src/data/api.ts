import {
  type AgentClient,
  agentClient,
  type SessionClient,
  sessionClient,
  storeClient,
} from "@offshoot/rpc/client";
import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import { clientOptions } from "./connection.ts";

export const store = storeClient(clientOptions);
export const reader = (sessionId: string): SessionClient => sessionClient(sessionId, clientOptions);
export const agent = (sessionId: string): AgentClient => agentClient(sessionId, clientOptions);

export function codeOf(error: unknown): ErrorCode | undefined {
  return error instanceof OffshootError ? error.code : undefined;
}

/** With the cause, where the server gave a short one. */
export function explain(error: unknown): string {
  if (!(error instanceof OffshootError)) return String(error);
  return error.code === "FORK_FAILED" ? `${error.message}: ${error.detail}` : error.message;
}
