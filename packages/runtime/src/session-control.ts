// How an agent's extensions move the cursor, fork, and go to another session.
import { OffshootError } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import type { Agent, SessionControl, SessionStart } from "./engine.ts";
import { forkLive } from "./fork-lifecycle.ts";
import { LiveSession, type Surroundings } from "./live-session.ts";
import { moveCursor } from "./moves.ts";
import { requireContinuable } from "./working-folder.ts";

/** What this needs of a runtime. */
export interface ControlHost {
  surroundings: Surroundings;
  live(): LiveSession;
  become(session: LiveSession): void;
  /** Runs `call` in its turn, or at once from inside another call. Throws if the session is busy. */
  whenIdle<Result>(action: string, call: () => Promise<Result>): Promise<Result>;
  agentForWriting(action: string): Promise<Agent>;
  /** The runtime that goes on in a session, if it is not this one. */
  handOver?(session: SessionManager): Promise<ControlHost>;
}

export function sessionControl(host: ControlHost): SessionControl {
  const { listeners, store } = host.surroundings;
  const switching = (find: (live: LiveSession) => Promise<Destination | undefined>) =>
    host.whenIdle("change the session", async () => {
      const destination = await find(host.live());
      return destination && goTo(host, destination);
    });

  return {
    navigate: (targetId, options = {}) =>
      host.whenIdle("move to another branch", async () => {
        const summariser = (): Promise<Agent> => host.agentForWriting("summarise");
        const { cancelled } = await moveCursor(host.live(), listeners, targetId, options, summariser);
        if (!cancelled) host.live().saveCursor();
        return { cancelled };
      }),

    fork: (entryId, position) =>
      switching(async (parent) => {
        const { surroundings, become } = host;
        const signal = new AbortController().signal;
        const fork = await forkLive(
          { parent, surroundings, store, signal, become, activity: () => "idle", stays: true },
          { entryId, position },
        );
        if (fork.cancelled) return undefined;
        return { session: SessionManager.open(fork.sessionFile, store), reason: "fork" };
      }),

    create: (parentFile) =>
      switching(async ({ agent, manager }) => {
        if ((await agent?.allowsSwitch?.("new")) === false) return undefined;
        const session = newSession(manager, parentFile, store);
        // The extension may carry the conversation over, so it must not fall to the default provider.
        const state = agent?.state();
        if (state?.model) {
          session.appendModelChange(state.model.provider, state.model.modelId);
          session.appendThinkingLevelChange(state.thinkingLevel);
          session.close();
        }
        return { session, reason: "new" };
      }),

    open: (file) =>
      switching(async ({ agent }) => {
        if ((await agent?.allowsSwitch?.("resume", file)) === false) return undefined;
        return { session: await SessionManager.openAsync(file, store), reason: "resume" };
      }),
  };
}

interface Destination {
  session: SessionManager;
  reason: Exclude<SessionStart["reason"], "startup">;
}

/** A session with a parent is that parent's fork from before its first entry. */
function newSession(
  current: SessionManager,
  parentFile: string | undefined,
  store: Surroundings["store"],
): SessionManager {
  const cwd = current.getCwd();
  if (!current.isPersisted()) return SessionManager.inMemory(cwd);
  if (parentFile === undefined) return SessionManager.create(cwd, store);
  const parent = SessionManager.open(parentFile, store);
  parent.resetLeaf();
  return SessionManager.open(parent.fork({ cwd }).file, store);
}

/** Leaves the current session, and returns the agent of the next. */
async function goTo(host: ControlHost, { session, reason }: Destination): Promise<Agent> {
  // Checked first, so that a refusal leaves the extension where it was.
  requireContinuable(session);
  const left = host.live();
  const start = { reason, previousSessionFile: left.manager.getSessionFile() };
  const next = (await host.handOver?.(session)) ?? host;
  return next.whenIdle("go to that session", async () => {
    if (left !== host.live()) throw new OffshootError("SESSION_CLOSED", "The session has already changed.");
    await left.leave({ reason, targetSessionFile: session.getSessionFile() });
    const sessionId = session.getSessionId();
    if (next.live().id === sessionId) await next.live().restart(start);
    else next.become(new LiveSession(sessionId, () => session, next.surroundings, start));
    await host.surroundings.listeners.tell("session_switched", { sessionId });
    await next.surroundings.listeners.tell("session_start", start);
    return next.live().startAgent();
  });
}
