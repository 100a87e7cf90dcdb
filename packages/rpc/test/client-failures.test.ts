// The client over a `fetch` of the test's own, for failures that a real server shows only by chance.
import { offshootClient, storeEvents } from "@offshoot/client";
import { withCode } from "@offshoot/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { ID } from "./server.ts";

const clientOver = (fetch) => offshootClient({ fetch });
const calls = {
  "a plain call": (client, options?) => client.list_sessions({}, options),
  "a call with progress": (client, options?) => client.bisect({ sessionId: ID, check: "true" }, options),
};

/** A reply whose body fails with what `fail` returns. */
const brokenReply = (fail) => new Response(new ReadableStream({ pull: (body) => body.error(fail()) }));

it.each(Object.entries(calls))("%s that is stopped says so, before or during its reply", async (_, call) => {
  const refusing = clientOver((_url, { signal }) => Promise.reject(signal.reason));
  await expect(call(refusing, { signal: AbortSignal.abort() })).rejects.toThrow(withCode("CANCELLED"));

  const stopping = new AbortController();
  const replying = clientOver(async () =>
    brokenReply(() => {
      stopping.abort();
      return stopping.signal.reason;
    }),
  );
  await expect(call(replying, { signal: stopping.signal })).rejects.toThrow(withCode("CANCELLED"));
});

it.each(Object.entries(calls))(
  "%s whose reply is cut short finds the server unreachable",
  async (_, call) => {
    for (const reply of [brokenReply(() => new TypeError("terminated")), new Response('{"resu')])
      await expect(call(clientOver(async () => reply))).rejects.toThrow(withCode("UNREACHABLE"));
  },
);

it("a fault in the caller's `onProgress` is not taken for a lost connection", async () => {
  const client = clientOver(async () => new Response('{"progress":{}}\n'));
  const onProgress = () => {
    throw new RangeError("the caller's own");
  };
  await expect(calls["a call with progress"](client, { onProgress })).rejects.toThrow(RangeError);
});

it("an event stream tries again when a closing server refuses it", async () => {
  // No socket opens, so each try falls back on `fetch`.
  vi.stubGlobal(
    "WebSocket",
    class extends EventTarget {
      constructor() {
        super();
        queueMicrotask(() => this.dispatchEvent(new Event("error")));
      }
      close() {}
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  const replies = [
    new Response('data: {"type":"before"}\n\n'),
    Response.json({ error: "The server is shutting down.", code: "SESSION_CLOSED" }, { status: 503 }),
    Response.json({}),
    new Response('data: {"type":"after"}\n\n'),
  ];
  const events = storeEvents({ sockets: true, fetch: async () => replies.shift() });
  expect((await events.next()).value).toEqual({ type: "before" });
  expect((await events.next()).value).toEqual({ type: "after" });
  await events.return(undefined);
});

it("an empty OFFSHOOT_URL counts as none", async () => {
  vi.stubEnv("OFFSHOOT_URL", "");
  const fetch = vi.fn(async () => Response.json({}));
  await clientOver(fetch).get_server();
  expect(fetch).toHaveBeenCalledWith("http://127.0.0.1:4741/api/server", expect.anything());
});
