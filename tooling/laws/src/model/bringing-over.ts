import { type Expectation, mayBeUnseen } from "./expectation.ts";
import { type Fact, type Files, factsOf, isMode, isSame, lineOf, linesOf, pathOf } from "./files.ts";
import { type Event, type Ledger, statesOf } from "./ledger.ts";

export interface EarlierMerge {
  /** In the parent's ledger. */
  event: Event;
  /** The fork's files then. */
  theirs: Files;
  conflicts: readonly string[];
}

export interface Fork {
  name: string;
  /** Its worktree's, which begins once that is set up. */
  ledger: Ledger;
  merges: readonly EarlierMerge[];
}

export interface MergeExpectation extends Expectation {
  /** Lines that may end up under either name of a file that has moved, and whether each must be there at all. */
  travelling: Map<Fact, boolean>;
}

/** What a merge must do to the parent's folder. */
export function bringingOver({ name, ledger, merges }: Fork, parent: Ledger): MergeExpectation {
  // The worktree is the fork's, so what is done there by hand is its work too.
  const isOwn = ({ by }: Event): boolean => by === name || by === "hand";
  const [own, foreign] = [ledger.events.filter(isOwn), ledger.events.filter((event) => !isOwn(event))];
  const sinceMerged = parent.events.slice(merges[0]?.event.moment ?? parent.events.length);
  const [base, theirs, ours] = [ledger.first.files, ledger.now.files, parent.now.files];
  const [inBase, inTheirs, inOurs] = [factsOf(base), factsOf(theirs), factsOf(ours)];
  const offered = merges.map((merge) => factsOf(merge.theirs).symmetricDifference(inBase));

  const isForeign = (path: string): boolean => foreign.some(({ paths }) => paths.has(path));
  const isAsOffered = (path: string): boolean => {
    const touches = sinceMerged.filter(({ paths }) => paths.has(path));
    const last = merges.at(-1);
    if (last && touches.at(-1) === last.event) return isSame(ours.get(path), last.theirs.get(path));
    return (
      isSame(ours.get(path), base.get(path)) &&
      touches.every(({ how }) => ["restore", "merge", "undo"].includes(how))
    );
  };
  const hasConflicted = (path: string): boolean => merges.some(({ conflicts }) => conflicts.includes(path));
  const isChanged = (path: string): boolean => isForeign(path) || !isAsOffered(path) || hasConflicted(path);
  const moved = pathsOfMovedFiles([base, ours, ...statesOf(ledger.events).map(({ files }) => files)]).filter(
    (paths) => paths.some(isChanged) && own.some((event) => paths.some((path) => event.paths.has(path))),
  );
  const isMoved = (path: string): boolean => moved.some((paths) => paths.includes(path));
  const isContested = (path: string): boolean => isMoved(path) || isChanged(path);

  const [wanted, open, passing] = [new Map<Fact, boolean>(), new Set<Fact>(), new Set<Fact>()];
  for (const fact of new Set(own.flatMap(({ facts }) => [...facts]))) {
    const holds = inTheirs.has(fact);
    const last = sinceMerged.findLast(({ facts }) => facts.has(fact));
    const wasOffered = offered.some((facts) => facts.has(fact));
    // What the parent has done with the fork's work since it was merged is the parent's affair, unless it went back.
    const isParents =
      wasOffered && last?.fork !== name && last?.how !== "restore" && holds !== inOurs.has(fact);
    if (isParents || hasConflicted(pathOf(fact)) || foreign.some(({ facts }) => facts.has(fact)))
      open.add(fact);
    else if (holds !== inBase.has(fact)) wanted.set(fact, holds);
    else if (wasOffered && last?.how === "merge") wanted.set(fact, holds);
    else if (wasOffered) open.add(fact);
    else passing.add(fact);
  }

  // To commit and then switch is to put the work aside, as a stash does. Whose change that is can be argued.
  const firstCommit =
    own.find(({ before, after }) => before.head !== after.head)?.moment ?? Number.POSITIVE_INFINITY;
  for (const { how, moment, facts } of foreign)
    if (how === "switch" && moment > firstCommit) for (const fact of facts) open.add(fact);

  const travelling = new Map<Fact, boolean>();
  const touched = new Set(ledger.events.flatMap(({ facts }) => [...facts].map(lineOf)));
  const known = new Set([inBase, ...offered].flatMap((facts) => [...facts].map(lineOf)));
  const isTravelling = (fact: Fact): boolean => isMoved(pathOf(fact)) && !isMode(fact);
  for (const fact of inOurs)
    if (isTravelling(fact) && !touched.has(lineOf(fact))) travelling.set(fact, false);
  for (const [fact, holds] of wanted)
    if (isTravelling(fact) && holds && !known.has(lineOf(fact))) travelling.set(fact, true);

  const isOpen = (fact: Fact): boolean => {
    const path = pathOf(fact);
    if (!isMode(fact)) return open.has(fact) || isMoved(path);
    return (
      isMoved(path) ||
      open.has(fact) ||
      (isContested(path) && ledger.events.some(({ paths }) => paths.has(path)))
    );
  };
  for (const fact of wanted.keys()) if (isOpen(fact)) wanted.delete(fact);
  const states = [ledger.first, ...statesOf(ledger.events), ...statesOf(sinceMerged), parent.now];
  const isUnseen = (path: string): boolean => mayBeUnseen(path, states);
  const isDoubtful = (path: string): boolean =>
    isUnseen(path) || isForeign(path) || own.some(({ paths, isShared }) => isShared && paths.has(path));
  return { wanted, passing, isOpen, isContested, isUnseen, isDoubtful, travelling };
}

/** For each line that has been at more than one path, those paths. */
function pathsOfMovedFiles(states: readonly Files[]): string[][] {
  const pathsByLine = new Map<string, Set<string>>();
  for (const files of new Set(states))
    for (const [path, file] of files)
      for (const line of path.endsWith(".gitignore") ? [] : linesOf(file))
        pathsByLine.set(line, (pathsByLine.get(line) ?? new Set<string>()).add(path));
  const groups = [...pathsByLine.values()].filter(({ size }) => size > 1).map((paths) => [...paths].sort());
  return [...new Map(groups.map((paths) => [paths.join(), paths])).values()];
}
