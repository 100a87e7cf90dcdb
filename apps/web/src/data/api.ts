import {
  type AgentClient,
  agentClient,
  interopClient,
  offshootClient,
  type SessionClient,
  sessionClient,
  storeClient,
} from "@offshoot/client";
import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import { clientOptions } from "./connection.ts";

export const store = storeClient(clientOptions);
export const interop = interopClient(clientOptions);
/** Every operation, by its name. */
export const server = offshootClient(clientOptions);
export const reader = (sessionId: string): SessionClient => sessionClient(sessionId, clientOptions);
export const agent = (sessionId: string): AgentClient => agentClient(sessionId, clientOptions);

export function codeOf(error: unknown): ErrorCode | undefined {
  return error instanceof OffshootError ? error.code : undefined;
}

const NEEDS_DETAIL: readonly ErrorCode[] = [
  "FORK_FAILED",
  "AMBIGUOUS_SESSION",
  "SECRET_FOUND",
  "REMOTE_FAILED",
];

export function explain(error: unknown): string {
  if (!(error instanceof OffshootError)) return String(error);
  return NEEDS_DETAIL.includes(error.code) && error.detail
    ? `${error.message} (${error.detail})`
    : error.message;
}
