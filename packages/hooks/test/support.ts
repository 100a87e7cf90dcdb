import { homedir } from "node:os";
import { join } from "node:path";
import { readJournal } from "@offshoot/hooks";
import { CheckpointStore } from "@offshoot/workspace";
import { vi } from "vitest";

export const inHome = (...names: string[]) => join(homedir(), ...names);
export const checkpoints = () => new CheckpointStore({ home: inHome(".offshoot") });

export const stretchesOf = (agent, sessionId) =>
  [...readJournal({ home: inHome(".offshoot"), agent, sessionId }).turns.values()].flat();

/** For each stretch of a session, the files that changed in it, or "unfinished". */
export function changesOf(agent, sessionId) {
  return Promise.all(
    stretchesOf(agent, sessionId).map(async ({ start, end }) =>
      end
        ? (await checkpoints().changes(start.data.snapshot, end.data.snapshot)).map(({ path }) => path)
        : "unfinished",
    ),
  );
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 25 });
export const untilFree = (cwd) => until(async () => !(await checkpoints().isBusy(cwd)));
