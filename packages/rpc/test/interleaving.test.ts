import { rmSync } from "node:fs";
import { createApp, SessionRegistry } from "@offshoot/rpc";
import { agentClient } from "@offshoot/rpc/client";
import { entryText } from "@offshoot/session-format";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  conversation,
  idOf,
  scratchFolder,
  sessionText,
  storeFolder,
  ToyEngine,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { expect, it, vi } from "vitest";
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

it("in any interleaving of clients, every entry lands in its own file and branch, and nothing leaks", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { minLength: 2, maxLength: 8 }), { minLength: 2, maxLength: 4 }),
      async (clients) => {
        rmSync(storeFolder(), { recursive: true, force: true });
        writeInStore("a.jsonl", sessionText(conversation(4), { cwd: scratchFolder() }));
        const engine = new ToyEngine();
        const registry = new SessionRegistry();
        const store = new SessionStore({ home: scratchFolder() });
        const app = createApp({ store, engine, registry, token: null });
        const options = {
          baseUrl: "http://localhost",
          fetch: async (url, init) => app.fetch(new Request(url, init)),
        };
        const sessions = [{ id: ID, parent: null }];
        const accepted = [];
        const streams = [];

        const act = async ({ action, session, entry }, tag) => {
          const { id } = sessions[session % sessions.length];
          const { post } = agentClient(id, options);
          if (action === "fork")
            sessions.push({
              id: (await post({ cmd: "fork", entryId: entry < 3 ? undefined : idOf(entry) })).newSessionId,
              parent: id,
            });
          if (action === "navigate") await post({ type: "navigate_tree", targetId: idOf(entry) });
          if (action === "abort") await post({ type: "abort" });
          if (action === "evict") registry.get(id)?.destroy();
          if (action === "shutdown") await registry.get(id)?.shutdown();
          if (action === "listen")
            streams.push((await options.fetch(`http://localhost/api/agent/${id}/events`)).text());
          if (!action.endsWith("prompt")) return;
          const { sessionId, leafId } = (await post({ type: "get_state" })).data;
          expect(sessionId).toBe(id);
          await post({ type: "prompt", message: `${action} ${tag}`, expectedLeafId: leafId });
          accepted.push(`${id} ${leafId} ${action} ${tag}`);
        };
        await Promise.all(
          clients.map(async (steps, client) => {
            for (const [number, next] of steps.entries()) {
              for (let turn = 0; turn < next.pause; turn++) await new Promise(setImmediate);
              await act(next, `${client}.${number}`).catch((error) =>
                expect(REFUSALS, error.stack).toContain(error.code),
              );
            }
          }),
        );
        await app.close();
        await Promise.all(streams);

        const listed = store.list().sessions;
        expect(listed.map(({ id, parentSessionId }) => `${id} ${parentSessionId}`).sort()).toEqual(
          sessions.map(({ id, parent }) => `${id} ${parent}`).sort(),
        );
        const found = listed.flatMap(({ id, path, parentPath }) => {
          using session = SessionManager.open(path);
          session.lock();
          expect(session.getDiagnostics()).toEqual([]);
          const inherited = SessionManager.open(parentPath ?? path).tree;
          const own = session
            .getEntries()
            .filter(
              (entry) =>
                entry.type === "message" &&
                /prompt/.test(entryText(entry)) &&
                !(parentPath && inherited.has(entry.id)),
            );
          return own.flatMap((entry) => {
            const parent = session.getEntry(entry.parentId ?? "");
            if (entry.message.role === "assistant") {
              expect(entryText(entry)).toBe(`re:${entryText(parent)}`);
              return [];
            }
            // A new agent's own first entry stands between the cursor and the prompt, unless the cursor was on it.
            const cursors = [
              entry.parentId,
              ...(parent?.type === "thinking_level_change" ? [parent.parentId] : []),
            ];
            return (
              cursors
                .map((cursor) => `${id} ${cursor} ${entryText(entry)}`)
                .find((line) => accepted.includes(line)) ?? `misfiled: ${entryText(entry)}`
            );
          });
        });
        expect(found.sort()).toEqual(accepted.sort());
        expect([registry.wrappers(), engine.closed.length, vi.getTimerCount()]).toEqual([
          [],
          engine.started.length,
          0,
        ]);
      },
    ),
  );
  vi.useRealTimers();
});
