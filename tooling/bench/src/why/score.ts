import type { Why } from "@offshoot/experiments";
import { type Code, linesOf } from "./code.ts";
import type { World } from "./world.ts";

/** One line's answer, beside the truth. */
export interface Outcome {
  /** What was asked: a file as it is at the end, or a commit. */
  of: "file" | "commit";
  where: string;
  text: string;
  writtenBy: "turn" | "turn without checkpoints" | "person";
  /** `found`: the right turn is credited. `wrong`: another is, or any is for a person's line. */
  result: "found" | "wrong" | "unsure" | "no turn";
  reason: string;
}

/** Asks about every file, and about the commits that were made by hand and are still in the branch. */
export async function outcomesOf(world: World): Promise<Outcome[]> {
  const { main, experiments, commits } = world;
  const outcomes: Outcome[] = [];
  for (const path of main.code.keys())
    outcomes.push(...compare(world, "file", await experiments.why(path, { cwd: main.root }), main.code));
  for (const id of world.git(main, "rev-list", "--min-parents=1", "HEAD").split("\n")) {
    const code = commits.get(id);
    if (code) outcomes.push(...compare(world, "commit", await experiments.why(id, { cwd: main.root }), code));
  }
  return outcomes;
}

function compare({ unrecorded }: World, of: Outcome["of"], { blocks, turns }: Why, code: Code): Outcome[] {
  return blocks.flatMap(({ path, startLine, lines, turn, confidence, reason }) => {
    const source = code.get(path);
    const truth = source ? linesOf(source).slice(startLine - 1) : [];
    const credited = turn === null ? undefined : turns[turn]?.entryId;
    return lines.map((text, offset): Outcome => {
      const where = `${path}:${startLine + offset}`;
      if (truth[offset]?.text !== text) throw new Error(`${where} is not as the history has it.`);
      const { author } = truth[offset];
      const uncredited = confidence === "unsure" ? "unsure" : "no turn";
      return {
        of,
        where,
        text,
        writtenBy: author === null ? "person" : unrecorded.has(author) ? "turn without checkpoints" : "turn",
        result: credited === undefined ? uncredited : credited === author ? "found" : "wrong",
        reason,
      };
    });
  });
}

export interface Score {
  turnLines: number;
  personLines: number;
  /** Of the turns' lines. */
  found: number;
  unsure: number;
  /** Of the lines that were credited to a turn. */
  wrong: number;
  /** Of the people's lines. */
  personCredited: number;
}

export function scoreOf(outcomes: readonly Outcome[]): Score {
  const share = (all: readonly Outcome[], wanted: Outcome["result"]): number =>
    all.filter(({ result }) => result === wanted).length / (all.length || 1);
  const [turns, people] = [false, true].map((isPerson) =>
    outcomes.filter(({ writtenBy }) => (writtenBy === "person") === isPerson),
  ) as [Outcome[], Outcome[]];
  return {
    turnLines: turns.length,
    personLines: people.length,
    found: share(turns, "found"),
    unsure: share(turns, "unsure"),
    wrong: share(
      outcomes.filter(({ result }) => result === "found" || result === "wrong"),
      "wrong",
    ),
    personCredited: share(people, "wrong"),
  };
}
