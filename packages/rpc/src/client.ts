// Runs in browsers and in Node. It must import nothing of the server's but types.
import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import type { Forked, ResultOf } from "./commands/handlers.ts";
import type { CommandRequest, CommandType } from "./commands/schemas.ts";
import { DEFAULT_PORT } from "./default-port.ts";
import { readLines } from "./lines.ts";
import type { WireEvent } from "./sessions/event-channel.ts";

export type { CommandRequest, CommandType, WireEvent };

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;

export interface ClientOptions {
  /** By default the page's own origin; in Node, `OFFSHOOT_URL` or the server's usual address. */
  baseUrl?: string;
  /** A page needs none, having the cookie. In Node the default is `OFFSHOOT_TOKEN`. */
  token?: string;
  fetch?: typeof fetch;
}

/** Over HTTP, a command that has nothing to say gives null. */
export type DataOf<Type extends CommandType> = Type extends "prompt"
  ? null
  : ResultOf<Type> extends void
    ? null
    : ResultOf<Type>;

export type Reply<Type extends CommandType> = {
  success: true;
  data: DataOf<Type>;
} & (ResultOf<Type> extends Forked ? Forked : unknown);

type Sent<Type extends CommandType> = ({ type: Type } | { cmd: Type }) & CommandRequest;

export interface AgentClient {
  /** Throws an `OffshootError` with the server's code, or with `UNREACHABLE`. */
  post<Type extends CommandType>(command: Sent<Type>): Promise<Reply<Type>>;
  /** The session's events until `signal`. It reconnects by itself, without loss or repeats; on `resync`, reload. */
  events(signal?: AbortSignal): AsyncGenerator<WireEvent>;
}

export function agentClient(sessionId: string, options: ClientOptions = {}): AgentClient {
  const path = `/api/agent/${encodeURIComponent(sessionId)}`;
  return {
    post: async (command) => {
      const init = {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(command),
      };
      return (await request(path, init, options)).json();
    },
    events: (signal) => followEvents(`${path}/events`, options, signal),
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

/** Changes to the store, by any program, until `signal`. */
export function storeEvents(options: ClientOptions = {}, signal?: AbortSignal): AsyncGenerator<WireEvent> {
  return followEvents("/api/events", options, signal);
}

async function request(
  path: string,
  init: RequestInit & { headers: Record<string, string> },
  options: ClientOptions,
): Promise<Response> {
  const env = globalThis.process?.env ?? {};
  const baseUrl =
    options.baseUrl ?? globalThis.location?.origin ?? env.OFFSHOOT_URL ?? `http://127.0.0.1:${DEFAULT_PORT}`;
  const token = options.token ?? env.OFFSHOOT_TOKEN;
  const headers = token ? { ...init.headers, authorization: `Bearer ${token}` } : init.headers;
  const response = await (options.fetch ?? fetch)(baseUrl.replace(/\/$/, "") + path, {
    ...init,
    headers,
  }).catch((cause) => {
    throw new OffshootError(
      "UNREACHABLE",
      `Could not reach Offshoot at ${baseUrl}. Is \`offshoot serve\` running?`,
      { cause },
    );
  });
  if (response.ok) return response;
  const failure: { error?: string; code?: ErrorCode; detail?: string } = await response
    .json()
    .catch(() => ({}));
  throw new OffshootError(
    failure.code ?? "UNREACHABLE",
    failure.error ?? `${baseUrl} answered with status ${response.status}.`,
    { detail: failure.detail },
  );
}

/** `EventSource` cannot send a token, so this reads the stream itself. */
async function* followEvents(
  path: string,
  options: ClientOptions,
  signal: AbortSignal | undefined,
): AsyncGenerator<WireEvent> {
  let lastId: string | undefined;
  for (let wait = FIRST_RETRY_MS; !signal?.aborted; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
    try {
      const { body } = await request(
        path,
        { headers: lastId ? { "last-event-id": lastId } : {}, signal },
        options,
      );
      let frame: { id?: string; data?: string } = {};
      for await (const line of readLines(chunksOf(body))) {
        if (line?.startsWith("id: ")) frame.id = line.slice(4);
        if (line?.startsWith("data: ")) frame.data = line.slice(6);
        // Only a whole frame counts as seen.
        if (line !== "" || frame.data === undefined) continue;
        lastId = frame.id;
        wait = FIRST_RETRY_MS;
        yield JSON.parse(frame.data);
        frame = {};
      }
    } catch (error) {
      if (error instanceof OffshootError && error.code !== "UNREACHABLE") throw error;
    }
    if (!signal?.aborted) await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** Safari's streams are not iterable. */
async function* chunksOf(body: ReadableStream<Uint8Array> | null): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  try {
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) yield next.value;
  } finally {
    await reader?.cancel().catch(() => undefined);
  }
}
