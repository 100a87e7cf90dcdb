import { statSync } from "node:fs";
import { sumUsage, type UsageTotals } from "@offshoot/session-format";
import { NO_ROW, requireRow } from "@offshoot/session-format/internal";
import { bestEffort } from "../disk/io-errors.ts";
import { settledStampOf } from "../disk/stamp.ts";
import { SessionFile } from "../file/session-file.ts";
import { loadCursor, readSavedCursor } from "../saved-cursor.ts";
import { inheritedRows } from "./lineage.ts";
import { type ListedSession, nestForks } from "./listing.ts";
import type { SessionInfo } from "./session-info.ts";
import { findSteps, type Step } from "./steps.ts";
import { cacheSteps, type KnownSteps, loadSteps } from "./steps-cache.ts";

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
  const family = nested.slice(0, nextRoot < 0 ? undefined : nextRoot);
  const known = stepsOfFamily(family, home);
  const members = family.map((member): FamilyMember => {
    const cut = known
      .get(member.parentPath ?? "")
      ?.cuts.find(([entryId]) => entryId === member.forkPoint?.entryId);
    return { ...member, steps: known.get(member.path)?.steps ?? [], forkStepId: cut?.[1] ?? null };
  });
  const spent = members.flatMap(({ depth, usage }) =>
    depth === 0 ? [usage.inherited, usage.own] : [usage.own],
  );
  return { members, usage: sumUsage(spent) };
}

/** Reads only the members that have changed, or have a fork from a new place. */
function stepsOfFamily(family: readonly ListedSession[], home: string): Map<string, KnownSteps> {
  const rootPath = family[0]?.path ?? "";
  const cached = loadSteps(home, rootPath);
  const cutsIn = new Map<string | null, Set<string>>();
  for (const { parentPath, forkPoint } of family)
    if (forkPoint)
      cutsIn.set(parentPath, (cutsIn.get(parentPath) ?? new Set<string>()).add(forkPoint.entryId));

  // Members come depth first, so one file for each depth is all that is ever wanted again.
  const opened: SessionFile[] = [];
  const open = (path: string, depth: number): SessionFile => {
    const file = opened[depth]?.path === path ? opened[depth] : new SessionFile(path, home);
    opened[depth] = file;
    return file;
  };

  const known = new Map<string, KnownSteps>();
  for (const { id, path, depth, parentPath, forkPoint, usage } of family) {
    const cutIds = [...(cutsIn.get(path) ?? [])];
    const stamp = bestEffort(() => settledStampOf(statSync(path)));
    const state = JSON.stringify([
      stamp,
      parentPath,
      forkPoint,
      usage.inherited,
      readSavedCursor(home, id),
      cutIds,
    ]);
    const before = cached.get(path);
    if (stamp && before?.state === state) {
      known.set(path, before);
      continue;
    }
    const file = open(path, depth);
    const { table } = file;
    const parent = depth > 0 && parentPath !== null ? open(parentPath, depth - 1) : undefined;
    const { steps, stepOf } = findSteps(
      file,
      parent ? inheritedRows(file.index, parent.index) : [],
      requireRow(table, loadCursor(file)),
      parent && forkPoint ? table.find(forkPoint.entryId) : NO_ROW,
    );
    known.set(path, {
      state,
      steps,
      cuts: cutIds.map((entryId) => [entryId, stepOf(table.find(entryId))?.id ?? null]),
    });
  }
  if (opened.length > 0) cacheSteps(home, rootPath, known);
  return known;
}
