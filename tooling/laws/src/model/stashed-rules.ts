import type { Expectation } from "./expectation.ts";
import { type Fact, factsOf, pathOf } from "./files.ts";
import type { Event } from "./ledger.ts";

/**
 * Ignore rules are the only lines that are not unique. A turn that writes one which a stash also adds looks just like a
 * turn that applied the stash, so that is a ground for keeping the file.
 * @param events Those of every folder, since worktrees share their stashes.
 */
export function doubtingStashedRules<Expected extends Expectation>(
  expected: Expected,
  events: readonly Event[],
): Expected {
  const rulesIn = ({ files }: Event["before"], { facts }: Event): Fact[] =>
    [...facts.intersection(factsOf(files))].filter((fact) => pathOf(fact).endsWith(".gitignore"));
  const stashed = new Set(
    events.flatMap((event) => (event.how === "stash" ? rulesIn(event.before, event) : [])),
  );
  const written = events.flatMap((event) =>
    event.turnStart === undefined ? [] : rulesIn(event.after, event),
  );
  const paths = new Set(written.filter((fact) => stashed.has(fact)).map(pathOf));
  return { ...expected, isDoubtful: (path) => paths.has(path) || expected.isDoubtful(path) };
}
