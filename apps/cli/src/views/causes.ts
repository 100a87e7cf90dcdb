import type { Bisection, Blame, Cause } from "@offshoot/experiments";
import { fit, pad, screenWidth, widthOf } from "../terminal/layout.ts";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count, shortId } from "./words.ts";

const OUTPUT_LINES = 12;

function nameOf({ kind, turn }: Cause): string {
  return {
    turn: `turn ${turn}`,
    shell: `shell command after turn ${turn}`,
    merge: `merge after turn ${turn}`,
    before: "there before the session",
    between: `changed outside a turn, after turn ${turn}`,
    unknown: `no checkpoints, up to turn ${turn}`,
  }[kind];
}

export function stateName(cause: Cause): string {
  if (cause.kind === "before") return "the start";
  return cause.kind === "turn" ? `the end of turn ${cause.turn}` : `a change after turn ${cause.turn}`;
}

function causeLine(cause: Cause, where = ""): string {
  const lead = [style.bold(nameOf(cause)), where, cause.entryId && style.yellow(safeLine(cause.entryId))]
    .filter(Boolean)
    .join(" ");
  return `${lead} ${fit(cause.text, screenWidth() - widthOf(lead) - 3)}`.trimEnd();
}

export function outputLines(output: string, indent: string): string[] {
  return output.trim()
    ? safeLines(output.trimEnd())
        .slice(-OUTPUT_LINES)
        .map((line) => style.dim(`${indent}│ ${line}`))
    : [];
}

export function bisectionLines({ message, suspects, evidence, checks }: Bisection): string[] {
  const failure = evidence && !evidence.passed ? evidence : undefined;
  return [
    `${message} ${style.dim(`(${count(checks.length, "check")})`)}`,
    ...suspects.map((cause) => `  ${causeLine(cause)}`),
    ...(failure?.timedOut ? ["  The check ran out of time there."] : []),
    ...outputLines(failure?.output ?? "", "  "),
  ];
}

export function blameLines({ blocks }: Blame, ownId: string): string[] {
  const last = blocks.at(-1);
  if (!last) return ["The file is empty."];
  const digits = String(last.startLine + last.lines.length).length;
  return blocks.flatMap((block) => [
    causeLine(
      block,
      block.sessionId === ownId
        ? ""
        : `${block.merged ? "merged from" : "in"} ${style.cyan(safeLine(shortId(block.sessionId)))}`,
    ),
    ...block.lines.map(
      (line, index) =>
        `  ${style.dim(`${pad(String(block.startLine + index), digits)} │`)} ${safeLines(line).join(" ")}`,
    ),
  ]);
}
