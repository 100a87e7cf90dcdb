import { rmSync } from "node:fs";
import { createPiEngine } from "@offshoot/engine-pi";
import { SessionRegistry, serve } from "@offshoot/rpc";
import { agentClient } from "@offshoot/rpc/client";
import { entryText, isMessage } from "@offshoot/session-format";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  conversation,
  idOf,
  scratchFolder,
  sessionText,
  startScriptedModel,
  storeFolder,
  ToyEngine,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { ID } from "./server.ts";

const ACTIONS = [
  "prompt",
  "prompt",
  "slow prompt",
  "fork",
  "fork",
  "navigate",
  "abort",
  "evict",
  "shutdown",
  "listen",
];
/** What a well-behaved server may answer to a command that lost a race. */
const REFUSALS = ["SESSION_BUSY", "STALE_LEAF", "INVALID_ENTRY"];

const step = fc.record({
  action: fc.constantFrom(...ACTIONS),
  session: fc.nat(),
  entry: fc.integer({ min: 1, max: 4 }),
  pause: fc.nat(3),
});
const scripts = fc.array(fc.array(step, { minLength: 2, maxLength: 8 }), { minLength: 2, maxLength: 4 });

afterEach(() => vi.restoreAllMocks());

/** Runs each script as a client of one server. Returns the sessions made, and each accepted prompt with its place. */
async function runClients(clients, engine, store, registry) {
  const server = await serve({ port: 0, token: null, store, engine, registry });
  const sessions = [{ id: ID, parent: null }];
  const accepted = [];
  const streams = [];

  const act = async ({ action, session, entry }, tag) => {
    const { id } = sessions[session % sessions.length];
    const { post } = agentClient(id, { baseUrl: server.url });
    if (action === "fork")
      sessions.push({
        id: (await post({ cmd: "fork", entryId: entry < 3 ? undefined : idOf(entry) })).newSessionId,
        parent: id,
      });
    if (action === "navigate") await post({ type: "navigate_tree", targetId: idOf(entry) });
    if (action === "abort") await post({ type: "abort" });
    if (action === "evict") registry.get(id)?.destroy();
    if (action === "shutdown") await registry.get(id)?.shutdown();
    if (action === "listen") streams.push((await fetch(`${server.url}/api/agent/${id}/events`)).text());
    if (!action.endsWith("prompt")) return;
    const { sessionId, leafId } = (await post({ type: "get_state" })).data;
    expect(sessionId).toBe(id);
    await post({ type: "prompt", message: `${action} ${tag}`, expectedLeafId: leafId });
    accepted.push(`${id} ${leafId} ${action} ${tag}`);
  };
  const runClient = async (steps, client) => {
    for (const [number, next] of steps.entries()) {
      for (let turn = 0; turn < next.pause; turn++) await new Promise(setImmediate);
      await act(next, `${client}.${number}`).catch((error) =>
        expect(REFUSALS, error.stack).toContain(error.code),
      );
    }
  };
  await Promise.all(clients.map(runClient)).finally(server.close);
  await Promise.all(streams);
  return { sessions, accepted };
}

/** The prompts that a session added, as `runClients` records them. Checks its lock and its replies on the way. */
function ownPrompts({ id, path, parentPath }, accepted) {
  using session = SessionManager.open(path);
  session.lock();
  expect(session.getDiagnostics()).toEqual([]);
  const { tree } = session;
  const isOld = (entryId) =>
    parentPath ? SessionManager.open(parentPath).tree.has(entryId) : /^0000000[1-4]$/.test(entryId);
  return session.getEntries().flatMap((entry) => {
    if (isOld(entry.id) || !isMessage(tree.kindOf(entry.id))) return [];
    // An agent's own settings and system prompt may stand between the cursor and the prompt.
    const above = [null, ...tree.path(entry.parentId)];
    const cursors = above.slice(
      Math.max(
        0,
        above.findLastIndex((other) => other && isMessage(tree.kindOf(other))),
      ),
    );
    if (entry.message.role === "user") {
      return (
        cursors
          .map((cursor) => `${id} ${cursor} ${entryText(entry)}`)
          .find((line) => accepted.includes(line)) ?? `misfiled: ${entryText(entry)}`
      );
    }
    const prompt = session.getEntry(cursors[0]);
    expect([isOld(prompt.id), prompt.message.role]).toEqual([false, "user"]);
    expect([`re:${entryText(prompt)}`, "ok", ""]).toContain(entryText(entry));
    return [];
  });
}

it.each([
  ["a toy engine", () => new ToyEngine(), 0.5],
  ["the real engine", createPiEngine, 0.1],
])(
  "on %s, any interleaving of clients puts each entry in its own file and branch, and leaks nothing",
  async (_, createEngine, share) => {
    await startScriptedModel();
    const [started, cleared] = [vi.spyOn(globalThis, "setInterval"), vi.spyOn(globalThis, "clearInterval")];
    const listenerCount = () =>
      process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0);
    let listenersAfterFirstAgent: number;

    await fc.assert(
      fc.asyncProperty(scripts, async (clients) => {
        rmSync(storeFolder(), { recursive: true, force: true });
        writeInStore("a.jsonl", sessionText(conversation(4), { cwd: scratchFolder() }));
        started.mockClear();
        const engine = createEngine();
        const running = new Set();
        const start = async (host) => {
          const agent = await engine.start(host);
          const close = agent.close.bind(agent);
          running.add(agent);
          return Object.assign(agent, { close: (reason) => close(reason).then(() => running.delete(agent)) });
        };
        const registry = new SessionRegistry();
        const store = new SessionStore({ home: scratchFolder() });
        const { sessions, accepted } = await runClients(clients, { start }, store, registry);

        const listed = store.list().sessions;
        expect(listed.map(({ id, parentSessionId }) => `${id} ${parentSessionId}`).sort()).toEqual(
          sessions.map(({ id, parent }) => `${id} ${parent}`).sort(),
        );
        expect(listed.flatMap((session) => ownPrompts(session, accepted)).sort()).toEqual(accepted.sort());

        const stopped = new Set(cleared.mock.calls.flat());
        const timers = started.mock.results.filter(({ value }) => !stopped.has(value));
        expect([registry.wrappers(), running.size, timers.length]).toEqual([[], 0, 0]);
        // Importing pi adds some for good.
        if (accepted.length > 0) listenersAfterFirstAgent ??= listenerCount();
        if (accepted.length > 0) expect(listenerCount()).toBe(listenersAfterFirstAgent);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns * share },
    );
  },
);
