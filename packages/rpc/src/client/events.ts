import { OffshootError } from "@offshoot/session-format";
import { readLines } from "../lines.ts";
import type { WireEvent } from "../sessions/event-channel.ts";
import { type ClientOptions, chunksOf, request } from "./request.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;

/** Changes to the store, by any program, until `signal`. */
export function storeEvents(options: ClientOptions = {}, signal?: AbortSignal): AsyncGenerator<WireEvent> {
  return followEvents("/api/events", options, signal);
}

/** `EventSource` cannot send a token, so this reads the stream itself. */
export async function* followEvents(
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
    if (signal?.aborted) return;
    options.onDisconnect?.();
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
