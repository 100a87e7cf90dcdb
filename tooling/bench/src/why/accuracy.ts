// `why` on seeded histories in which the author of every line is known.
import { join } from "node:path";
import { SCRATCH } from "../data.ts";
import { type Cells, counted } from "../figures.ts";
import { isUnknownTruth, play } from "./episodes.ts";
import { type Outcome, outcomesOf, scoreOf } from "./score.ts";
import { World } from "./world.ts";

/** The rules were not tuned on these seeds. Whoever studies their mistakes must choose new ones afterwards. */
const SEED = "unseen";
const HISTORIES_PER_ROUND = 4;

const isCode = ({ text }: Outcome): boolean => text.trim() !== "";
const ROWS: Record<string, (outcome: Outcome) => boolean> = {
  "`why FILE`, lines that are not blank": (each) => each.of === "file" && isCode(each),
  "`why FILE`, all lines": (each) => each.of === "file",
  "`why FILE`, not blank, of turns without checkpoints": (each) =>
    each.of === "file" && isCode(each) && each.writtenBy === "turn without checkpoints",
  "`why COMMIT`, lines that are not blank": (each) => each.of === "commit" && isCode(each),
};

export async function* measureWhyAccuracy(rounds: number): AsyncGenerator<Cells> {
  const outcomes: Outcome[] = [];
  const wanted = rounds * HISTORIES_PER_ROUND;
  for (let number = 1, done = 0; done < wanted; number++) {
    console.error(`History ${done + 1} of ${wanted}`);
    const world = new World(join(SCRATCH, String(number)), `${SEED} ${number}`);
    try {
      await play(world);
    } catch (error) {
      if (!isUnknownTruth(error)) throw error;
      console.error(`Seed ${number} is passed over, since one of its merges did not go cleanly.`);
      continue;
    }
    outcomes.push(...(await outcomesOf(world)));
    done++;
  }
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  for (const [title, fits] of Object.entries(ROWS)) {
    const { turnLines, found, unsure, wrong, personLines, personCredited } = scoreOf(outcomes.filter(fits));
    const people = personLines > 0 ? [counted(personLines), percent(personCredited)] : ["", ""];
    yield [title, counted(turnLines), ...[found, unsure, wrong].map(percent), ...people];
  }
}
