import type { ComparedSide, Comparison, TurnSummary } from "@offshoot/experiments";
import { fit, pad, screenWidth } from "../terminal/layout.ts";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { patchLines } from "./file-plan.ts";
import { count, duration, shortId, spent, titleOf, tokens } from "./words.ts";

const LINES_OF_EACH = 4;
const WHERE = { added: "only in the second", deleted: "only in the first", modified: "differs" };

export function comparisonLines({ base, sides, files, noDiff }: Comparison, withPatches: boolean): string[] {
  const width = Math.floor((screenWidth() - 3) / 2);
  const beside = ([left = [], right = []]: string[][]): string[] =>
    Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
      `${pad(left[row] ?? "", width)} ${style.dim("│")} ${right[row] ?? ""}`.trimEnd(),
    );
  const rule = style.dim(`${"─".repeat(width + 1)}┼${"─".repeat(width + 1)}`);
  const rows = Math.max(...sides.map(({ turns }) => turns.length));
  return [
    base
      ? `They share history up to ${style.yellow(safeLine(base.entryId))}, in turn ${base.turn}. Only what each added since is counted.`
      : "They have no history in common.",
    "",
    ...beside(sides.map((side) => headingOf(side, width))),
    ...Array.from({ length: rows }, (_, row) => [
      rule,
      ...beside(sides.map(({ turns }) => turnLines(turns[row], width))),
    ]).flat(),
    ...(sides.some(({ turnCount }) => turnCount > rows)
      ? [style.dim(`Only the first ${rows} turns of each are shown.`)]
      : []),
    "",
    noDiff
      ? `The files cannot be compared. ${safeLine(noDiff)}`
      : files.length === 0
        ? "Their files are the same."
        : `${count(files.length, "file")}:`,
    ...files.flatMap(({ path, status, patch }) => [
      `  ${safeLine(path)}  ${style.dim(WHERE[status])}`,
      ...patchLines(withPatches ? patch : undefined),
    ]),
    ...(files.length > 0 && !withPatches ? [style.dim("Add --diff to see them line by line.")] : []),
  ];
}

function headingOf(side: ComparedSide, width: number): string[] {
  const id = safeLine(shortId(side.sessionId));
  return [
    `${style.cyan(id)} ${style.bold(fit(titleOf(side), width - id.length - 1))}`,
    fit(side.models.join(", ") || "no model", width),
    fit(
      [count(side.turnCount, "turn"), tokens(side.usage.tokens), spent(side.usage), duration(side.ms)].join(
        " · ",
      ),
      width,
    ),
  ];
}

function turnLines(turn: TurnSummary | undefined, width: number): string[] {
  if (!turn) return [];
  const some = (lines: string[], total = lines.length): string[] => [
    ...lines.slice(0, LINES_OF_EACH).map((line) => fit(line, width)),
    ...(total > LINES_OF_EACH ? [`… ${total - LINES_OF_EACH} more`] : []),
  ];
  const written = (text: string): string[] => safeLines(text).filter((line) => line.trim());
  return [
    ...some(written(`@${turn.number} ${turn.sharesPrompt ? "(goes on) " : ""}${turn.prompt}`)).map(
      style.green,
    ),
    ...some(
      turn.actions.map((action) => `→ ${action}`),
      turn.actionCount,
    ).map(style.dim),
    ...some(written(turn.reply)),
  ];
}
