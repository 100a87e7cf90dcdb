// What an attempt's turn came to: its changes, its check and its score.
import type { Snapshot } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { noteCheckEnd, noteCheckStart } from "@offshoot/workspace/internal";
import { noteCheck, runCheck } from "../../check.ts";
import { filesOf, type Lab } from "../../lab.ts";
import type { Ending } from "../runners/events.ts";
import type { RunningJob } from "./job.ts";
import { scoreOf } from "./score.ts";
import { findTouchedTests } from "./touched-tests.ts";

const FILES_LISTED = 50;
const STOPPED: Ending = { type: "ended", state: "stopped" };

/** A run's files before and after its turn. @param start What its worktree was made from. */
export async function filesAroundTurn(
  lab: Lab,
  fork: SessionManager,
  start: Snapshot,
): Promise<{ before: Snapshot; after: Snapshot }> {
  const { checkpoints } = filesOf(lab, fork);
  const root = checkpoints.worktreeOf(fork.getCwd());
  const turn = fork.tree.checkpointPairs().find((pair) => pair.start.snapshot?.root === root);
  return {
    before: turn?.start.snapshot ?? start,
    after: turn?.end?.snapshot ?? (await checkpoints.snapshot(fork.getCwd())),
  };
}

export async function assess(job: RunningJob, fork: SessionManager): Promise<Ending> {
  const { task, stopping } = job;
  await measure(job, fork);
  if (task.check === undefined && task.score === undefined) return { type: "ended", state: "done" };
  return stopping.aborted ? STOPPED : checkAndScore(job, fork);
}

async function measure({ lab, start, task, emit }: RunningJob, fork: SessionManager): Promise<void> {
  const { checkpoints } = filesOf(lab, fork);
  const { before, after } = await filesAroundTurn(lab, fork, start.snapshot);
  const [diff, files] = await Promise.all([
    checkpoints.diffSize(before, after),
    checkpoints.changes(before, after),
  ]);
  const commands = [task.check, task.score].filter((command) => command !== undefined);
  const touchedTests = await findTouchedTests(checkpoints, { before, after, files }, commands);
  emit({
    type: "measured",
    diff,
    files: files.slice(0, FILES_LISTED),
    touchedTests: touchedTests.slice(0, FILES_LISTED),
  });
}

async function checkAndScore(job: RunningJob, fork: SessionManager): Promise<Ending> {
  const { lab, task, emit, stopping } = job;
  const { checkpoints } = filesOf(lab, fork);
  const cwd = fork.getCwd();
  const warnThat = (consequence: string) => (error: unknown) =>
    emit({ type: "warned", warning: `${consequence} ${Object(error).message}` });
  const warnOfLeftovers = warnThat("A merge may bring files that the check made.");
  const run = (command: string): ReturnType<typeof runCheck> =>
    runCheck(command, cwd, task.checkTimeoutSeconds, stopping, job.surroundings.run);

  emit({ type: "checking" });
  const work = checkpoints.beginWork(cwd);
  try {
    const start = await work.snapshot().catch(warnOfLeftovers);
    if (start) noteCheckStart(start);
    const check = task.check === undefined ? undefined : await run(task.check);
    const score = task.score && check?.passed !== false ? scoreOf(await run(task.score)) : undefined;
    const end = start && (await work.snapshot().catch(warnOfLeftovers));
    if (end) noteCheckEnd(end);
    if (stopping.aborted) return STOPPED;
    try {
      using noted = fork;
      const changes = start && end ? await checkpoints.changes(start, end) : [];
      const leftovers = changes.flatMap(({ path, status }) => (status === "added" ? path : []));
      if (task.check && check) noteCheck(noted, { command: task.check, passed: check.passed, leftovers });
    } catch (error) {
      warnThat("The check's result was not noted in the run's session.")(error);
    }
    return { type: "ended", state: "done", check, score };
  } finally {
    work.release();
  }
}
