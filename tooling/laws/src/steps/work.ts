// Turns and work by hand. They change the files, and the product only watches.
import type { AppendCustom } from "@offshoot/runtime";
import { assistant } from "@offshoot/test-kit/builders";
import type { Cause } from "../model/ledger.ts";
import { edit } from "../world/edits.ts";
import { gitCommand } from "../world/git-commands.ts";
import type { Place } from "../world/place.ts";
import type { Session, World } from "../world/world.ts";
import { bringBack } from "./free.ts";

const BY_HAND: Cause = { by: "hand", how: "edit" };

interface Turn {
  cause: Cause;
  end(): Promise<void>;
}

export async function turn(world: World): Promise<boolean> {
  // The newest more often, so that forks have work to merge.
  const session = world.random.pick([...world.workable, ...world.workable.slice(-2)]);
  if (!session) return false;
  const { cause, end } = await beginTurn(world, session);
  for (let left = 1 + world.random.below(3); left > 0; left--)
    (world.random.chance(0.2) ? gitCommand : edit)(world, session.place, cause);
  await end();
  return true;
}

/** Two sessions in one folder. The second begins during the first, and either may end first. */
export async function overlappingTurns(world: World): Promise<boolean> {
  const session = world.random.pick(world.workable);
  if (!session) return false;
  const { place } = session;
  const first = await beginTurn(world, session);
  edit(world, place, first.cause);
  const neighbour = world.sessions.find((each) => each.place === place && each !== session);
  const second = await beginTurn(world, neighbour ?? world.addSession(place));
  const [early, late] = world.random.chance(0.5) ? [first, second] : [second, first];
  for (const { cause } of [early, late]) edit(world, place, { ...cause, isShared: true });
  await early.end();
  edit(world, place, late.cause);
  await late.end();
  return true;
}

export const handEdit = (world: World): boolean => byHand(world, edit);
export const handGit = (world: World): boolean => byHand(world, gitCommand);

function byHand(world: World, act: (world: World, place: Place, cause: Cause) => void): boolean {
  act(world, world.random.pick([world.project, ...world.places.filter(({ freed }) => !freed)]), BY_HAND);
  return true;
}

async function beginTurn(world: World, session: Session): Promise<Turn> {
  await bringBack(world, session);
  const { store, product, tally } = world;
  const { name, file, place, points } = session;
  const opened = store.open(file);
  const warnings: string[] = [];
  const recorder = new product.CheckpointRecorder({
    cwd: opened.getCwd(),
    sessionFile: file,
    store: store.options,
    warn: (message) => warnings.push(message),
  });
  const append: AppendCustom = ({ customType, data }) => void opened.appendCustomEntry(customType, data);
  const label = world.unique("turn");
  world.tell(`${name} begins ${label}`);
  await recorder.start(append);
  const entryId = opened.appendMessage({ role: "user", content: label });
  const addPoint = (position: "before" | "after"): number => {
    const moment = place.ledger.events.length;
    points.push({ name: `${position} ${label}`, at: { entryId, position }, moment });
    return moment;
  };
  return {
    cause: { by: name, how: "edit", turnStart: addPoint("before") },
    async end() {
      opened.appendMessage(assistant("Done.").message as Parameters<typeof opened.appendMessage>[0]);
      await recorder.end(append);
      opened.close();
      addPoint("after");
      world.tell(`${name} ends ${label}`);
      tally.check("plain work is done", warnings.length === 0, warnings.join(" "));
    },
  };
}
