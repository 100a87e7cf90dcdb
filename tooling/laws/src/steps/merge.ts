import { bringingOver } from "../model/bringing-over.ts";
import { allLines, isSame, lineOf } from "../model/files.ts";
import { isNamed } from "../model/judge.ts";
import type { World } from "../world/world.ts";
import { operate } from "./operate.ts";
import { logOperation } from "./undo.ts";

export async function merge(world: World): Promise<boolean> {
  const { random, tally, store, workable } = world;
  const fork = random.pick(
    world.sessions.filter(
      ({ origin, place }) => origin && workable.includes(origin.parent) && place.ledger.events.length > 0,
    ),
  );
  if (!fork?.origin) return false;
  const { parent, state, merges } = fork.origin;
  const { ledger } = fork.place;
  const now = parent.place.ledger.now;
  world.tell(`${fork.name} is merged into ${parent.name}`);

  const outcome = await operate(world, {
    session: parent,
    cause: { how: "merge", fork: fork.name },
    expect: () => bringingOver({ name: fork.name, ledger, merges }, parent.place.ledger),
    async call({ override, ...asking }) {
      using opened = store.open(fork.file);
      const experiments = new world.product.Experiments({ store });
      return await experiments.merge(opened, { ...asking, markers: override, summary: "Findings." });
    },
    belongsTo: {
      otherBranch:
        merges.length === 0 &&
        state.root === now.root &&
        Boolean(state.branch) &&
        state.branch !== now.branch,
      otherRepository: false,
    },
  });
  if (!outcome) return true;

  const { expected, event, result, report } = outcome;
  const lines = allLines(event.after.files);
  const isAnyNamed = report.kept.length + report.overridden.length > 0;
  for (const [fact, isForks] of expected.travelling) {
    if (isForks)
      tally.check(
        "3 never silent",
        lines.has(lineOf(fact)) || isAnyNamed,
        `“${fact}” did not follow its file.`,
      );
    else tally.check("5 only one's own", lines.has(lineOf(fact)), `The parent's “${fact}” is gone.`);
  }
  const last = merges.at(-1);
  for (const path of last?.event.paths ?? []) {
    const isAsMerged = isSame(ledger.now.files.get(path), last?.event.after.files.get(path));
    const [before, after] = [last?.event.before.files.get(path), event.after.files.get(path)];
    if (isAsMerged && before?.text === after?.text && after?.text !== ledger.now.files.get(path)?.text)
      tally.check(
        "3 never silent",
        isNamed(path, report, event) || expected.isOpen(`${path}: moved`),
        `${path} was merged and taken out again. It is not brought again, and nothing says so.`,
      );
  }

  const { head } = ledger.now;
  const hasCommitted = ledger.events.some(
    ({ by, before, after }) => by !== "git" && before.head !== after.head && after.head === head,
  );
  if (hasCommitted && head && parent.place.git("merge-base", "--is-ancestor", head, "HEAD") === undefined)
    tally.check(
      "3 never silent",
      report.warnings.some((warning) => warning.includes("commit")),
      "The fork has a commit that the parent lacks, and nothing says so.",
    );
  if (result.entryId === null) return true;
  merges.push({ event, theirs: ledger.now.files, conflicts: report.overridden });
  await logOperation(world, parent, event, result, report);
  return true;
}
