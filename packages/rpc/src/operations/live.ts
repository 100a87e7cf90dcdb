import type { SessionEvent } from "@offshoot/client";
import type { LiveDeclaration } from "@offshoot/client/internal";
import type { Runtime } from "@offshoot/runtime";
import { type Implement, joinHandlers, type Operation } from "./operation.ts";

/** What an operation on a live session works with, once it is its turn. */
export interface LiveContext {
  runtime: Runtime;
  /** Sends an event to the session's listeners. */
  publish(event: SessionEvent): void;
  /** Tells the service where a session that was just made is. */
  noteSession(id: string, file: string): void;
}

export type LiveOperation = Operation<LiveDeclaration, LiveContext>;

/** The runtime stands for the session, so these handlers get no `sessionId`. */
export const implementLive: Implement<LiveDeclaration, LiveContext, "sessionId"> = joinHandlers;
