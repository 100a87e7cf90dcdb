// All that happens to one attempt, wherever it runs.

import { forkWithFiles } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal";
import { SessionManager } from "@offshoot/session-manager";
import { holdWorktree } from "@offshoot/workspace/internal";
import getPort from "get-port";
import { filesOf } from "../../lab.ts";
import type { Ending } from "../runners/events.ts";
import type { Fork, Turn } from "../runners/orders.ts";
import { sandboxed } from "../runners/sandboxed.ts";
import { unconfined } from "../runners/surroundings.ts";
import { answer } from "./answer.ts";
import { assess } from "./assess.ts";
import { runBaseline } from "./baseline.ts";
import { type AttemptJob, openParent, type RunningJob, setUpOf } from "./job.ts";

/** The ports of the attempts that are running. One still looks free until its run listens on it. */
const givenPorts = new Set<number>();

/** Never rejects: whatever goes wrong is this attempt's failure alone. Its ending is also its last event. */
export async function runAttempt(job: AttemptJob): Promise<Ending> {
  job.emit({ type: "began", worker: job.worker?.name });
  const ending = await inSurroundings(job).catch((error): Ending => endingFor(error, job.stopping));
  job.emit(ending);
  return ending;
}

export function endingFor(error: unknown, stopping?: AbortSignal): Ending {
  if (stopping?.aborted) return { type: "ended", state: "stopped" };
  const detail = error instanceof OffshootError && error.detail ? ` (${oneLine(error.detail, 500)})` : "";
  return {
    type: "ended",
    state: "failed",
    error: error instanceof Error ? error.message + detail : String(error),
  };
}

async function inSurroundings(job: AttemptJob): Promise<Ending> {
  const { lab, task, order, worker, emit } = job;
  const port = await getPort({ exclude: givenPorts, host: "127.0.0.1" });
  givenPorts.add(port);
  try {
    const env = { OFFSHOOT_RUN: String(order.number), OFFSHOOT_PORT: String(port) };
    const surroundings = task.sandbox
      ? await sandboxed(lab, { ...task.sandbox, otherHomes: worker && [worker.home] }, env)
      : unconfined(env);
    const running = { ...job, surroundings };
    try {
      return await (order.turn ? runTurn(running, order.turn) : runBaseline(running));
    } finally {
      for (const warning of await surroundings.close()) emit({ type: "warned", warning });
    }
  } finally {
    givenPorts.delete(port);
  }
}

async function runTurn(job: RunningJob, turn: Turn): Promise<Ending> {
  const { lab, order } = job;
  const { file, sessionId } = order.answeredIn ?? (await makeFork(job, turn));
  const fork = await SessionManager.openAsync(file, lab.store.options);
  const files = filesOf(lab, fork);
  // From here to the end of its check, its folder is not freed.
  const hold = await holdWorktree(lab.store.home, fork.getCwd());
  try {
    await files.bringBack(setUpOf(job));
    const unanswered = order.answeredIn ? undefined : await answer(job, turn, file);
    if (unanswered) return unanswered;
    fork.refresh();
    return await assess(job, fork);
  } finally {
    hold?.release();
    lab.engine?.endProcesses?.(sessionId);
  }
}

async function makeFork(job: RunningJob, { name }: Turn): Promise<Fork> {
  const { lab, start, emit } = job;
  const { sessionId, file, cwd, notes } = await forkWithFiles(openParent(lab, start), {
    name,
    snapshot: start.snapshot,
    worktree: setUpOf(job),
    store: lab.store.options,
  });
  const fork = { sessionId, file, cwd };
  emit({ type: "forked", fork });
  for (const warning of notes) emit({ type: "warned", warning });
  return fork;
}
