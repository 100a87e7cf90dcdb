// The things that happen in a history.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { forkWithFiles } from "@offshoot/runtime";
import { Random } from "../corpus/random.ts";
import { type Code, type Routine, textOf, Writer } from "./code.ts";
import { addStatements, anyWork, type Edit, editBody } from "./edits.ts";
import { Place, type World } from "./world.ts";

/** @param file The session that is at work in the main folder. */
type Episode = (world: World, file: string) => Promise<void> | void;

/** A merge conflicted, or came out otherwise than the history has it, so the true authors are no longer known. */
class UnknownTruth extends Error {}

export function isUnknownTruth(error: unknown): boolean {
  const { code, stdout } = Object(error);
  return error instanceof UnknownTruth || code === "MERGE_CONFLICT" || /^CONFLICT/m.test(stdout ?? "");
}

const routinesIn = (code: Code): Routine[] => [...code.values()].flatMap(({ routines }) => routines);

/** Work on one function, and perhaps a new one after it. The same seed writes the same lines. */
function workOn(id: string, seed: string): Edit {
  return (code, { author }) => {
    const writer = new Writer(new Random(seed), author);
    for (const { routines } of code.values()) {
      const place = routines.findIndex((routine) => routine.id === id);
      if (!routines[place]) continue;
      (writer.random.chance(0.6) ? addStatements : editBody)(routines[place], writer);
      if (writer.random.chance(0.5)) routines.splice(place + 1, 0, writer.routine());
    }
  };
}

/** Work in the main folder that does not conflict with work on one function elsewhere, though it may be in the same file. */
async function meanwhile(world: World, file: string, id: string): Promise<void> {
  const edit: Edit = (code, writer) =>
    editBody(writer.random.pick(routinesIn(code).filter((each) => each.id !== id)), writer);
  if (world.random.chance(0.5)) await world.turn(file, world.main, (turn) => turn.edit(edit));
  if (world.random.chance(0.5)) world.byHand(world.main, edit);
}

/** The truth after a merge of `workOn`. Throws unless the files agree. */
function noteMerged({ main }: World, from: Place, id: string): void {
  const known = new Set(routinesIn(main.code).map((routine) => routine.id));
  const brought = routinesIn(from.code).filter((routine) => routine.id === id || !known.has(routine.id));
  for (const [path, source] of main.code) {
    source.routines = source.routines.flatMap((routine) =>
      routine.id === id ? structuredClone(brought) : routine,
    );
    if (readFileSync(join(main.root, path), "utf8") !== textOf(source))
      throw new UnknownTruth(`${path} was merged otherwise.`);
  }
}

async function forkOf(world: World, file: string): Promise<{ file: string; id: string; place: Place }> {
  const { store } = world;
  const fork = await forkWithFiles(store.open(file), { worktree: true, store: store.options });
  return { file: fork.file, id: fork.sessionId, place: new Place(fork.cwd, world.main.code) };
}

/** Up to three forks try one task, and write some of the same lines. One is merged, by Offshoot or by git, or none is. */
const race: Episode = async (world, file) => {
  const { random, main } = world;
  world.commit(main);
  const [{ id }, common] = [random.pick(routinesIn(main.code)), random.hex()];
  const forks = [];
  for (let left = random.int(1, 3); left > 0; left--) {
    const fork = await forkOf(world, file);
    for (const seed of random.chance(0.5) ? [common, random.hex()] : [random.hex()])
      await world.turn(fork.file, fork.place, (turn) => turn.edit(workOn(id, seed)));
    if (random.chance(0.2)) world.byHand(fork.place, workOn(id, random.hex()));
    forks.push(fork);
  }
  await meanwhile(world, file, id);
  const winner = random.pick(forks);
  const how = random.pick([
    "offshoot",
    "offshoot",
    "merge --no-edit",
    "merge --squash",
    "cherry-pick --allow-empty",
    "none",
  ]);
  if (how === "none") return;
  if (how === "offshoot") await world.experiments.merge(winner.file, { summary: "Merged." });
  else {
    world.commit(main);
    world.git(main, ...how.split(" "), world.commit(winner.place));
  }
  noteMerged(world, winner.place, id);
};

/** A person writes some lines, and then a fork that never saw them writes the very same, and is abandoned. */
const personFirst: Episode = async (world, file) => {
  const { random, main } = world;
  const fork = await forkOf(world, file);
  const edit = workOn(random.pick(routinesIn(main.code)).id, random.hex());
  world.byHand(main, edit);
  if (random.chance(0.5)) world.commit(main);
  else await world.turn(file, main, () => undefined);
  await world.turn(fork.file, fork.place, (turn) => turn.edit(edit));
};

/** A colleague's commit comes in, by hand or in the middle of a turn. */
const pull: Episode = async (world, file) => {
  const { random, main } = world;
  world.commit(main);
  const theirs = new Place(join(world.folder, `colleague-${random.hex()}`), main.code);
  world.git(main, "worktree", "add", "--detach", theirs.root);
  const { id } = random.pick(routinesIn(main.code));
  world.byHand(theirs, workOn(id, random.hex()));
  const command = `${random.pick(["rebase", "merge --no-edit", "cherry-pick --allow-empty"])} ${world.commit(theirs)}`;
  await meanwhile(world, file, id);
  world.commit(main);
  const bringIn = (): void => {
    world.git(main, ...command.split(" "));
    noteMerged(world, theirs, id);
  };
  if (random.chance(0.4)) return bringIn();
  await world.turn(file, main, (turn) => {
    bringIn();
    turn.ran(`git ${command}`);
    turn.edit(anyWork);
  });
};

const squash: Episode = (world) => {
  const recent = world.git(world.main, "rev-list", "--first-parent", "--max-count=4", "HEAD").split("\n");
  world.git(world.main, "reset", "--soft", recent.at(-1) ?? "HEAD");
  world.commit(world.main);
};

/** A person throws a turn's work away, and does the task by hand. */
const discard: Episode = async (world, file) => {
  const { random, main } = world;
  const [earlier, { id }] = [structuredClone(main.code), random.pick(routinesIn(main.code))];
  await world.turn(file, main, (turn) => turn.edit(workOn(id, random.hex())));
  world.byHand(main, (code) => {
    for (const [path, source] of earlier) code.set(path, source);
  });
  world.byHand(main, workOn(id, random.hex()));
};

const turn: Episode = (world, file) => world.turn(file, world.main, ({ edit }) => edit(anyWork));
const oldImport: Episode = (world) =>
  world.turn(world.newSession(), world.main, ({ edit }) => edit(anyWork), { hasCheckpoints: false });
const byHand: Episode = (world) => world.byHand(world.main, anyWork);
const commit: Episode = (world) => void world.commit(world.main);

const WEIGHTS: [Episode, number][] = [
  [turn, 18],
  [byHand, 8],
  [commit, 4],
  [oldImport, 2],
  [race, 3],
  [pull, 2],
  [squash, 1],
  [personFirst, 1],
  [discard, 1],
];
const DECK = WEIGHTS.flatMap(([episode, weight]) => Array<Episode>(weight).fill(episode));

/** Plays 40 episodes, each kind as often as its weight, in an order that the seed decides. */
export async function play(world: World): Promise<void> {
  const { random } = world;
  let file = world.newSession();
  for (const deck = [...DECK]; deck.length > 0; ) {
    if (random.chance(0.2)) file = world.newSession();
    const [episode] = deck.splice(random.int(0, deck.length - 1), 1);
    await episode?.(world, file);
  }
  world.finish();
}
