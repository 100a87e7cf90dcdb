// All that happens to one attempt. Nothing else in a race knows where or how an attempt runs.

import { existsSync } from "node:fs";
import { forkWithFiles, Runtime } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal";
import { subjectOf } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import type { Work } from "@offshoot/workspace";
import { noteCheckEnd, noteCheckStart } from "@offshoot/workspace/internal";
import { noteCheck, runCheck } from "../check.ts";
import { filesOf, type Lab } from "../lab.ts";
import type { Attempt, RaceRecord } from "./record.ts";

const ACTIVITY_CHARACTERS = 200;

export interface AttemptJob {
  lab: Lab;
  race: RaceRecord;
  /** From 1. */
  number: number;
  attempt: Readonly<Attempt>;
  update(change: Partial<Attempt>): void;
  /** Stops all of it. */
  stopping: AbortSignal;
  /** Stops only what costs money. */
  outOfMoney: AbortSignal;
}

/** Never rejects: whatever goes wrong is this attempt's failure alone. */
export async function runAttempt(job: AttemptJob): Promise<void> {
  const { attempt, update, stopping, lab } = job;
  let hold: Work | undefined;
  try {
    const file = attempt.answered && attempt.fork ? attempt.fork.file : await prepare(job);
    const fork = await SessionManager.openAsync(file, lab.store.options);
    const files = filesOf(lab, fork);
    // From here to the end of its check, its folder is not freed.
    hold = files.checkpoints.hold(fork.getCwd());
    await hold.snapshot().catch(() => undefined);
    await files.bringBack({ signal: stopping });
    if (!attempt.answered) await answer(job, file);
    fork.refresh();
    if (attempt.answered) await judge(job, fork);
  } catch (error) {
    const detail = error instanceof OffshootError && error.detail ? ` (${oneLine(error.detail, 500)})` : "";
    update(
      stopping.aborted
        ? { state: "stopped" }
        : { state: "failed", error: error instanceof Error ? error.message + detail : String(error) },
    );
  } finally {
    hold?.release();
    if (attempt.fork) lab.engine?.endProcesses?.(attempt.fork.sessionId);
  }
}

function openParent({ lab: { store }, race: { parent } }: AttemptJob): SessionManager {
  return store.open(existsSync(parent.file) ? parent.file : parent.sessionId);
}

/** Returns the fork's file. */
async function prepare(job: AttemptJob): Promise<string> {
  const { lab, race, attempt, number, update, stopping } = job;
  update({ state: "preparing" });
  const parent = openParent(job);
  parent.branch(race.leafId);
  const differsIn = (field: "agent" | "model"): boolean =>
    race.attempts.some(
      (rival) => rival[field] !== attempt[field] && (field === "agent" || rival.agent === attempt.agent),
    );
  const marks = [
    differsIn("agent") && attempt.agent,
    differsIn("model") && attempt.model.replace(/^.*\//, ""),
  ];
  const { sessionId, file, cwd, notes } = await forkWithFiles(parent, {
    name: `${[`Run ${number}`, ...marks].filter(Boolean).join(", ")}: ${oneLine(race.prompts[attempt.prompt] ?? "", 60)}`,
    snapshot: race.snapshot,
    worktree: { command: race.setup, signal: stopping, trusts: lab.engine?.trusts?.bind(lab.engine) },
    store: lab.store.options,
  });
  update({ fork: { sessionId, file, cwd }, warnings: notes });
  return file;
}

async function answer(job: AttemptJob, file: string): Promise<void> {
  const { lab, race, attempt, update } = job;
  const timeLimit = AbortSignal.timeout(Math.ceil(race.limits.timeoutSeconds * 1000));
  const halt = AbortSignal.any([job.stopping, job.outOfMoney, timeLimit]);
  const runtime = await Runtime.load(file, { engine: lab.engine, store: lab.store.options });
  const abort = (): void => void runtime.abort().catch(() => undefined);
  const start = performance.now();
  const elapsed = (): number => Math.round(performance.now() - start);
  let [hasFinished, lacksCost] = [false, false];

  runtime.on("entry_saved", ({ entry }) => {
    if (entry.type === "message" && entry.message.role === "assistant")
      hasFinished = entry.message.stopReason === "stop" || entry.message.stopReason === "length";
    const { cost, tokens, costUnknown } = runtime.session.tree.usage([entry.id]);
    lacksCost ||= costUnknown === true;
    if (costUnknown) update({ costUnknown });
    if (tokens > 0 || cost > 0)
      update({ cost: attempt.cost + cost, tokens: attempt.tokens + tokens, ms: elapsed() });
  });
  runtime.on("agent", (event) => {
    if (event.type === "warning") update({ warnings: [...attempt.warnings, event.message] });
    if (event.type !== "tool_execution_start") return;
    const subject = subjectOf(event.args)?.text ?? "";
    update({ activity: oneLine(`${event.toolName} ${subject}`, ACTIVITY_CHARACTERS), ms: elapsed() });
  });
  halt.addEventListener("abort", abort);
  try {
    if (halt.aborted) return update({ state: "stopped" });
    const { images, selections } =
      (race.promptId && openParent(job).tree.navigate(race.promptId).draft) || {};
    const { finished } = await runtime.prompt(race.prompts[attempt.prompt] ?? "", {
      driver: attempt.agent,
      model: attempt.model,
      permissions: race.permissions === "allow" ? "allow" : "deny",
      images,
      selections,
    });
    update({ state: "running" });
    const { error, text, refused } = await finished;
    update({ activity: oneLine(text, ACTIVITY_CHARACTERS), refused, ms: elapsed() });
    // A turn that is stopped between a tool and the next request ends with no word of it.
    if (halt.aborted && !hasFinished) return update({ state: timeLimit.aborted ? "timed out" : "stopped" });
    if (error) throw error;
    // An agent that need not give a cost may have given one after all.
    update({ answered: true, costUnknown: lacksCost || undefined });
  } finally {
    halt.removeEventListener("abort", abort);
    await runtime.shutdown();
  }
}

async function judge(
  { lab, race, attempt, update, stopping }: AttemptJob,
  fork: SessionManager,
): Promise<void> {
  const { checkpoints } = filesOf(lab, fork);
  const cwd = fork.getCwd();
  const turn = fork.tree
    .checkpointPairs()
    .find(({ start }) => start.snapshot?.root === checkpoints.worktreeOf(cwd));
  const made = turn?.end?.snapshot ?? (await checkpoints.snapshot(cwd));
  update({ diff: attempt.diff ?? (await checkpoints.diffSize(turn?.start.snapshot ?? race.snapshot, made)) });
  if (race.check === undefined) return update({ state: "done" });
  if (stopping.aborted) return update({ state: "stopped" });

  update({ state: "checking" });
  const work = checkpoints.beginWork(cwd);
  const warn = (error: unknown): void =>
    update({
      warnings: [
        ...attempt.warnings,
        `A merge may bring files that the check made. ${Object(error).message}`,
      ],
    });
  try {
    const start = await work.snapshot().catch(warn);
    if (start) noteCheckStart(start);
    const check = await runCheck(race.check, cwd, race.limits.checkTimeoutSeconds, stopping);
    const end = start && (await work.snapshot().catch(warn));
    if (end) noteCheckEnd(end);
    if (stopping.aborted) return update({ state: "stopped" });
    update({ state: "done", check });
    try {
      using noted = fork;
      const changes = start && end ? await checkpoints.changes(start, end) : [];
      const leftovers = changes.flatMap(({ path, status }) => (status === "added" ? path : []));
      noteCheck(noted, { command: race.check, passed: check.passed, leftovers });
    } catch (error) {
      update({
        warnings: [
          ...attempt.warnings,
          `The check's result was not noted in the run's session. ${Object(error).message}`,
        ],
      });
    }
  } finally {
    work.release();
  }
}
