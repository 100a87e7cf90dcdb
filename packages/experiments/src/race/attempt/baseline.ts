// The check and the score on the starting files, in a worktree like those that the runs will get.
import { join } from "node:path";
import { look } from "@offshoot/disk";
import { ADVICE, setUpAdvice } from "@offshoot/session-format/internal/shared";
import type { SetUp, Worktree } from "@offshoot/workspace";
import { type CheckResult, runCheck } from "../../check.ts";
import { filesOf } from "../../lab.ts";
import type { Ending } from "../runners/events.ts";
import type { Task } from "../runners/orders.ts";
import { openParent, type RunningJob, setUpOf } from "./job.ts";
import { scoreOf } from "./score.ts";

/** How a shell says that it could not start a command. */
const NOT_STARTED = [126, 127];
const NO_SUCH_SCRIPT =
  /Missing script: |ERR_PNPM_NO_SCRIPT|Couldn't find a script named|error Command "\S+" not found|Could not read package\.json|No rule to make target '[^']+'\. +Stop|Error: no test specified/;
/** A name that starts with a dot or a slash is a file of the project's, which a run may be about to write. */
const NO_SUCH_PACKAGE =
  /Cannot find (module|package) ['"][^./'"]|Cannot find module ['"]\S*node_modules|No module named |Bundler::GemNotFound|vendor\/autoload\.php|(command|: \S+:) not found/;
const PACKAGE_FOLDER = /(^|\/)(node_modules|\.?venv|vendor|\.bundle|\.yarn)\/?$/;

/** It fails if a command cannot run. One that runs and fails is what a race is for. */
export function runBaseline(job: RunningJob): Promise<Ending> {
  const { lab, start, task, stopping, surroundings, emit } = job;
  let failedSetUp: CheckResult | undefined;
  const setUp: SetUp = {
    ...setUpOf(job),
    run: async (command, options) => {
      const result = await surroundings.run(command, options);
      if (result.exitCode !== 0) failedSetUp = { ...result, passed: false, ms: 0 };
      return result;
    },
  };

  const tryOut = async (worktree: Worktree): Promise<Ending> => {
    for (const warning of failedSetUp ? [] : worktree.warnings) emit({ type: "warned", warning });
    emit({ type: "checking" });
    const run = async (command: string | undefined): Promise<CheckResult | undefined> =>
      command === undefined || stopping.aborted
        ? undefined
        : runCheck(command, worktree.cwd, task.checkTimeoutSeconds, stopping, surroundings.run);
    const [check, scored] = [await run(task.check), await run(task.score)];
    if (stopping.aborted) return { type: "ended", state: "stopped" };

    for (const [name, result] of [
      ["check", check],
      ["score command", scored],
    ] as const) {
      if (!result || result.passed) continue;
      const reason = failedSetUp ? "the set-up command failed" : whyCannotRun(result, task, worktree);
      if (!reason) continue;
      const error = `The ${name} cannot run on the starting files, since ${reason}. ${nextStep(task)}`;
      return { type: "ended", state: "failed", error, check: failedSetUp ?? result };
    }
    return { type: "ended", state: "done", check, score: scored && scoreOf(scored) };
  };
  const { checkpoints } = filesOf(lab, openParent(lab, start));
  return checkpoints.withScratchWorktree(start.snapshot, task.setup ? setUp : undefined, tryOut, {
    advises: task.setup !== "",
  });
}

function whyCannotRun({ exitCode, output }: CheckResult, task: Task, { root }: Worktree): string | undefined {
  const isNotStarted = NOT_STARTED.includes(exitCode ?? 0);
  if (isNotStarted || NO_SUCH_PACKAGE.test(output)) {
    const absent = task.lacks.filter((path) => PACKAGE_FOLDER.test(path) && !look(join(root, path)));
    if (absent.length > 0) return `a new worktree has no ${absent[0]}`;
    if (task.suggestedSetUp && !task.setup) return "a new worktree does not have the project's packages";
  }
  if (isNotStarted) return "a program that it needs is missing or cannot be started";
  return NO_SUCH_SCRIPT.test(output) ? "the project has no such script" : undefined;
}

function nextStep({ setup, suggestedSetUp }: Task): string {
  const mend =
    suggestedSetUp && !setup
      ? `To install the packages first, ${setUpAdvice(suggestedSetUp)}`
      : "Otherwise mend that, and try again.";
  return `Nothing was spent. If the runs are meant to make it work, ${ADVICE.skipBaseline}. ${mend}`;
}
