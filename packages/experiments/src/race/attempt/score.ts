import { stripVTControlCharacters } from "node:util";
import { oneLine } from "@offshoot/session-format/internal";
import type { CheckResult } from "../../check.ts";
import type { Score } from "../runners/events.ts";

/** Digits that are part of a name, as in `p99` or `v1.2`, are no number. */
const NUMBER = /(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?(?:e[+-]?\d+)?/gi;

/** The one number on the last line of a command's output that has any. */
export function scoreOf({ passed, timedOut, exitCode, output }: CheckResult): Score {
  const none = (problem: string): Score => ({ value: null, problem });
  if (timedOut) return none("The score command timed out.");
  const lines = stripVTControlCharacters(output)
    .trimEnd()
    .split(/[\r\n]/);
  const ended = exitCode === null ? "was ended by a signal" : `exited with ${exitCode}`;
  if (!passed) return none(`The score command ${ended}. ${oneLine(lines.at(-1) ?? "", 200)}`.trim());
  const line = lines.findLast((each) => each.match(NUMBER)) ?? "";
  const [value, ...others] = (line.match(NUMBER) ?? []).map((text) => Number(text.replaceAll(",", "")));
  if (value === undefined || !Number.isFinite(value)) return none("The score command printed no number.");
  if (others.length > 0)
    return none(`The score command must end with a line of one number, and not: ${oneLine(line, 200)}`);
  return { value };
}
