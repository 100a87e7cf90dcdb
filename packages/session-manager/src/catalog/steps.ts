import { isVisible, turnNoteOf } from "@offshoot/session-format";
import { type EntrySource, NO_ROW, readLabels } from "@offshoot/session-format/internal";
import { gistOf } from "../titles.ts";

/** A turn, or the part of one that follows a split or a fork's cut. The unit in which a family is drawn. */
export interface Step {
  /** Its first entry: usually a prompt. */
  id: string;
  /** Its last visible entry. Where no step follows, a fork `at` this takes the whole branch. */
  lastId: string;
  kind: "prompt" | "summary" | "continuation";
  /** The start of the first entry's text, on one line. */
  text: string;
  /** The number of prompts from the root to here: the N of `@N` when `active`. */
  turn: number;
  /** The step before it in this session. Null if what comes before is inherited, or nothing does. */
  parentId: string | null;
  /** For a step with no `parentId`, the inherited entry that it follows, unless that is the fork point. */
  fromId: string | null;
  /** Whether it is on the cursor's branch. */
  active: boolean;
  /** Whether the context was compacted during it. */
  compacted: boolean;
  labels: string[];
  /** For a prompt: the agent that ran its turn, where that was recorded. */
  driver?: string;
}

export interface Steps {
  /** In file order, so a step comes after its parent. */
  steps: Step[];
  /** The step that an entry belongs to. Undefined for inherited history. */
  stepOf(row: number): Step | undefined;
}

/** Groups the entries that a session added itself into steps. Settings and labels never make a split. */
export function findSteps(
  source: EntrySource,
  isInherited: readonly boolean[],
  cursor: number,
  forkPoint: number,
): Steps {
  const { table } = source;
  // For each row, the nearest visible entry at or above it; and for each of those, how many follow it.
  const visible = new Int32Array(table.size);
  const followers = new Int32Array(table.size);
  const turns = new Int32Array(table.size);
  const visibleAbove = (row: number): number => visible[table.parent(row)] ?? NO_ROW;
  for (const row of table.rows()) {
    const above = visibleAbove(row);
    // A note that opens a fork, as of its move to a worktree, is no step of its own.
    const opensFork = table.kind(row) === "customMessage" && !isInherited[row] && isInherited[above] === true;
    visible[row] = isVisible(table.kind(row)) && !opensFork ? row : above;
    turns[row] = (turns[table.parent(row)] ?? 0) + (table.kind(row) === "user" ? 1 : 0);
    if (visible[row] === row && above !== NO_ROW) followers[above] = (followers[above] ?? 0) + 1;
  }

  const active = new Set(table.path(cursor));
  const byRow = new Map<number, Step>();
  const steps: Step[] = [];
  for (const row of table.rows()) {
    if (visible[row] !== row || isInherited[row]) continue;
    const kind = table.kind(row);
    let step = byRow.get(visibleAbove(row));
    if (!step || kind === "user" || followers[visibleAbove(row)] !== 1) {
      step = {
        id: table.id(row),
        lastId: "",
        kind:
          kind === "user"
            ? "prompt"
            : kind === "branchSummary" || kind === "compaction"
              ? "summary"
              : "continuation",
        text: gistOf(source, row),
        turn: turns[row] ?? 0,
        parentId: step?.id ?? null,
        fromId:
          step || visibleAbove(row) === (visible[forkPoint] ?? NO_ROW)
            ? null
            : table.idOrNull(visibleAbove(row)),
        active: active.has(row),
        compacted: false,
        labels: [],
      };
      const { driver } = turnNoteOf(kind === "user" ? source.read([row])[0] : undefined);
      steps.push(driver ? Object.assign(step, { driver }) : step);
    }
    step.lastId = table.id(row);
    step.compacted ||= kind === "compaction";
    byRow.set(row, step);
  }

  const stepOf = (row: number): Step | undefined => byRow.get(visible[row] ?? NO_ROW);
  for (const [targetId, { value }] of readLabels(source))
    if (value) stepOf(table.find(targetId))?.labels.push(value);
  return { steps, stepOf };
}
