import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Product } from "./product.ts";
import { Random } from "./random.ts";
import { fork } from "./steps/fork.ts";
import { bringBack, gc } from "./steps/free.ts";
import { merge } from "./steps/merge.ts";
import { restore } from "./steps/restore.ts";
import { undo } from "./steps/undo.ts";
import { handEdit, handGit, overlappingTurns, turn } from "./steps/work.ts";
import { Breach, type Tally } from "./tally.ts";
import { createWorld } from "./world/create.ts";
import type { World } from "./world/world.ts";

export const STEPS_IN_HISTORY = 40;

const WEIGHTS = {
  turn: 26,
  "overlapping turns": 4,
  "hand edit": 12,
  "git by hand": 8,
  fork: 8,
  restore: 14,
  merge: 16,
  undo: 8,
  gc: 5,
};
/** Each returns false if the history has nothing yet for it to act on. */
const STEPS: Record<keyof typeof WEIGHTS, (world: World) => Promise<boolean> | boolean> = {
  turn,
  "overlapping turns": overlappingTurns,
  "hand edit": handEdit,
  "git by hand": handGit,
  fork,
  restore,
  merge,
  undo,
  gc,
};

export interface History {
  seed: number;
  /** Which of the seed's histories it is, from 1. */
  number: number;
  steps?: number;
  /** Leave its folder on the disk if it finds a breach. */
  keepsEvidence?: boolean;
}

/** Plays one history, up to its first breach. Returns the account of that. */
export async function play(product: Product, tally: Tally, history: History): Promise<string | undefined> {
  const { seed, number, steps = STEPS_IN_HISTORY, keepsEvidence } = history;
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "offshoot-laws-")));
  const [random, story]: [Random, string[]] = [new Random(`${seed} ${number}`), []];
  let isKept = false;
  try {
    const world = createWorld({ product, random, tally, story }, folder);
    for (let step = 1; step <= steps; step++) await takeStep(world, step);
    for (const session of world.sessions) await bringBack(world, session);
    return undefined;
  } catch (error) {
    const [law, what] =
      error instanceof Breach ? [error.law, error.message] : ["an unexpected error", Object(error).stack];
    tally.breaches.add(law);
    isKept = Boolean(keepsEvidence);
    const replay = `Replay it with --seed ${seed} --history ${number}.${isKept ? ` Its files are in ${folder}.` : ""}`;
    return [...story, `Breach of “${law}”: ${what}`, replay].join("\n");
  } finally {
    if (!isKept) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function takeStep(world: World, number: number): Promise<void> {
  const { random, story, tally } = world;
  for (let isTaken = false; !isTaken; ) {
    const kind = random.weighted(WEIGHTS);
    story.push(`${String(number).padStart(4)}. ${kind}`);
    // One that ends in a breach counts too.
    isTaken = true;
    try {
      isTaken = await STEPS[kind](world);
    } finally {
      if (isTaken) tally.steps.add(kind);
      else story.pop();
    }
  }
  world.requireUnchanged("5 only one's own");
  await requireSamePast(world);
}

/** Every point still has its files, and they are the ones that it first had. */
async function requireSamePast(world: World): Promise<void> {
  for (const session of world.sessions)
    await world.withFiles(session, (files) => {
      for (const point of session.points) {
        const { tree } = files.at(point.at).snapshot;
        const law = "7 the past stays put";
        if (point.tree) world.tally.check(law, tree === point.tree, `The files ${point.name} have changed.`);
        point.tree = tree;
      }
    });
}
