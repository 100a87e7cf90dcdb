import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { WireEvent } from "./event-types.ts";
import { noteOpeningStream } from "./opening-streams.ts";
import { baseUrlOf, type ClientOptions, chunksOf, request, withQuery } from "./request.ts";
import { openSocket } from "./socket.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;
/** A server that is gone, or is shutting down, may come back. Any other refusal ends the stream. */
const WORTH_RETRYING: readonly ErrorCode[] = ["UNREACHABLE", "SESSION_CLOSED"];

/** Changes to the store, by any program, from this call until `signal`. */
export function storeEvents(options: ClientOptions = {}, signal?: AbortSignal): AsyncGenerator<WireEvent> {
  return followEvents("/api/events", options, signal);
}

/** Connects at once, where a plain generator would wait for its first read and miss what came before. */
export function followEvents(
  path: string,
  options: ClientOptions,
  signal: AbortSignal | undefined,
): AsyncGenerator<WireEvent> {
  const leaving = new AbortController();
  const opened = noteOpeningStream(baseUrlOf(options));
  const onDisconnect = (): void => {
    opened();
    options.onDisconnect?.();
  };
  const source = reconnecting(
    path,
    { ...options, onDisconnect },
    AbortSignal.any(signal ? [signal, leaving.signal] : [leaving.signal]),
  );
  // The greeting's id is the place to go on from, if the connection drops before anything is read.
  const greeting = source.next();
  greeting.then(opened, opened);

  const events = (async function* (): AsyncGenerator<WireEvent> {
    const first = await greeting;
    if (first.done || signal?.aborted) return;
    yield first.value;
    yield* source;
  })();
  // A generator that has not been read from runs no `finally`.
  const finish = events.return.bind(events);
  events.return = async (value) => {
    leaving.abort();
    await source.return(undefined);
    return finish(value);
  };
  return events;
}

async function* reconnecting(
  path: string,
  options: ClientOptions,
  signal: AbortSignal,
): AsyncGenerator<WireEvent> {
  let lastId: string | undefined;
  let isRetry = false;
  for (let wait = FIRST_RETRY_MS; !signal.aborted; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
    try {
      // Browsers put off each new socket for longer after one has failed, so none is tried until the server is back.
      if (isRetry && options.sockets)
        await (await request("/api/server", { headers: {}, signal }, options)).text();
      for await (const { id, data } of messagesOf(await connect(path, lastId, options, signal))) {
        lastId = id;
        wait = FIRST_RETRY_MS;
        yield JSON.parse(data);
      }
    } catch (error) {
      if (!signal.aborted && error instanceof OffshootError && !WORTH_RETRYING.includes(error.code))
        throw error;
    }
    if (signal.aborted) return;
    isRetry = true;
    options.onDisconnect?.();
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** `EventSource` cannot send a token, so this fetches the stream itself. That also learns why a socket was refused. */
async function connect(
  path: string,
  lastEventId: string | undefined,
  options: ClientOptions,
  signal: AbortSignal,
): Promise<ReadableStream<Uint8Array> | null> {
  const socket =
    options.sockets && (await openSocket(baseUrlOf(options) + withQuery(path, { lastEventId }), signal));
  const headers: Record<string, string> = lastEventId ? { "last-event-id": lastEventId } : {};
  return socket || (await request(path, { headers, signal }, options)).body;
}

async function* messagesOf(body: ReadableStream<Uint8Array> | null): AsyncGenerator<EventSourceMessage> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  for await (const chunk of chunksOf(body)) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    yield* messages.splice(0);
  }
}
