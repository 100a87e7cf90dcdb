// Stands in for an agent that appends to its transcript, while a store follows it.
import { appendFileSync, mkdirSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { followSessions } from "@offshoot/interop";
import { SessionStore, setFollowing } from "@offshoot/session-manager";
import { jsonl } from "@offshoot/test-kit";
import { expect } from "vitest";

export const PATHS = {
  claude: (id = "claude-1") => join(homedir(), ".claude/projects/p", `${id}.jsonl`),
  codex: (id = "t1") => join(homedir(), ".codex/sessions/2026", `rollout-${id}.jsonl`),
};

/** Bookkeeping that makes a file large enough to get bookmarks. */
export const PADDING = { type: "padding", payload: {}, bytes: "x".repeat(300_000) };

/** The file is left looking as if it was written just now, or long ago. */
export function append(path, records, { isLive = false } = {}) {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, Array.isArray(records) ? jsonl(records) : records);
  const time = isLive ? new Date(Date.now() + 500) : new Date(2020, 1);
  utimesSync(path, time, time);
}

export function followingStore(options?) {
  const store = new SessionStore(options);
  setFollowing(store, true);
  return store;
}

export async function follow(store) {
  const result = await followSessions({ store });
  expect(result.failed).toEqual([]);
  return result;
}
