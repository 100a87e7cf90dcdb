import { existsSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { oneLine } from "@offshoot/session-format/internal";
import type { SessionManager } from "@offshoot/session-manager";
import type { SetUp, WorktreeAdvice } from "@offshoot/workspace";
import type { Lab } from "../../lab.ts";
import type { AttemptEvent } from "../runners/events.ts";
import type { Order, Task } from "../runners/orders.ts";
import type { Signals, Start } from "../runners/runner.ts";
import type { Surroundings } from "../runners/surroundings.ts";

export const ACTIVITY_CHARACTERS = 200;

/** One attempt, on the machine that runs it. */
export interface AttemptJob extends Signals {
  lab: Lab;
  start: Start;
  task: Task;
  order: Order;
  emit(event: AttemptEvent): void;
  /** On a worker: its name, and its own Offshoot home, which a sandbox must hide too. */
  worker?: { name: string; home: string };
}

export interface RunningJob extends AttemptJob {
  surroundings: Surroundings;
}

/** Opens a race's parent, with its cursor where the runs start. If its file has moved, its id finds it. */
export function openParent({ store }: Lab, { parent, leafId }: Start): SessionManager {
  const session = store.open(existsSync(parent.file) ? parent.file : parent.sessionId);
  session.branch(leafId);
  return session;
}

/** The task's set-up, whose latest line of output shows on the board. */
export function setUpOf({ task, surroundings, stopping, emit }: RunningJob): SetUp & WorktreeAdvice {
  return {
    // The race says once what its worktrees lack.
    advises: false,
    command: task.setup,
    run: surroundings.run,
    signal: stopping,
    onOutput: (text) => {
      const line = stripVTControlCharacters(text)
        .trim()
        .split(/[\r\n]/)
        .at(-1);
      if (line) emit({ type: "acted", activity: oneLine(line, ACTIVITY_CHARACTERS) });
    },
  };
}
