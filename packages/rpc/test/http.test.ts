import { appendFileSync, readFileSync, rmSync, statSync } from "node:fs";
import { request } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { createApp, SessionRegistry, serve } from "@offshoot/rpc";
import { agentClient, storeEvents } from "@offshoot/rpc/client";
import { SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  compaction,
  conversation,
  entry,
  idOf,
  jsonl,
  sessionText,
  toolResult,
  user,
  withCode,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it, vi } from "vitest";
import { ID, listen, startServer } from "./server.ts";

const SESSION = `/api/sessions/${ID}`;
const AGENT = `/api/agent/${ID}`;

/** Unlike `fetch`, this sends any Host. */
function raw(
  server,
  { method = "GET", path = "/api/sessions", headers = {}, body = undefined, auth = true },
) {
  return new Promise((resolve, reject) => {
    const all = { ...(auth && { authorization: `Bearer ${server.token}` }), ...headers };
    const sent = request(server.url, { method, path, headers: all, agent: false }, (response) =>
      resolve(response.resume()),
    );
    sent.on("error", reject).end(body);
  });
}

describe("refusals", () => {
  const json = { "content-type": "application/json" };
  const post = (body, headers = json) => ({ method: "POST", path: AGENT, headers, body });

  it.each([
    ["no token", 401, { auth: false }],
    ["a wrong token", 401, { headers: { authorization: "Bearer nope" } }],
    ["a foreign Host", 403, { headers: { host: "evil.example" } }],
    ["a foreign Origin", 403, { headers: { origin: "https://evil.example" } }],
    ["an Origin on another port", 403, { headers: { origin: "http://127.0.0.1:1" } }],
    ["an opaque Origin", 403, { headers: { origin: "null" } }],
    ["an image tag on another site", 403, { headers: { "sec-fetch-site": "same-site" } }],
    ["a body past the limit", 413, post(undefined, { ...json, "content-length": 70_000_000 })],
    ["a body that is not called JSON", 400, post('{"type":"abort"}', { "content-type": "text/plain" })],
    ["malformed JSON", 400, post("{")],
    ["no body", 400, post(undefined)],
    ["an unknown command", 400, post('{"type":"toString"}')],
    ["a shell command with no command", 400, post('{"type":"bash"}')],
    ["an unknown entry", 400, post('{"cmd":"fork","entryId":"nope"}')],
    ["a path in place of an id", 400, { path: `/api/sessions/${encodeURIComponent("../a.jsonl")}` }],
    ["a file name in place of an id", 400, { path: "/api/sessions/a.jsonl" }],
    ["part of an id", 404, { path: "/api/sessions/00000001" }],
    ["the events of an unknown session", 404, { path: "/api/agent/nope/events" }],
    ["an unknown leaf", 400, { path: `${SESSION}/context?leafId=nope` }],
    ["a bad query", 400, { path: `${SESSION}/context?tail=-1` }],
    [
      "a folder that does not exist",
      400,
      { ...post('{"cwd":"/gone","type":"ensure_session"}'), path: "/api/agent/new" },
    ],
    ["an unknown route", 404, { path: "/api/nope" }],
  ])("%s gets %i", async (_, status, options) => {
    const { server, file } = await startServer();
    const before = readFileSync(file, "utf8");
    expect((await raw(server, options)).statusCode).toBe(status);
    expect(readFileSync(file, "utf8")).toBe(before);
  });

  it("a body of unstated length is read, up to the limit", async () => {
    const app = createApp({ token: null, registry: new SessionRegistry() });
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(2 ** 20)) });
    expect(
      (
        await app.fetch(
          new Request(`http://localhost${AGENT}`, {
            method: "POST",
            headers: json,
            body: endless,
            duplex: "half",
          }),
        )
      ).status,
    ).toBe(413);
    const { server } = await startServer();
    expect(
      (await raw(server, post('{"type":"abort"}', { ...json, "transfer-encoding": "chunked" }))).statusCode,
    ).toBe(200);
  });

  it("going without a token is for loopback only", async () => {
    await expect(serve({ port: 0, host: "0.0.0.0", token: null })).rejects.toMatchObject({
      code: "INVALID_ARGUMENT",
    });
    const { server } = await startServer({ token: null });
    expect((await raw(server, { auth: false })).statusCode).toBe(200);
    expect((await raw(server, { auth: false, headers: { host: "evil.example" } })).statusCode).toBe(403);
  });

  it("the client throws the server's code, or says that it is unreachable", async () => {
    const { server, client } = await startServer();
    await expect(
      agentClient(ID, { ...client, token: "nope" })
        .events()
        .next(),
    ).rejects.toMatchObject({ code: "UNAUTHORIZED" });
    await server.close();
    await expect(agentClient(ID, client).post({ type: "abort" })).rejects.toMatchObject({
      code: "UNREACHABLE",
    });
  });
});

it("a server that cannot start leaves nothing at work on the store", async () => {
  const { server } = await startServer();
  const used = [];
  const store = new Proxy(new SessionStore(), {
    get(target, member) {
      used.push(member);
      return target[member];
    },
  });
  const port = Number(new URL(server.url).port);
  const options = { port, store, token: "chosen", registry: new SessionRegistry() };

  await expect(serve(options)).rejects.toThrow(withCode("IO_ERROR", "Could not listen"));
  await server.close();
  await expect(serve({ ...options, webRoot: join(homedir(), "gone") })).rejects.toThrow(
    withCode("IO_ERROR", "web app"),
  );
  expect(used).toEqual([]);
  // Nor does it keep the port.
  await startServer({ port });
});

it("the token is made once and kept private, and the printed address signs a browser in", async () => {
  const { server } = await startServer();
  expect([
    statSync(join(homedir(), ".offshoot", "token")).mode & 0o777,
    (await startServer()).server.token,
  ]).toEqual([0o600, server.token]);
  const { statusCode, headers } = await raw(server, {
    auth: false,
    path: server.signInUrl.slice(server.url.length),
  });
  expect([statusCode, headers.location, headers["set-cookie"][0]]).toEqual([
    302,
    "/",
    expect.stringMatching(/HttpOnly; SameSite=Strict/),
  ]);
  const signedIn = { cookie: headers["set-cookie"][0].split(";")[0], origin: server.url };
  expect((await raw(server, { auth: false, headers: signedIn })).statusCode).toBe(200);

  vi.stubEnv("OFFSHOOT_TOKEN", "chosen");
  expect((await startServer()).server.token).toBe("chosen");
});

describe("reading", () => {
  const thinking = assistant("", [], { content: [{ type: "thinking", thinking: "hmm" }] });
  const entries = [
    ...chain(user("m1"), assistant("m2", ["c"]), toolResult("m3", "c"), compaction(2), user("m5"), thinking),
    entry(7, 4, user("zebra")),
  ];

  it("gives a session's branches, latest messages and totals, and loads nothing", async () => {
    const { call, registry } = await startServer({ entries });
    const session = await call("GET", `${SESSION}?tree=summary&tail=2`);
    expect(session).toMatchObject({
      sessionId: ID,
      leafId: idOf(7),
      info: { id: ID, firstMessage: "m1" },
      context: {
        entryIds: [idOf(4), idOf(7)],
        hasMore: true,
        messages: [{ customType: "compaction" }, { role: "user" }],
      },
      stats: { userMessages: 3, assistantMessages: 2, toolCalls: 1, toolResults: 1, cost: 0.5 },
      totalActiveMs: 3000,
    });
    expect(session.tree[0].children).toMatchObject([
      {
        entry: { id: idOf(4) },
        compressedEntryIds: [idOf(2), idOf(3)],
        children: [
          { compressedEntryIds: [idOf(5)], branchPreview: { text: "m5" } },
          { entry: { id: idOf(7) }, branchPreview: { text: "zebra" } },
        ],
      },
    ]);
    expect([await call("GET", `${SESSION}/state`), registry.wrappers()]).toEqual([
      { status: 200, running: false },
      [],
    ]);
  });

  it("pages backwards through any branch, and defers thinking", async () => {
    const { call } = await startServer({ entries });
    const { context } = await call("GET", `${SESSION}/context?leafId=${idOf(6)}&before=${idOf(3)}`);
    expect(context).toMatchObject({ entryIds: [idOf(1), idOf(2)], hasMore: false });
    expect(context.messages[1].content[1]).toEqual({
      type: "toolCall",
      toolCallId: "c",
      toolName: "bash",
      input: { command: "run c" },
    });
    const deferred = await call("GET", `${SESSION}/context?leafId=${idOf(6)}&tail=1&deferThinking=1`);
    expect(deferred.context.messages[0].content).toEqual([
      { type: "thinking", thinking: "", deferred: true },
    ]);
    expect((await call("GET", `${SESSION}/entries/${idOf(6)}/thinking?blockIndex=0`)).thinking).toBe("hmm");
  });

  it("never nests as deep as the branches do", async () => {
    const ladder = Array.from({ length: 3000 }, (_, step) => [
      entry(2 * step + 1, 2 * step, user("end")),
      entry(2 * step + 2, 2 * step, user("on")),
    ]);
    const { call } = await startServer({ entries: ladder.flat() });
    const levels = [];
    for (
      let nodes = (await call("GET", `${SESSION}?tree=summary`)).tree;
      nodes.length > 0;
      nodes = nodes.flatMap(({ children }) => children)
    )
      levels.push(nodes);
    expect([levels.length, levels.flat().length, levels.flat().at(-1).parentNodeId]).toEqual([
      101,
      6000,
      idOf(5998),
    ]);
  });

  it("lists, searches and draws families", async () => {
    const { call, post } = await startServer({ entries });
    const { newSessionId } = await post({ cmd: "fork", name: "Other" });
    expect((await call("GET", "/api/sessions")).sessions).toMatchObject([
      { id: newSessionId, name: "Other", relation: { kind: "fork", originSessionId: ID } },
      { id: ID },
    ]);
    expect((await call("GET", "/api/sessions/search?q=zebra")).results).toMatchObject([
      { session: { id: ID }, entryId: idOf(7), match: "zebra" },
    ]);
    expect((await call("GET", `${SESSION}/family`)).members.map(({ id }) => id)).toEqual([ID, newSessionId]);
  });
});

it("labels, repairs, trashes a running session, and restores it", async () => {
  const { call, post, file } = await startServer();
  await call("PUT", `${SESSION}/labels/${idOf(2)}`, { label: "good" });
  expect((await call("GET", `${SESSION}/labels`)).labels).toEqual([{ entryId: idOf(2), label: "good" }]);
  appendFileSync(file, "oops\n");
  expect((await call("GET", `${SESSION}/diagnostics`)).diagnostics).toMatchObject([
    { code: "CORRUPT_LINE", line: 7 },
  ]);
  expect(readFileSync((await call("POST", `${SESSION}/repair`)).backup, "utf8")).toContain("oops");

  await post({ type: "prompt", message: "slow" });
  expect(await call("DELETE", SESSION)).toMatchObject({ ok: true });
  expect([
    (await call("POST", AGENT, { type: "get_state" })).status,
    (await call("GET", "/api/trash")).sessions.length,
  ]).toEqual([404, 1]);
  await call("POST", `/api/trash/${ID}/restore`);
  expect((await post({ type: "get_last_assistant_text" })).data.text).toBe("re:slow");
});

it("streams what other programs do to the store", async () => {
  const { client, file } = await startServer();
  const { seen } = await listen((signal) => storeEvents(client, signal));
  const other = writeInStore("b.jsonl", sessionText(conversation(2), { id: "other" }));
  expect(await seen("session_added")).toMatchObject({ session: { id: "other" } });
  appendFileSync(file, jsonl([entry(5, 4, user("m5"))]));
  expect(await seen("session_changed")).toMatchObject({ sessionId: ID, session: { messageCount: 5 } });
  rmSync(other);
  expect(await seen("session_removed")).toMatchObject({ sessionId: "other" });
});

it("describes its routes and commands in OpenAPI", async () => {
  const { paths } = await (await startServer()).call("GET", "/api/openapi.json");
  const commands = paths["/api/agent/{id}"].post.requestBody.content["application/json"].schema.anyOf;
  expect(
    commands.find(({ properties }) => properties.type.const === "fork").properties.position.enum,
  ).toEqual(["before", "at", "after"]);
  expect(paths["/api/models"].get.parameters).toMatchObject([
    { name: "cwd", in: "query", required: true },
    { name: "driver", required: false },
  ]);
  expect(Object.keys(paths["/api/sessions/{id}"]).sort()).toEqual(["delete", "get", "patch"]);
});
