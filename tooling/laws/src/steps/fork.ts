import { posix } from "node:path";
import { changedPaths, type Files, isAmong, mayBeLeftOut } from "../model/files.ts";
import { headIn, Place } from "../world/place.ts";
import type { World } from "../world/world.ts";

const MOST_WORKTREES = 4;

/** A fork with a worktree, from a point or from the files as they are. */
export async function fork(world: World): Promise<boolean> {
  const { random, store, tally } = world;
  const parent = random.pick([...world.sessions, ...world.sessions.slice(0, 1)]);
  if (!parent || world.places.length > MOST_WORKTREES) return false;
  const point = random.chance(0.5) ? random.pick(parent.points) : undefined;
  const state = point ? parent.place.ledger.at(point.moment) : parent.place.ledger.now;
  const [name, word] = [world.unique("fork"), world.unique("set-up")];
  const setUp = random.chance(0.3) ? [posix.join(state.root, "readme"), "app/.env"] : [];
  const command = setUp
    .map((path, index) => `echo ${word}-${index}x>> ${posix.relative(`/${state.root}`, `/${path}`)}`)
    .join(" && ");
  world.tell(
    `${parent.name} is forked ${point?.name ?? "as it is"} into ${name}${command && `: ${command}`}`,
  );

  const { file, worktree } = await world.withFiles(parent, (_, opened) =>
    world.product.forkWithFiles(opened, { ...point?.at, worktree: { command }, store: store.options }),
  );
  if (!worktree) throw new Error("The fork has no worktree.");
  const checkout = { root: state.root, repository: state.repository, ...headIn(worktree.root) };
  const place = new Place(`${name}'s worktree`, worktree.root, state.root, checkout);
  world.sessions.push({ name, file, place, points: [], origin: { parent, state, merges: [] } });

  const source: Files = new Map([...state.files].filter(([path]) => isAmong(path, [state.root])));
  const differing = changedPaths(source, place.asSetUp).filter(
    (path) => !setUp.includes(path) && !mayBeLeftOut(path, state.files),
  );
  const law = point ? "7 the past stays put" : "6 files do not depend on the folder";
  tally.check(
    point || parent.place.freed ? law : "plain work is done",
    differing.length === 0,
    `The fork has [${differing}] otherwise than they were.`,
  );
  return true;
}
