import type { WireEvent } from "../event-types.ts";
import { followEvents } from "../events.ts";
import type { CommandRequest, CommandType, OutputOf } from "../operations/table.ts";
import { type FinishedTurn, type PromptAndWaitOptions, promptAndWait } from "../prompt-and-wait.ts";
import type { Forked } from "../replies/drafts.ts";
import { type ClientOptions, requestJson } from "../request.ts";

/** As in pi-web, a prompt gives null. */
export type DataOf<Type extends CommandType> = Type extends "prompt" ? null : OutputOf<Type>;

export type Reply<Type extends CommandType> = {
  success: true;
  data: DataOf<Type>;
} & (Type extends "fork" | "fork_branch" | "clone" ? Forked : unknown);

type Sent<Type extends CommandType> = ({ type: Type } | { cmd: Type }) & CommandRequest;

export interface AgentClient {
  /** Throws an `OffshootError` with the server's code, or with `UNREACHABLE`. */
  post<Type extends CommandType>(command: Sent<Type>): Promise<Reply<Type>>;
  /**
   * The session's events from this call until `signal` or `return()`, however late they are read.
   * It reconnects by itself, without loss or repeats; on `resync`, reload.
   */
  events(signal?: AbortSignal): AsyncGenerator<WireEvent>;
  /** Sends a prompt and waits for its turn to end. Throws if the prompt is refused, the turn fails or the connection drops. */
  promptAndWait(message: string, options?: PromptAndWaitOptions): Promise<FinishedTurn>;
}

export function agentClient(sessionId: string, options: ClientOptions = {}): AgentClient {
  const path = `/api/agent/${encodeURIComponent(sessionId)}`;
  return {
    post: (body) => requestJson("POST", path, options, { body }),
    events: (signal) => followEvents(`${path}/events`, options, signal),
    promptAndWait: (message, more) => promptAndWait(path, options, message, more),
  };
}

/** Sends one command, and returns its `data`. */
export async function sendAgentCommand<Type extends CommandType>(
  sessionId: string,
  command: Sent<Type>,
  options?: ClientOptions,
): Promise<DataOf<Type>> {
  return (await agentClient(sessionId, options).post<Type>(command)).data;
}
