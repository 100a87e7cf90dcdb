import type { WireEvent } from "@offshoot/client";
import type { EventChannel } from "../sessions/event-channel.ts";

/** A write now and then keeps proxies from closing the stream, and finds out a client that has vanished. */
const HEARTBEAT_MS = 15_000;

/** Server-sent events, taken from the channel only as fast as the client reads them. */
export function eventStream(
  channel: EventChannel,
  greeting: WireEvent,
  lastId: string | undefined,
): Response {
  const encoder = new TextEncoder();
  const leaving = new AbortController();
  const frames = channel.read(greeting, lastId, leaving.signal);
  let heartbeat: NodeJS.Timeout | undefined;

  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      heartbeat = setInterval(
        () => controller.desiredSize && controller.enqueue(encoder.encode(":\n\n")),
        HEARTBEAT_MS,
      ).unref();
      const next = await frames.next().finally(() => clearInterval(heartbeat));
      if (leaving.signal.aborted) return;
      if (next.done) controller.close();
      else controller.enqueue(encoder.encode(`id: ${next.value.id}\ndata: ${next.value.json}\n\n`));
    },
    cancel() {
      clearInterval(heartbeat);
      leaving.abort();
    },
  });
  const headers = {
    "content-type": "text/event-stream",
    "cache-control": "no-cache, no-transform",
    "x-accel-buffering": "no",
  };
  return new Response(body, { headers });
}
