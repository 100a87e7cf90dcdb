import { SessionRegistry, serve } from "@offshoot/rpc";
import { agentClient } from "@offshoot/rpc/client";
import { SessionManager } from "@offshoot/session-manager";
import {
  conversation,
  gist,
  scratchFolder,
  sessionIdOf,
  sessionText,
  ToyEngine,
  writeInStore,
} from "@offshoot/test-kit";
import { expect, onTestFinished, vi } from "vitest";

export const ID = sessionIdOf(1);
export const contextOf = (file) =>
  gist(SessionManager.open(file).buildSessionContext()).replace(/system /g, "");

/** A real server on loopback, over a store with one session in it. */
export async function startServer({
  entries = conversation(4),
  engine = new ToyEngine(),
  idleMs = undefined,
  ...options
} = {}) {
  const cwd = scratchFolder();
  const file = writeInStore("a.jsonl", sessionText(entries, { cwd }));
  const registry = new SessionRegistry({ idleMs });
  const server = await serve({ port: 0, engine, registry, ...options });
  onTestFinished(server.close);
  const client = { baseUrl: server.url, token: server.token };

  const call = async (method, path, body?) => {
    const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
    const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  };
  const post = (command, id = ID) => agentClient(id, client).post(command);
  const idle = () =>
    vi.waitFor(
      async () => expect((await call("GET", "/api/agent/running")).runningSessionIds).toEqual([]),
      30_000,
    );
  const say = async (message, id = ID) => {
    await post({ type: "prompt", message }, id);
    await idle();
  };
  return { server, registry, engine, client, file, cwd, call, post, say, idle };
}

/** Collects events from `open(signal)` until the test ends, once the stream has connected. */
export async function listen(open) {
  const leaving = new AbortController();
  const events = [];
  const reading = (async () => {
    for await (const event of open(leaving.signal)) events.push(event);
  })();
  onTestFinished(() => {
    leaving.abort();
    return reading;
  });
  const seen = (type) =>
    vi.waitFor(() => events.findLast((event) => event.type === type) ?? expect.unreachable(type), 30_000);
  await seen("connected");
  return { events, seen };
}
