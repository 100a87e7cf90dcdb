import type { FamilyMap, Run } from "@offshoot/client";
import type { Family, FamilyMember, Step } from "@offshoot/session-manager";
import { sessionInfo } from "../compat/session-info.ts";

/** Of a longer run, this many steps are given from each end. */
const STEPS_AT_EACH_END = 15;
/** The key of the start, before any step. */
const START = "";

/** A step of any member, and the key of the step that it follows. A fork with no steps has one link, without a step. */
interface Link {
  member: FamilyMember;
  step?: Step;
  follows: string;
}

export function familyMap({ members: all, usage }: Family, stepsAtEachEnd = STEPS_AT_EACH_END): FamilyMap {
  // A sub-agent's session is left out, unless it is the family's root or has forks.
  const members = all.filter(
    ({ imported, depth }, index) =>
      !imported?.subagent || depth === 0 || (all[index + 1]?.depth ?? 0) > depth,
  );
  const links = members.flatMap(linksOf);
  const followers = new Map<string, number>();
  for (const { follows } of links) followers.set(follows, (followers.get(follows) ?? 0) + 1);

  const runs: Run[] = [];
  const runAt = new Map<string, Run>();
  const startRun = ({ id: sessionId }: FamilyMember, parent: Run | undefined, opensSession: boolean): Run => {
    const identity = { key: String(runs.length), parentKey: parent?.key ?? null, sessionId };
    const run: Run = { ...identity, opensSession, stepCount: 0, steps: [], labels: [], compacted: false };
    runs.push(run);
    return run;
  };
  if (members[0]) runAt.set(START, startRun(members[0], undefined, true));

  for (const { member, step, follows } of links) {
    const above = runAt.get(follows);
    const leavesAncestor = member.depth > 0 && !step?.parentId;
    const run =
      above && followers.get(follows) === 1 && !leavesAncestor
        ? above
        : startRun(member, above, leavesAncestor);
    if (!step) continue;
    run.stepCount = run.steps.push(step);
    run.labels.push(...step.labels);
    run.compacted ||= step.compacted;
    runAt.set(stepKey(member.path, step.id), run);
  }

  for (const { steps } of runs) steps.splice(stepsAtEachEnd, Math.max(0, steps.length - 2 * stepsAtEachEnd));
  const sessions = members.map(({ steps: _steps, forkStepId: _forkStepId, origins: _origins, ...session }) =>
    sessionInfo(session),
  );
  return { sessions, runs, usage };
}

function linksOf(member: FamilyMember): Link[] {
  const { path, steps, origins, forkPoint, depth } = member;
  const inherited = (entryId: string | undefined): string => {
    const origin = origins.find((each) => each.entryId === entryId);
    return origin ? stepKey(origin.path, origin.stepId) : START;
  };
  const followedBy = ({ parentId, fromId, kind, turn }: Step): string => {
    if (parentId !== null) return stepKey(path, parentId);
    const replacesFirstPrompt = kind === "prompt" && turn === 1 && forkPoint?.turn !== 0;
    return inherited(fromId ?? (replacesFirstPrompt ? undefined : forkPoint?.entryId));
  };
  if (steps.length === 0 && depth > 0) return [{ member, follows: inherited(forkPoint?.entryId) }];
  return steps.map((step) => ({ member, step, follows: followedBy(step) }));
}

function stepKey(path: string, stepId: string): string {
  return `${path} ${stepId}`;
}
