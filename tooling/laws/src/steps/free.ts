import type { Garbage } from "@offshoot/runtime";
import { changedPaths, isAmong, isIgnored, isLarge } from "../model/files.ts";
import type { Place } from "../world/place.ts";
import type { Session, World } from "../world/world.ts";

const FOLDER_LAW = "6 files do not depend on the folder";

/** Frees space, after a preview. */
export async function gc(world: World): Promise<boolean> {
  const { random, store, product, tally } = world;
  const options = { worktrees: random.chance(0.85), force: random.chance(0.4) };
  world.tell(`gc ${JSON.stringify(options)}`);
  const preview = await product.collectGarbage(store, { ...options, dryRun: true });
  world.requireUnchanged("a preview or a refusal changes nothing");
  const reportOn = ({ worktrees }: Garbage, { folder }: Place): Garbage["worktrees"][number] | undefined =>
    worktrees.find(({ path, kept }) => path === folder && !kept);
  const going = world.places.filter((place) => reportOn(preview, place));
  const onlyCopies = new Map(going.map((place) => [place, onlyCopiesIn(place)]));
  // Looking at a merge brings back the parent's folder, so the parent must be one that stays.
  const witness = random.pick(
    world.sessions.filter(
      ({ place, origin }) =>
        origin && going.includes(place) && !going.includes(origin.parent.place) && !origin.parent.place.freed,
    ),
  );
  const before = witness && (await prospectsOf(world, witness));

  const done = await product.collectGarbage(store, options);
  for (const place of world.places.filter(({ freed, exists }) => !freed && !exists)) {
    const shown = reportOn(preview, place);
    const named = (options.force ? (shown?.unsaved ?? []) : []).map((path) =>
      place.pathOf(place.folder, path),
    );
    const lost = onlyCopies.get(place)?.filter((path) => !isAmong(path, named)) ?? [];
    world.tell(`${place.name} is freed, with [${named}]`);
    tally.changedFiles.add(named.length > 0 ? "free, by force" : "free");
    tally.check("1 save before destroying", shown !== undefined, `The preview did not show ${place.name}.`);
    tally.check(
      "1 save before destroying",
      lost.length === 0,
      `[${lost}] went with ${place.name}, for good.`,
    );
    place.freed = { operationId: reportOn(done, place)?.operationId };
  }
  for (const { kept } of done.worktrees) if (kept) tally.refusals.add(`worktree kept: ${kept}`);
  if (witness) {
    const after = await prospectsOf(world, witness);
    tally.check(FOLDER_LAW, before === after, `For ${witness.name} it was\n${before}\nand is now\n${after}`);
  }
  return true;
}

/** Brings back a session's folder if it is freed, as a prompt does, or by undoing that. */
export async function bringBack(world: World, session: Session): Promise<void> {
  const { place } = session;
  const { OperationLog } = world.product;
  if (!place.freed || !OperationLog) return;
  if (world.random.chance(0.3))
    await new OperationLog(world.store).undo(place.freed.operationId, { cwd: world.project.folder });
  else await world.withFiles(session, (files) => files.bringBack());
  world.tally.check(FOLDER_LAW, place.exists, `${place.name} did not come back.`);
  world.requireUnchanged("5 only one's own");
}

/** The files that no checkpoint can have, and that neither the set-up nor git can make again. */
function onlyCopiesIn(place: Place): string[] {
  const { files, root } = place.ledger.now;
  const ask = (...args: string[]): string[] =>
    (place.git(...args)?.split("\n") ?? []).map((path) => place.pathOf(place.onDisk(root), path));
  const leftOut = changedPaths(place.asSetUp, files).filter(
    (path) => files.has(path) && (isLarge(files.get(path)) || isIgnored(path, files)),
  );
  if (leftOut.length === 0) return [];
  const [tracked, edited] = [ask("ls-files"), ask("diff", "--name-only", "HEAD")];
  return leftOut.filter(
    (path) => !tracked.includes(path) || (isLarge(files.get(path)) && edited.includes(path)),
  );
}

/** What merging a fork, and comparing it with its parent, would show. */
async function prospectsOf({ product, store }: World, { file, origin }: Session): Promise<string> {
  using fork = store.open(file);
  using parent = store.open(origin?.parent.file ?? file);
  const experiments = new product.Experiments({ store });
  const { changed, conflicts, kept, planId } = await experiments
    .merge(fork, { dryRun: true })
    .catch((error) => {
      if (error.code !== "OTHER_REPOSITORY") throw error;
      return { changed: [], conflicts: [], kept: [], planId: "refused" };
    });
  const { files, noDiff } = await experiments.compare(parent, fork);
  return JSON.stringify({ changed, conflicts, kept, planId, noDiff, files });
}
