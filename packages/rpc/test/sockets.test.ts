import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { ID, startServer } from "./server.ts";

it("a stream goes over a socket, past the same guards, and takes up where it left off", async () => {
  const { server, say } = await startServer();
  const signedIn = { authorization: `Bearer ${server.token}` };
  const open = (path, headers = signedIn) => {
    const socket = new WebSocket(server.url.replace("http", "ws") + path, { headers });
    onTestFinished(() => socket.terminate());
    const heard = { socket, text: "" };
    socket.on("message", (bytes) => {
      heard.text += bytes;
    });
    return heard;
  };
  const refusal = async (...request: Parameters<typeof open>) =>
    (await once(open(...request).socket, "error"))[0].message.slice(-3);
  const path = `/api/agent/${ID}/events`;
  expect({
    noToken: await refusal(path, {}),
    otherOrigin: await refusal(path, { ...signedIn, origin: "http://other.invalid" }),
    noSession: await refusal("/api/agent/gone/events"),
  }).toEqual({ noToken: "401", otherOrigin: "403", noSession: "404" });

  const first = open(path);
  await vi.waitUntil(() => first.text.includes("connected"), 30_000);
  await say("before");
  await vi.waitUntil(() => first.text.includes("prompt_done"), 30_000);
  first.socket.close();
  await once(first.socket, "close");
  await say("meanwhile");
  const idsIn = ({ text }) => [...text.matchAll(/^id: (.*)\ndata: (?!.*"connected")/gm)].map(([, id]) => id);
  const second = open(`${path}?lastEventId=${encodeURIComponent(idsIn(first).at(-1))}`);
  await vi.waitUntil(() => second.text.includes("prompt_done"), 30_000);
  expect(idsIn(second).filter((id) => idsIn(first).includes(id))).toEqual([]);
  await Promise.all([once(second.socket, "close"), server.close()]);
});
