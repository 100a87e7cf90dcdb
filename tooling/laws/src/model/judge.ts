import type { Tally } from "../tally.ts";
import type { Expectation } from "./expectation.ts";
import { allLines, factsOf, isAmong, isMode, lineOf, pathOf } from "./files.ts";
import type { Event } from "./ledger.ts";

/** What an operation told the user, with paths as the model has them. */
export interface Report {
  changed: string[];
  kept: string[];
  warnings: string[];
  /** The conflicts that the user agreed to, by force or by asking for markers. */
  overridden: string[];
}

export function isNamed(path: string, { kept, warnings, overridden }: Report, { after }: Event): boolean {
  const fromRoot = after.root ? path.slice(after.root.length + 1) : path;
  const mentions = (warning: string): boolean =>
    warning.split(/,? |\.$/).includes(fromRoot) ||
    /, and \d+ more/.test(warning) ||
    (warning.includes("root has moved") && !isAmong(path, ["app"]));
  return isAmong(path, [...kept, ...overridden]) || warnings.some(mentions);
}

/** Holds what an operation did to a folder against what the model expects of it. */
export function judge(tally: Tally, expected: Expectation, event: Event, report: Report): void {
  const { before, after, paths, facts } = event;
  const [held, holds] = [factsOf(before.files), factsOf(after.files)];
  tally.check(
    "3 never silent",
    [...paths].join() === report.changed.toSorted().join(),
    `It changed [${[...paths]}], and said that it changed [${report.changed}].`,
  );
  // An undo works from the root that its operation had.
  for (const path of event.how === "undo" ? [] : paths)
    tally.check("4 one project", isAmong(path, [before.root]), `${path} is outside the project's root.`);
  const allowed = new Map([...expected.wanted, ...(expected.optional ?? [])]);
  for (const fact of facts)
    tally.check(
      "5 only one's own",
      allowed.get(fact) === holds.has(fact) ||
        expected.isOpen(fact) ||
        // A file that is kept may have had only part of the work taken back, or brought over.
        ((allowed.has(fact) || expected.passing?.has(fact) === true) &&
          isNamed(pathOf(fact), report, event)) ||
        report.overridden.includes(pathOf(fact)),
      `“${fact}” was ${holds.has(fact) ? "added" : "removed"}, and that is not the session's work.`,
    );

  const [had, has] = [allLines(before.files), allLines(after.files)];
  for (const [fact, isWanted] of expected.wanted) {
    if (held.has(fact) === isWanted) continue;
    const [path, isDone] = [pathOf(fact), holds.has(fact) === isWanted];
    const undone = `“${fact}” was not ${isWanted ? "added" : "removed"}`;
    if (
      event.how === "restore" &&
      isWanted &&
      expected.isUnseen(path) &&
      had.has(lineOf(fact)) &&
      !expected.merged?.has(lineOf(fact)) &&
      !path.endsWith(".gitignore")
    )
      tally.check(
        "2 never take the last copy",
        has.has(lineOf(fact)),
        `“${fact}” had been moved, and is now under neither name.`,
      );
    // Of a file that is left out, only the contents are watched.
    if (isMode(fact) && expected.isUnseen(path)) continue;
    tally.check("3 never silent", isDone || isNamed(path, report, event), `${undone}, and nothing says so.`);
    if (!expected.isDoubtful(path) && !expected.isContested(path))
      tally.check("plain work is done", isDone, `${undone}, though nothing casts doubt on it.`);
  }
}

/** A conflict needs two sides. */
export function judgeConflicts(tally: Tally, expected: Expectation, conflicts: readonly string[]): void {
  for (const path of conflicts)
    tally.check(
      "plain work is done",
      expected.isContested(path) || expected.isDoubtful(path),
      `${path} is said to conflict, though nobody else has changed it.`,
    );
}
