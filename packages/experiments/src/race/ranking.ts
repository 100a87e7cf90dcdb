// Which runs are better than which, and why.
import { dollars } from "@offshoot/session-format/internal/shared";
import type { Attempt } from "./attempt-state.ts";
import type { RaceRecord } from "./record.ts";

/** A run that is done. */
export interface Finisher extends Attempt {
  number: number;
}

interface Criterion {
  /** Lower is better. */
  of(run: Finisher): number;
  /** Ends the sentence "It is ahead, as it…". */
  ahead(better: Finisher, worse: Finisher): string;
}

const LAST = Number.MAX_VALUE;

/** What the files, the check and the score say, in order of weight. No judge can overrule these. */
function evidence({ score }: RaceRecord): Criterion[] {
  return [
    { of: (run) => Number(changedNothing(run)), ahead: () => "changed something" },
    { of: ({ check }) => Number(check?.passed === false), ahead: () => "passes the check" },
    {
      of: ({ touchedTests = [] }) => Number(touchedTests.length > 0),
      ahead: () => "left the tests and the check as they were",
    },
    {
      of: (run) => (scoreIn(run) === null ? LAST : (scoreIn(run) ?? 0) * (score?.lowerIsBetter ? 1 : -1)),
      ahead: (better, worse) =>
        scoreIn(worse) === null ? "has a score" : `scores ${scoreIn(better)} against ${scoreIn(worse)}`,
    },
  ];
}

function tieBreakers({ judge }: RaceRecord): Criterion[] {
  const judged = judge?.opinions?.map(({ run }) => run) ?? [];
  return [
    {
      of: ({ number }) => (judged.includes(number) ? judged.indexOf(number) : LAST),
      ahead: (_, worse) =>
        judged.includes(worse.number)
          ? "is better in the judge's opinion"
          : "was among those that were judged",
    },
    { of: ({ costUnknown }) => Number(costUnknown === true), ahead: () => "has a known cost" },
    {
      // Sums of prices differ in their last bits.
      of: ({ cost, costUnknown }) => (costUnknown ? 0 : Math.round(cost * 1e6)),
      ahead: (better, worse) => `costs ${dollars(worse.cost - better.cost)} less`,
    },
    {
      of: linesOf,
      ahead: (better, worse) => `changes fewer lines (${linesOf(better)} against ${linesOf(worse)})`,
    },
    { of: ({ diff }) => diff?.files ?? 0, ahead: () => "changes fewer files" },
  ];
}

export class Ranking {
  /** The best first. */
  readonly runs: Finisher[];
  readonly #record: RaceRecord;
  readonly #criteria: Criterion[];

  constructor(record: RaceRecord) {
    this.#record = record;
    this.#criteria = [...evidence(record), ...tieBreakers(record)];
    this.runs = record.attempts
      .map((attempt, index) => ({ ...attempt, number: index + 1 }))
      .filter(({ state }) => state === "done")
      .sort((a, b) => {
        const deciding = this.#deciding(a, b);
        return deciding ? (deciding.of(a) < deciding.of(b) ? -1 : 1) : 0;
      });
  }

  /** The best run, if it changed something, passes the check and has a score, where the race has those. */
  get winner(): Finisher | undefined {
    return this.runs.find((run) => this.#canWin(run));
  }

  /** The winner, and those that the evidence leaves level with it. */
  get contenders(): Finisher[] {
    const { winner } = this;
    const criteria = evidence(this.#record);
    return this.runs.filter((run) => winner && criteria.every(({ of }) => of(run) === of(winner)));
  }

  /** Why no run wins. */
  get whyNoWinner(): string {
    const changed = this.runs.filter((run) => !changedNothing(run));
    if (this.runs.length === 0) return "No run finished.";
    if (changed.length === 0) return "No run changed any file.";
    if (changed.some(({ check }) => check?.passed !== false)) return "No run has a score.";
    return this.runs.some(({ check }) => check?.passed)
      ? "No run that changed a file passes the check."
      : "No run passes the check.";
  }

  /** Why the run at a place, from 0, stands there. */
  why(place: number): string {
    const [run, rival] = [this.runs[place], this.runs[place === 0 ? 1 : place - 1]];
    if (run && changedNothing(run)) return "It changed nothing.";
    if (!run || !rival) return "The only run that has finished.";
    const [better, worse] = place === 0 ? [run, rival] : [rival, run];
    const reason = this.#deciding(better, worse)?.ahead(better, worse);
    if (!reason) return `Level with run ${rival.number}.`;
    return place === 0
      ? `Ahead of run ${rival.number}: it ${reason}.`
      : `Behind run ${rival.number}, which ${reason}.`;
  }

  #deciding(a: Finisher, b: Finisher): Criterion | undefined {
    return this.#criteria.find(({ of }) => of(a) !== of(b));
  }

  #canWin(run: Finisher): boolean {
    const lacksScore = this.#record.score !== undefined && scoreIn(run) === null;
    return !changedNothing(run) && run.check?.passed !== false && !lacksScore;
  }
}

function changedNothing({ diff }: Attempt): boolean {
  return diff?.files === 0;
}

function scoreIn({ score }: Attempt): number | null {
  return score?.value ?? null;
}

function linesOf({ diff }: Attempt): number {
  return diff ? diff.added + diff.removed : 0;
}
