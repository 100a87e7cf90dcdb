// From where a line's trails end, to what can be said of it.
import type { Commit, Repository } from "@offshoot/workspace/internal";
import { countOf, type Line, type Version } from "./matching/lines.ts";
import { credits, type Reason, weakest } from "./reasons.ts";
import type { PlacedStep } from "./tracing/history.ts";
import type { TrailEnd } from "./tracing/leads.ts";

/** git keeps whole seconds. */
export const COMMIT_TICK_MS = 1000;
const FURTHEST_NEIGHBOUR = 100;

export interface Verdict {
  reason: Reason;
  /** The turn that is credited, or those that may have written the line. */
  steps: PlacedStep[];
  /** It stands only if a neighbour is the same turn's. */
  needsNeighbour?: boolean;
}

/** Weighs a line's endings against the commit that git blames for it. */
export class Verdicts {
  readonly #repository: Repository | undefined;
  readonly #ancestry = new Map<string, boolean>();

  constructor(repository: Repository | undefined) {
    this.#repository = repository;
  }

  /** @param alike The line, if its file has others like it. */
  async on(
    endings: readonly TrailEnd[],
    commit: Commit | undefined,
    alike: Line | undefined,
  ): Promise<Verdict> {
    const possible: TrailEnd[] = [];
    for (const ending of endings)
      if (!commit || !(await this.#predates(commit, ending))) possible.push(ending);
    if (possible.length > 0) return { ...chooseAmong(possible, commit), needsNeighbour: alike?.isTrivial };
    // Of several lines that are alike, git may have blamed the wrong one.
    return alike
      ? { ...chooseAmong(endings, commit), needsNeighbour: true }
      : { reason: "earlier", steps: [] };
  }

  /** Whether a line was in a commit before the turn that seems to have written it began. */
  async #predates(commit: Commit, { step, reasons }: TrailEnd): Promise<boolean> {
    if (!step || commit.committed + COMMIT_TICK_MS > step.start) return false;
    if (!step.head || weakest(reasons) !== "written") return true;
    // Checkpoints and calls that agree outweigh a clock, unless the turn began from that very commit or a later one.
    const pair = `${commit.id} ${step.head}`;
    const isAncestor =
      this.#ancestry.get(pair) ?? (await this.#repository?.isAncestor(commit.id, step.head)) ?? false;
    this.#ancestry.set(pair, isAncestor);
    return isAncestor;
  }
}

function chooseAmong(all: readonly TrailEnd[], commit: Commit | undefined): Verdict {
  // A line that a turn wrote again is that turn's, unless it was a person's before.
  const afresh = all.filter(({ reasons }) => !reasons.includes("put-back"));
  const again = afresh.flatMap(({ step }) => step ?? []);
  if (again.length > 0 && all.some((ending) => !ending.step && !afresh.includes(ending)))
    return { reason: "put-back", steps: again };
  const endings =
    afresh.length > 0
      ? afresh
      : all.map(({ step, reasons }) => ({ step, reasons: reasons.filter((each) => each !== "put-back") }));

  // A trailer settles which of several turns it was, but is no evidence by itself: a commit may hold anyone's lines.
  const named = endings.filter(({ step }) => step && commit?.sessionIds.includes(step.session.id));
  const isSettled =
    named.length > 0 && endings.every(({ step, reasons }) => step && !reasons.includes("reformatted"));
  const chosen = isSettled ? named : endings;
  const reasons = chosen.flatMap((ending) => ending.reasons);
  const steps = [...new Map(chosen.flatMap(({ step }) => (step ? [[step.identity, step]] : []))).values()];

  const [step, another] = steps;
  if (!step) return { reason: reasons.includes("common") ? "common" : weakest(reasons), steps };
  if (another || chosen.some((ending) => !ending.step)) return { reason: "rivals", steps };
  // A rebase renews the time of committing, so this may be someone's earlier line. A squash looks the same.
  const mayBeEarlier =
    !isSettled && reasons.includes("slight") && commit && commit.authored + COMMIT_TICK_MS <= step.start;
  return { reason: weakest(mayBeEarlier ? [...reasons, "fragment"] : reasons), steps };
}

/**
 * The lines that can vouch for a blank or a repeated one. On each side they are the nearest with substance; and
 * unless it is blank, the nearest that the file has only once, that lies no deeper, and that is both.
 */
export function neighboursOf(lines: Version, place: number): number[] {
  const line = lines[place];
  if (!line || (line.key && countOf(line, lines) === 1)) return [];
  const nearest = (fits: (other: Line) => boolean): number[] =>
    [-1, 1].flatMap((direction) => {
      for (let distance = 1; distance <= FURTHEST_NEIGHBOUR; distance++) {
        const other = lines[place + direction * distance];
        if (!other) break;
        if (!other.isTrivial && fits(other)) return place + direction * distance;
      }
      return [];
    });
  const isSingle = (other: Line): boolean => countOf(other, lines) === 1;
  const isLevel = (other: Line): boolean => other.indent <= line.indent;
  const further = (): number[] =>
    [isSingle, isLevel, (other: Line) => isSingle(other) && isLevel(other)].flatMap(nearest);
  return [...nearest(() => true), ...(line.key ? further() : [])];
}

/** A blank line needs all its neighbours to be the same turn's. */
export function withNeighbours(own: Verdict, neighbours: readonly Verdict[], isBlank: boolean): Verdict {
  if (!credits(own.reason) || !(own.needsNeighbour || isBlank) || neighbours.length === 0) return own;
  const agrees = ({ reason, steps }: Verdict): boolean =>
    credits(reason) && steps[0]?.identity === own.steps[0]?.identity;
  const isVouchedFor = isBlank
    ? neighbours.every(agrees)
    : neighbours.some((each) => agrees(each) && !each.needsNeighbour);
  return isVouchedFor ? own : { reason: "common", steps: isBlank ? [] : own.steps };
}
