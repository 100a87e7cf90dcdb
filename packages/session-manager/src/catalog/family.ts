import { sumUsage, type UsageTotals } from "@offshoot/session-format";
import { FamilySteps } from "./family-steps.ts";
import { type ListedSession, nestForks } from "./listing.ts";
import type { SessionInfo } from "./session-info.ts";
import type { Step } from "./steps.ts";

export interface FamilyMember extends ListedSession {
  /** What this session added. The root has all of its history here. */
  steps: Step[];
  /** The parent's step that it was cut from. Null if the cut lies before all of the parent's steps. */
  forkStepId: string | null;
  /** For its fork point and each `fromId` of its steps: the step that holds it, in the ancestor that added it. */
  origins: { entryId: string; path: string; stepId: string }[];
}

export interface Family {
  /** The root first, then depth first. */
  members: FamilyMember[];
  /** Shared history counts once. */
  usage: UsageTotals;
}

export function familyOf(session: SessionInfo, all: readonly SessionInfo[], home: string): Family {
  const nested = nestForks([session, ...all.filter((other) => other !== session)]);
  const nextRoot = nested.findIndex((member, position) => position > 0 && member.depth === 0);
  const family = nested.slice(0, nextRoot < 0 ? undefined : nextRoot);
  const familySteps = new FamilySteps(family, home);

  const members = family.map((member): FamilyMember => {
    const steps = familySteps.of(member);
    const cut = member.forkPoint?.entryId;
    const inherited = new Set([cut, ...steps.map(({ fromId }) => fromId)]);
    const origins = [...inherited].flatMap(
      (entryId) => (entryId && familySteps.originOf(member, entryId)) || [],
    );
    const inParent = origins.find(({ entryId, path }) => entryId === cut && path === member.parentPath);
    return { ...member, steps, forkStepId: inParent?.stepId ?? null, origins };
  });
  familySteps.save();
  const spent = members.flatMap(({ depth, usage }) =>
    depth === 0 ? [usage.inherited, usage.own] : [usage.own],
  );
  return { members, usage: sumUsage(spent) };
}
