import { diffLines } from "diff";

const MAX_EDIT_LENGTH = 1000;

export interface DiffLine {
  /** A `gap` stands for lines left out, and a `file` line says what is done to which file. */
  sign: "+" | "-" | " " | "gap" | "file";
  number?: string;
  text: string;
}

export function diffLineText({ sign, text }: DiffLine): string {
  return sign === "gap" || sign === "file" ? `@@ ${text}`.trimEnd() : sign + text;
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
  const changes = diffLines(before, after, { maxEditLength: MAX_EDIT_LENGTH, ignoreNewlineAtEof: true }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  return changes
    .filter(({ value }) => value !== "")
    .flatMap(({ value, added, removed }) =>
      value
        .replace(/\r?\n$/, "")
        .split(/\r?\n/)
        .map((text): DiffLine => ({ sign: added ? "+" : removed ? "-" : " ", text })),
    );
}

/** From its first `@@`. A line has its number in the new file, or if it was removed, in the old. */
export function parseUnifiedDiff(patch: string): DiffLine[] {
  let [before, after] = [0, 0];
  return patch.split("\n").flatMap((line, index): DiffLine | [] => {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    if (hunk) {
      [before, after] = [Number(hunk[1]), Number(hunk[2])];
      return index > 0 ? { sign: "gap", text: "" } : [];
    }
    const [sign, text] = [line[0], line.slice(1).replace(/\r$/, "")];
    if (sign !== "+" && sign !== "-" && sign !== " ") return [];
    const number = String(sign === "-" ? before : after);
    if (sign !== "+") before++;
    if (sign !== "-") after++;
    return { sign, number, text };
  });
}
