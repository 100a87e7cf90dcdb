import { allLines } from "../model/files.ts";
import { type Event, statesOf } from "../model/ledger.ts";
import { takingBack } from "../model/taking-back.ts";
import type { World } from "../world/world.ts";
import { operate } from "./operate.ts";
import { logOperation } from "./undo.ts";

export async function restore(world: World): Promise<boolean> {
  const { random, tally } = world;
  const session = random.pick(world.workable.filter(({ points }) => points.length > 0));
  const point = session && random.pick([...session.points.slice(0, -1), ...session.points.slice(-4)]);
  if (!session || !point) return false;
  world.tell(`${session.name} goes back to ${point.name}`);
  const { ledger } = session.place;
  const isOwn = ({ by }: Event): boolean => by === session.name;
  const own = ledger.events.slice(point.moment).filter(isOwn);
  const [then, now] = [statesOf(own.filter(({ paths }) => paths.size > 0)), ledger.now];
  const wasAll = (isOther: (state: typeof now) => boolean): boolean =>
    then.length > 0 &&
    then.every((state) => state.root === now.root && state.head && now.head && isOther(state));

  const outcome = await operate(world, {
    session,
    cause: { how: "restore" },
    expect: () => takingBack(ledger.events.slice(point.moment), isOwn),
    call: ({ override, ...asking }) =>
      world.withFiles(session, (files) => files.restore(point.at, { ...asking, force: override })),
    belongsTo: {
      otherBranch: wasAll(({ branch }) => branch !== now.branch),
      otherRepository: wasAll(({ repository }) => repository !== now.repository),
    },
  });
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
  if (event.paths.size > 0) await logOperation(world, session, event, result, report);
  return true;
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
