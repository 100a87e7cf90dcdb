import { sumUsage, type UsageTotals } from "@offshoot/session-format";
import { NO_ROW, requireRow } from "@offshoot/session-format/internal";
import { SessionFile } from "../file/session-file.ts";
import { loadCursor } from "../saved-cursor.ts";
import { inheritedRows } from "./lineage.ts";
import { type ListedSession, nestForks } from "./listing.ts";
import type { SessionInfo } from "./session-info.ts";
import { findSteps, type Step, type Steps } from "./steps.ts";

export interface FamilyMember extends ListedSession {
  /** What this session added. The root has all of its history here. */
  steps: Step[];
  /** The parent's step that it was cut from. Null if the cut lies before all of the parent's steps. */
  forkStepId: string | null;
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
  const ancestors: { file: SessionFile; stepOf: Steps["stepOf"] }[] = [];

  const members = nested.slice(0, nextRoot < 0 ? undefined : nextRoot).map((member): FamilyMember => {
    const file = new SessionFile(member.path, home);
    const parent = ancestors[member.depth - 1];
    const isInherited = parent ? inheritedRows(file.index, parent.file.index) : [];
    const forkPoint = parent && member.forkPoint ? file.table.find(member.forkPoint.entryId) : NO_ROW;
    const { steps, stepOf } = findSteps(
      file,
      isInherited,
      requireRow(file.table, loadCursor(file)),
      forkPoint,
    );
    ancestors[member.depth] = { file, stepOf };
    const forkStep = member.forkPoint && parent?.stepOf(parent.file.table.find(member.forkPoint.entryId));
    return { ...member, steps, forkStepId: forkStep?.id ?? null };
  });
  const spent = members.flatMap(({ depth, usage }) =>
    depth === 0 ? [usage.inherited, usage.own] : [usage.own],
  );
  return { members, usage: sumUsage(spent) };
}
