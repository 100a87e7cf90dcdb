import type { Commit } from "@offshoot/workspace/internal";
import { countOf } from "./matching/lines.ts";
import type { Evidence, Sighting } from "./tracing/leads.ts";
import { Moments } from "./tracing/moments.ts";
import { traceLines } from "./tracing/trace.ts";
import { neighboursOf, type Verdict, Verdicts, withNeighbours } from "./verdicts.ts";

export interface ExplainedLine extends Verdict {
  path: string;
  /** From 0. */
  place: number;
  text: string;
  commit: Commit | undefined;
}

/** The commit of each line from one place to another, of those that have one. */
type Commits = (first: number, last: number) => Promise<Pick<Map<number, Commit>, "get">>;

/** Says who wrote lines of files. A line has the same answer whichever others are asked about with it. */
export class Explainer {
  readonly #evidence: Evidence;
  readonly #moments: Moments;
  readonly #verdicts: Verdicts;

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    this.#moments = new Moments(evidence);
    this.#verdicts = new Verdicts(evidence.project.repository);
  }

  /** @param asked Places in the file, in order. */
  async explain(sighting: Sighting, asked: readonly number[], commitsOf: Commits): Promise<ExplainedLine[]> {
    if (asked.length === 0) return [];
    const { path, lines } = sighting;
    const neighbours = new Map(asked.map((place) => [place, neighboursOf(lines, place)]));
    const places = [...new Set([...asked, ...[...neighbours.values()].flat()])].sort((a, b) => a - b);
    const [endings, commits] = await Promise.all([
      traceLines(this.#evidence, this.#moments, sighting, places),
      commitsOf(places[0] ?? 0, places.at(-1) ?? 0),
    ]);

    const verdicts = new Map<number, Verdict>();
    for (const place of places) {
      const alike = lines[place] && countOf(lines[place], lines) > 1 ? lines[place] : undefined;
      verdicts.set(place, await this.#verdicts.on(endings.get(place) ?? [], commits.get(place), alike));
    }
    return asked.flatMap((place) => {
      const [line, own] = [lines[place], verdicts.get(place)];
      const around = neighbours.get(place)?.flatMap((other) => verdicts.get(other) ?? []) ?? [];
      if (!line || !own) return [];
      return {
        ...withNeighbours(own, around, !line.key),
        path,
        place,
        text: line.text,
        commit: commits.get(place),
      };
    });
  }
}
