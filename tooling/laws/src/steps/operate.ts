// What a restore, a merge and an undo share: asking as a user would, and judging what came of it.
import type { Restored } from "@offshoot/runtime";
import type { Expectation } from "../model/expectation.ts";
import { judge, judgeConflicts, type Report } from "../model/judge.ts";
import type { Cause, Event } from "../model/ledger.ts";
import { doubtingStashedRules } from "../model/stashed-rules.ts";
import type { Session, World } from "../world/world.ts";

const UNCHANGED = "a preview or a refusal changes nothing";

export interface Asking {
  dryRun?: boolean;
  expectedPlanId?: string;
  acrossBranches?: boolean;
  /** Go on in spite of conflicts. */
  override?: boolean;
}

export interface Request<Expected extends Expectation, Result extends Restored> {
  /** Whose folder it changes. */
  session: Session;
  cause: Omit<Cause, "by">;
  /** What to count it as, if not as its cause. */
  name?: string;
  /** Asked once the folder is there. */
  expect(): Expected;
  call(asking: Asking): Promise<Result>;
  /** Whether the work was all done on another git branch, or in another repository at the same path. */
  belongsTo?: { otherBranch: boolean; otherRepository: boolean };
}

export interface Outcome<Expected, Result> {
  expected: Expected;
  result: Result;
  report: Report;
  event: Event;
}

/** Undefined if it was refused, and the user left it at that. */
export async function operate<Expected extends Expectation, Result extends Restored>(
  world: World,
  request: Request<Expected, Result>,
): Promise<Outcome<Expected, Result> | undefined> {
  const { random, tally } = world;
  const { session, cause, belongsTo, name = cause.how } = request;
  const { place } = session;
  const attempt = async (asking: Asking): Promise<Result | string> => {
    const answer = await request.call(asking).catch((error) => refusal(world, session, error));
    if (asking.dryRun || typeof answer === "string") world.requireUnchanged(UNCHANGED);
    return answer;
  };
  const inModel = ({ root }: Restored, paths: readonly string[]): string[] =>
    paths.map((path) => place.pathOf(root, path));

  let asking: Asking = {};
  let preview = place.freed || random.chance(0.15) ? await attempt({ dryRun: true }) : undefined;
  if (typeof preview === "string") return undefined;
  if (preview) asking = { expectedPlanId: preview.planId };
  const everything = world.places.flatMap(({ ledger }) => ledger.events);
  const expected = doubtingStashedRules(request.expect(), everything);
  let answer = await attempt(asking);
  if (answer === "OTHER_BRANCH") {
    asking = { acrossBranches: true };
    answer = await attempt(asking);
  }
  let overridden: string[] = [];
  if (answer === "RESTORE_CONFLICT" || answer === "MERGE_CONFLICT") {
    preview ??= await attempt({ dryRun: true });
    if (typeof preview === "string") return undefined;
    overridden = inModel(preview, preview.conflicts);
    world.tell(`conflicts [${overridden}]`);
    judgeConflicts(tally, expected, overridden);
    if (random.chance(0.4)) return undefined;
    asking = { acrossBranches: true, override: true };
    answer = await attempt(asking);
  }
  if (typeof answer === "string") return undefined;

  const { changed, kept, warnings = [] } = answer;
  const report = {
    changed: inModel(answer, changed),
    // One that is outside the root has its path from the outermost folder.
    kept: kept.flatMap(({ path, reason }) => (reason === "outside" ? path : inModel(answer, [path]))),
    warnings,
    overridden,
  };
  const reasons = kept.map(({ path, reason }) => `${path} (${reason})`);
  world.tell(
    `${asking.override ? "overrode, " : ""}changed [${changed}], kept [${reasons}] ${warnings.join(" ")}`,
  );
  const event = place.ledger.record({ ...cause, by: session.name }, { files: place.read() });
  for (const { reason } of kept) tally.kept.add(reason);
  if (event.paths.size > 0) {
    tally.changedFiles.add(asking.override ? `${name}, over conflicts` : name);
    if (belongsTo?.otherRepository) tally.check("4 one project", false, "It changed another repository.");
    if (belongsTo?.otherBranch)
      tally.check(
        "4 one project",
        Object.keys(asking).length > 0 && answer.otherBranch !== undefined,
        "The work belongs to another git branch, and that was not named or needed no yes.",
      );
  }
  judge(tally, expected, event, report);
  return { expected, result: answer, report, event };
}

/** The code of a refusal that the history gives ground for. Any other error is thrown again. */
function refusal(world: World, { place }: Session, error: unknown): string {
  const { code } = Object(error);
  const { events } = place.ledger;
  const grounds: Record<string, boolean> = {
    RESTORE_CONFLICT: true,
    MERGE_CONFLICT: true,
    OTHER_BRANCH: events.some(({ how, before, after }) => how === "set-up" || before.branch !== after.branch),
    OTHER_REPOSITORY: events.some(({ before, after }) => before.repository !== after.repository),
  };
  if (!grounds[code]) throw error;
  world.tell(`refused: ${code}`);
  world.tally.refusals.add(code);
  return code;
}
