import type { UsageTotals } from "@offshoot/session-format";
import type { Family, Step } from "@offshoot/session-manager";
import { sessionInfo, type WireSessionInfo } from "./session-info.ts";

/** Of a longer run, this many steps are given from each end. */
const STEPS_AT_EACH_END = 15;

/** Steps of one session that follow each other, with no branch or fork leaving before the last. */
export interface Run {
  key: string;
  parentKey: string | null;
  sessionId: string;
  /** Whether it starts a session. One that has added nothing yet has a run with no steps. */
  opensSession: boolean;
  stepCount: number;
  steps: Step[];
  labels: string[];
  compacted: boolean;
}

export interface FamilyMap {
  sessions: WireSessionInfo[];
  /** A run comes after its parent. */
  runs: Run[];
  usage: UsageTotals;
}

export function familyMap({ members, usage }: Family): FamilyMap {
  const runs: Run[] = [];
  const cuts = new Set(members.map(({ parentPath, forkStepId }) => `${parentPath} ${forkStepId}`));
  const ancestors: { runOf: Map<string | null, Run>; origin: Run | undefined }[] = [];

  for (const member of members) {
    const parent = ancestors[member.depth - 1];
    // Cut from what its parent inherited, a fork leaves from where the parent did.
    const origin = parent?.runOf.get(member.forkStepId) ?? parent?.origin;
    const runOf = new Map<string | null, Run>();
    const start = (above: Run | undefined, opensSession: boolean): Run => {
      const place = { key: String(runs.length), parentKey: above?.key ?? null, sessionId: member.id };
      const run: Run = { ...place, opensSession, stepCount: 0, steps: [], labels: [], compacted: false };
      runs.push(run);
      return run;
    };

    const followers = new Map<string | null, number>();
    for (const { parentId } of member.steps) followers.set(parentId, (followers.get(parentId) ?? 0) + 1);
    const goesStraightOn = (id: string | null): boolean =>
      followers.get(id) === 1 && (id === null || !cuts.has(`${member.path} ${id}`));
    const opening = start(origin, true);
    // Forks from before the first prompt need somewhere to leave from.
    const isBare = !parent && members.some((other) => other.depth === 1 && other.forkStepId === null);

    for (const step of member.steps) {
      const above = runOf.get(step.parentId) ?? opening;
      const run =
        goesStraightOn(step.parentId) && !(isBare && above === opening) ? above : start(above, false);
      run.stepCount = run.steps.push(step);
      run.labels.push(...step.labels);
      run.compacted ||= step.compacted;
      runOf.set(step.id, run);
    }
    ancestors[member.depth] = { runOf, origin: origin ?? opening };
  }

  for (const { steps } of runs)
    steps.splice(STEPS_AT_EACH_END, Math.max(0, steps.length - 2 * STEPS_AT_EACH_END));
  const sessions = members.map(({ steps: _steps, forkStepId: _forkStepId, ...session }) =>
    sessionInfo(session),
  );
  return { sessions, runs, usage };
}
