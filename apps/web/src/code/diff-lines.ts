import { diffLines } from "diff";

const MAX_EDIT_LENGTH = 1000;

export interface DiffLine {
  sign: "+" | "-" | " " | "gap";
  number?: string;
  text: string;
}

/** pi writes a sign, a padded line number and the line; and three dots for lines left out. */
export function parsePiDiff(diff: string): DiffLine[] {
  return diff.split(/\r?\n/).map((line): DiffLine => {
    const [, sign, number, text = ""] = /^([-+ ]) *(\d+)(?: (.*))?$/s.exec(line) ?? [];
    if (sign === "+" || sign === "-" || sign === " ") return { sign, number, text };
    return /^\s*\.\.\.$/.test(line) ? { sign: "gap", text: "" } : { sign: " ", text: line };
  });
}

export function compareTexts(before: string, after: string): DiffLine[] {
  const changes = diffLines(before, after, { maxEditLength: MAX_EDIT_LENGTH }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  return changes.flatMap(({ value, added, removed }) =>
    value
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)
      .map((text): DiffLine => ({ sign: added ? "+" : removed ? "-" : " ", text })),
  );
}
