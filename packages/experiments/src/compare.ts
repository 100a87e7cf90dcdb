import {
  isVisible,
  OffshootError,
  type Point,
  type SessionTree,
  type Snapshot,
  sumUsage,
  type UsageTotals,
} from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import type { FileChange } from "@offshoot/workspace";
import { leftoversOf } from "./check.ts";
import { filesOf, type Lab } from "./lab.ts";
import { sharedWith, titleOf } from "./lineage.ts";
import { summariseTurns, type TurnSummary, textOf } from "./turns.ts";

const TURNS_LISTED = 500;

export interface Branch {
  session: SessionManager;
  /** By default, the cursor. */
  leafId?: string;
  /** Where its files are taken, if not at `leafId`. */
  point?: Point;
}

/** What one side added after the split. */
export interface ComparedSide {
  sessionId: string;
  title: string;
  leafId: string | null;
  /** The first 500 of `turnCount`. The totals count them all. */
  turns: TurnSummary[];
  turnCount: number;
  models: string[];
  usage: UsageTotals;
  ms: number;
}

export interface Comparison {
  /** The last message that both have. Null if they have none in common. */
  base: { entryId: string; turn: number } | null;
  sides: [ComparedSide, ComparedSide];
  /** From the first side's files to the second's. */
  files: FileChange[];
  /** Why the files could not be compared. Null if they were. */
  noDiff: string | null;
  warnings: string[];
}

export async function compare(lab: Lab, first: Branch, second: Branch): Promise<Comparison> {
  const baseId = lastShared(first, second);
  const sides: Comparison["sides"] = [sideOf(lab, first, baseId), sideOf(lab, second, baseId)];
  const base =
    baseId === null ? null : { entryId: baseId, turn: first.session.tree.turns(baseId).at(-1)?.number ?? 0 };
  const warnings: string[] = [];
  try {
    const [from, to] = [
      await snapshotOf(lab, first, second, warnings),
      await snapshotOf(lab, second, first, warnings),
    ];
    const leftoversIn = async (side: Branch): Promise<Set<string>> =>
      new Set(await leftoversOf(side.session, endOf(side), filesOf(lab, side.session)));
    const [inFirst, inSecond] = await Promise.all([leftoversIn(first), leftoversIn(second)]);
    const files = await filesOf(lab, first.session).checkpoints.changes(from, to, {
      patches: true,
      withoutChecks: true,
    });
    // A file is left out if a check made it on every side that has it.
    const isWork = ({ path, status }: FileChange): boolean =>
      (status !== "added" && !inFirst.has(path)) || (status !== "deleted" && !inSecond.has(path));
    return { base, sides, files: files.filter(isWork), noDiff: null, warnings: [...new Set(warnings)] };
  } catch (error) {
    if (!(error instanceof OffshootError)) throw error;
    return { base, sides, files: [], noDiff: error.message, warnings: [] };
  }
}

function endOf({ session, leafId }: Branch): string | null {
  return leafId ?? session.getLeafId();
}

/** Settings, labels and names may differ in a fork, so only what was said is compared. */
function lastShared(first: Branch, second: Branch): string | null {
  const [mine, theirs] = [first.session.tree, second.session.tree];
  const said = (tree: SessionTree, side: Branch): string[] =>
    tree.path(endOf(side)).filter((id) => isVisible(tree.kindOf(id)));
  const other = said(theirs, second);
  const own = said(mine, first);
  const isShared = sharedWith(first.session, second.session);
  const parted = own.findIndex((id, index) => id !== other[index] || !isShared(id));
  return (
    own.slice(0, parted < 0 ? undefined : parted).findLast((id) => textOf(mine, id) === textOf(theirs, id)) ??
    null
  );
}

function sideOf(lab: Lab, side: Branch, baseId: string | null): ComparedSide {
  const { session } = side;
  const { tree } = session;
  const leafId = endOf(side);
  const path = tree.path(leafId);
  const own = new Set(path.slice(baseId === null ? 0 : path.indexOf(baseId) + 1));
  const turns = summariseTurns(tree, leafId, (id) => own.has(id));
  return {
    sessionId: session.getSessionId(),
    title: titleOf(lab, session),
    leafId,
    turns: turns.slice(0, TURNS_LISTED),
    turnCount: turns.length,
    models: [...new Set(turns.flatMap(({ models }) => models))],
    usage: sumUsage(turns.map(({ usage }) => usage)),
    ms: turns.reduce((sum, { ms }) => sum + ms, 0),
  };
}

/** A worktree is its session's alone, so it counts as it is now. Any other folder counts as the branch left it. */
async function snapshotOf(lab: Lab, side: Branch, other: Branch, warnings: string[]): Promise<Snapshot> {
  const { session, leafId } = side;
  const files = filesOf(lab, session);
  const worktree = files.hasFolder() ? files.checkpoints.worktreeOf(session.getCwd()) : undefined;
  if (leafId === undefined && worktree && worktree !== files.checkpoints.worktreeOf(other.session.getCwd()))
    return files.now();
  try {
    const found = files.at(side.point ?? { entryId: leafId, position: "at" });
    warnings.push(...found.warnings);
    return found.snapshot;
  } catch (cause) {
    if (!(cause instanceof OffshootError)) throw cause;
    const name = titleOf(lab, session) || session.getSessionId();
    throw new OffshootError(cause.code, `“${name}”: ${cause.message}`, { cause });
  }
}
