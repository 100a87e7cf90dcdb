import type { Expectation } from "../model/expectation.ts";
import { allLines, type Fact, isAmong, pathOf } from "../model/files.ts";
import { type Event, statesOf } from "../model/ledger.ts";
import { takingBack } from "../model/taking-back.ts";
import { Random } from "../random.ts";
import type { World } from "../world/world.ts";
import { operate } from "./operate.ts";
import { logOperation } from "./undo.ts";

/** A restore of all the files or of one, or a rewind. */
export async function restore(world: World): Promise<boolean> {
  const { random, tally } = world;
  const session = random.pick(world.workable.filter(({ points }) => points.length > 0));
  const point = session && random.pick([...session.points.slice(0, -1), ...session.points.slice(-4)]);
  if (!session || !point) return false;
  const { ledger } = session.place;
  const isOwn = ({ by }: Event): boolean => by === session.name;
  const own = ledger.events.slice(point.moment).filter(isOwn);
  const [then, now] = [statesOf(own.filter(({ paths }) => paths.size > 0)), ledger.now];
  const wasAll = (isOther: (state: typeof now) => boolean): boolean =>
    then.length > 0 &&
    then.every((state) => state.root === now.root && state.head && now.head && isOther(state));
  // Drawn apart, so that a seed gives the same steps to a release that has neither.
  const variety = new Random(`${point.name} ${ledger.events.length}`);
  const hasRewind = "rewind" in world.product.SessionFiles.prototype;
  const way = hasRewind ? variety.weighted({ restore: 5, rewind: 3, "restore of a path": 2 }) : "restore";
  const inRoot = own.flatMap(({ paths }) => [...paths]).filter((path) => isAmong(path, [now.root]));
  const only = way === "restore of a path" ? variety.pick(inRoot) : undefined;
  const paths = only === undefined ? undefined : [session.place.onDisk(only)];
  const prompts = world.promptsOf(session);
  world.tell(`${session.name} goes back to ${point.name}, by a ${way}${only ? `: ${only}` : ""}`);

  const outcome = await operate(world, {
    session,
    cause: { how: "restore" },
    name: way,
    expect: () => limited(takingBack(ledger.events.slice(point.moment), isOwn), only),
    call: ({ override, ...asking }) =>
      world.withFiles(session, (files) =>
        way === "rewind"
          ? files.rewind(point.at, { ...asking, force: override })
          : files.restore(point.at, { ...asking, paths, force: override }),
      ),
    belongsTo: {
      otherBranch: wasAll(({ branch }) => branch !== now.branch),
      otherRepository: wasAll(({ repository }) => repository !== now.repository),
    },
  });
  const upToPoint = world
    .promptsOf(session, point.at.entryId)
    .slice(0, point.at.position === "before" ? -1 : undefined);
  world.requirePrompts(session, outcome && way === "rewind" ? upToPoint : prompts);
  if (!outcome) return true;

  const { event, result, report } = outcome;
  const [had, has] = [allLines(event.before.files), allLines(event.after.files)];
  for (const line of report.overridden.length > 0 ? [] : writtenByHand(ledger.events.slice(point.moment)))
    if (had.has(line))
      tally.check("5 only one's own", has.has(line), `“${line}” was written by hand, and is gone.`);
  if (own.some(({ before, after }) => before.head !== after.head && after.head === now.head))
    tally.check(
      "3 never silent",
      report.warnings.some((warning) => /HEAD|commit/.test(warning)),
      "The session made a commit, which stays, and nothing says so.",
    );
  if (event.paths.size > 0)
    await logOperation(world, session, event, result, report, way === "rewind" ? prompts : undefined);
  return true;
}

/** Every other file must stay as it is. */
function limited(expected: Expectation, path: string | undefined): Expectation {
  if (path === undefined) return expected;
  const isChosen = (fact: Fact): boolean => isAmong(pathOf(fact), [path]);
  return {
    ...expected,
    wanted: new Map([...expected.wanted].filter(([fact]) => isChosen(fact))),
    optional: new Map([...(expected.optional ?? [])].filter(([fact]) => isChosen(fact))),
    isOpen: (fact) => isChosen(fact) && expected.isOpen(fact),
  };
}

/** Wherever these lines have been moved since, they are not the session's to take. */
function writtenByHand(events: readonly Event[]): string[] {
  return (
    events
      .filter(({ by, how }) => by === "hand" && how === "edit")
      .flatMap(({ before, after }) => [...allLines(after.files).difference(allLines(before.files))])
      // Ignore rules are the only lines that are not unique.
      .filter((line) => /^(line|text)\d/.test(line))
  );
}
