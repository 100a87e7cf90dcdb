// An agent that speaks the Agent Client Protocol may be an adapter around Claude Code or Codex. Those then keep its
// session too, under the same id, and that file must not be imported as a second session.
import { rmSync } from "node:fs";
import { bestEffort, look, tryLock } from "@offshoot/disk";
import {
  drivenPath,
  JOURNAL_AGENTS,
  nativeIdOf,
  readDriven,
  writeDriven,
} from "@offshoot/session-files/internal";
import { findForeignStores } from "../import/sources.ts";
import { isAnythingSaidAfter } from "./copies.ts";

/**
 * Records a session as a driver's copy for both agents, since neither has a file yet that would tell whose it is.
 * Call the result once the agent has ended. It keeps a record only where there is such a file.
 */
export function claimAdapted(home: string, nativeId: string, sessionId: string): () => void {
  const agents = nativeId && nativeIdOf(nativeId) === nativeId ? JOURNAL_AGENTS : [];
  const claims = agents.flatMap((agent) => {
    const key = { home, agent, nativeId };
    const unlock = bestEffort(() => tryLock(drivenPath(key, "lock")));
    if (unlock) bestEffort(() => writeDriven(key, { sessionId, file: "" }));
    return unlock ? { key, unlock } : [];
  });
  return () => {
    const stores = claims.length > 0 ? findForeignStores() : [];
    for (const { key, unlock } of claims.splice(0)) {
      const store = stores.find(
        ({ format }) => format === (key.agent === "claude" ? "claude-code" : key.agent),
      );
      const file = store?.files.find((path) => nativeIdOf(path) === nativeId);
      if (file) bestEffort(() => writeDriven(key, { sessionId, file, size: look(file)?.size }));
      else rmSync(drivenPath(key, "json"), { force: true });
      unlock();
      bestEffort(() => rmSync(drivenPath(key, "lock")));
    }
  };
}

/** Whether the user has gone on with such a session in Claude Code or Codex, so that it holds more than its branch. */
export function wasContinuedByHand(home: string, nativeId: string): boolean {
  return JOURNAL_AGENTS.some((agent) => {
    const { file, size } = readDriven({ home, agent, nativeId }) ?? {};
    return file && size !== undefined && bestEffort(() => isAnythingSaidAfter(file, size));
  });
}
