import { type Expectation, mayBeUnseen } from "./expectation.ts";
import { allLines, type Fact, factsOf, isMode, lineOf, linesOf, pathOf } from "./files.ts";
import { type Event, statesOf } from "./ledger.ts";

/** What a restore or an undo must do. @param events All from the point that it goes back to. */
export function takingBack(events: readonly Event[], isOwn: (event: Event) => boolean): Expectation {
  const own = events.filter(isOwn);
  /** A checkpoint shows a whole turn as one change, so what others did earlier in that turn counts too. */
  const isMixed = (touches: (event: Event) => boolean): boolean => {
    const first = own.find(touches);
    const since = first?.turnStart ?? first?.moment ?? Number.POSITIVE_INFINITY;
    return events.some((event) => event.moment >= since && !isOwn(event) && touches(event));
  };
  const now = events.at(-1)?.after.files;
  const othersLines = new Set(events.flatMap((event) => (isOwn(event) ? [] : [...event.facts].map(lineOf))));
  const holdsMovedEdit = (path: string): boolean =>
    own.some(
      ({ paths, before, after }) =>
        paths.has(path) &&
        isNew(path, before) &&
        own.length > 1 &&
        linesOf(after.files.get(path)).some((line) => othersLines.has(line)),
    );
  const isContested = (path: string): boolean =>
    isMixed(({ paths }) => paths.has(path)) || holdsMovedEdit(path);
  // To commit and then switch is to put the work aside, as a stash does. Whose change that is can be argued.
  const putAside = events.filter(
    ({ how, turnStart, moment }) =>
      how === "switch" &&
      own.some(
        (each) =>
          each.turnStart === turnStart && each.moment < moment && each.before.head !== each.after.head,
      ),
  );
  const states = statesOf(events);
  const isUnseen = (path: string): boolean => mayBeUnseen(path, states);
  const isOpen = (fact: Fact): boolean =>
    isMode(fact)
      ? isContested(pathOf(fact)) || events.some(({ by, facts }) => by === "git" && facts.has(fact))
      : isMixed(({ facts }) => facts.has(fact)) || putAside.some(({ facts }) => facts.has(fact));

  const wanted = new Map<Fact, boolean>();
  for (const { before, facts } of own.toReversed()) {
    const held = factsOf(before.files);
    for (const fact of facts) if (!isOpen(fact)) wanted.set(fact, held.has(fact));
  }
  // A file that is as it was before the work needs nothing, not even an edit that a forced restore took from it.
  const optional = new Map<Fact, boolean>();
  for (const [fact, isWanted] of wanted) {
    const path = pathOf(fact);
    const original = own.find(({ paths }) => paths.has(path))?.before.files.get(path);
    if (isMode(fact) || !isContested(path) || original?.text !== now?.get(path)?.text) continue;
    wanted.delete(fact);
    optional.set(fact, isWanted);
  }

  // After that, any new file may have been made from it.
  const losesUnseenFile = events.some(({ paths, after }) =>
    [...paths].some((path) => !after.files.has(path) && isUnseen(path)),
  );
  // A file with the contents of a left-out one that has since changed may be all that remains of those.
  const unseenLines = new Set(
    events.flatMap(({ paths, before, after }) =>
      [...paths]
        .filter(isUnseen)
        .flatMap((path) => [before, after].flatMap(({ files }) => linesOf(files.get(path)))),
    ),
  );
  const isDoubtful = (path: string): boolean =>
    isUnseen(path) ||
    events.some(
      ({ paths, by, how, isShared, turnStart }) =>
        paths.has(path) && (isShared || ((by === "git" || how === "unstash") && turnStart !== undefined)),
    ) ||
    linesOf(now?.get(path)).some((line) => unseenLines.has(line)) ||
    (losesUnseenFile && own.some(({ paths, before }) => paths.has(path) && isNew(path, before)));
  const merged = new Set(
    events.flatMap(({ how, before, after }) =>
      how === "merge" ? [...allLines(after.files).difference(allLines(before.files))] : [],
    ),
  );
  return { wanted, optional, merged, isOpen, isContested, isUnseen, isDoubtful };
}

const isNew = (path: string, { files }: Event["before"]): boolean => !files.has(path);
