import { OffshootError } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import type { SetUpWatcher } from "@offshoot/workspace";
import * as z from "zod";
import { type CheckResult, commandSchema, DEFAULT_CHECK_SECONDS, runCheck, secondsSchema } from "./check.ts";
import { filesOf, type Lab, parseOptions } from "./lab.ts";
import { type Cause, type Stage, timelineOf } from "./timeline.ts";

/** As in `git bisect run`. */
const SKIP_STATUS = 125;

const optionsSchema = z.object({
  check: commandSchema,
  /** For each run of the check. One that takes longer has failed. */
  timeoutSeconds: secondsSchema.default(DEFAULT_CHECK_SECONDS),
  /** The branch that ends here; by default the active one. */
  leafId: z.string().optional(),
  /** Start just before this entry's turn, and not at the first checkpoint. A label or `@N` will do. */
  fromId: z.string().optional(),
  /** In place of the usual set-up command of a worktree. */
  setup: z.string().optional(),
});

export interface BisectOptions extends z.input<typeof optionsSchema> {
  signal?: AbortSignal;
  /** Called before each run of the check. */
  onProgress?(progress: BisectProgress): void;
  /** Follows the set-up command, which runs before each check. */
  watchSetUp?: Omit<SetUpWatcher, "signal">;
}

/** One run of the check, on the files as they were `after` something. */
interface Probe extends CheckResult {
  after: Cause;
  skipped: boolean;
}

export interface BisectProgress {
  checks: Probe[];
  next: Cause;
  /** With no skips, at most this many are still to run, the next included. */
  remaining: number;
}

export interface Bisection {
  /** `ambiguous`: skips hide which of the `suspects` it was. `untestable`: every state was skipped. */
  verdict: "found" | "fails at the start" | "passes at the end" | "ambiguous" | "untestable";
  /** The prompt, command or merge after which the check first fails. Null unless one was found. */
  entryId: string | null;
  /** When found, the one change that broke it, which may have been made between turns. */
  suspects: Cause[];
  /** The verdict, for people. */
  message: string;
  /** The run of the check that the verdict rests on. */
  evidence: Probe | null;
  checks: Probe[];
  warnings: string[];
}

export async function bisect(lab: Lab, session: SessionManager, options: BisectOptions): Promise<Bisection> {
  const {
    check,
    timeoutSeconds,
    leafId = session.getLeafId(),
    fromId,
    setup,
  } = parseOptions(optionsSchema, options);
  const { signal, onProgress } = options;
  const stages = since(timelineOf(lab, session, leafId), session, leafId, fromId);
  const files = filesOf(lab, session);
  const setUp = {
    ...options.watchSetUp,
    command: setup,
    signal,
    trusts: lab.engine?.trusts?.bind(lab.engine),
  };
  const probes = new Map<number, Probe>();
  const warnings = new Set<string>();

  const probe = async (place: number, remaining: number): Promise<Probe> => {
    const known = probes.get(place);
    if (known) return known;
    const stage = stages[place];
    if (!stage) throw new RangeError(`There is no stage ${place}.`);
    onProgress?.({ checks: [...probes.values()], next: stage.cause, remaining });
    // A new folder each time, so that nothing which one run builds can mislead the next.
    const result = await files.withScratchCopy(stage.snapshot, setUp, (worktree) => {
      for (const warning of worktree.warnings) warnings.add(warning);
      return runCheck(check, worktree.cwd, timeoutSeconds, signal);
    });
    if (signal?.aborted) throw new OffshootError("CANCELLED", "The bisect was stopped.");
    const made = { ...result, after: stage.cause, skipped: result.exitCode === SKIP_STATUS };
    probes.set(place, made);
    return made;
  };

  const { verdict, good, bad } = await search(stages.length, probe);
  const suspects =
    verdict === "found" || verdict === "ambiguous"
      ? stages.slice(good + 1, bad + 1).map(({ cause }) => cause)
      : [];
  return {
    verdict,
    entryId: (verdict === "found" && suspects[0]?.entryId) || null,
    suspects,
    message: wordsFor(verdict, suspects),
    evidence: probes.get(bad) ?? null,
    checks: [...probes.values()],
    warnings: [...warnings],
  };
}

/** The state just before an entry's turn, and all after it. */
function since(
  stages: Stage[],
  { tree }: SessionManager,
  leafId: string | null,
  fromId: string | undefined,
): Stage[] {
  if (fromId === undefined) return stages;
  const entryId = tree.resolve(fromId, leafId);
  const turn = tree.turns(leafId).find(({ entryIds }) => entryIds.includes(entryId))?.number;
  if (turn === undefined) throw new OffshootError("INVALID_ENTRY", `Entry ${fromId} is not on this branch.`);
  return stages.slice(
    Math.max(
      0,
      stages.findLastIndex(({ cause }) => cause.turn < turn),
    ),
  );
}

/** `good` is the last place known to pass, or -1; `bad` is the first known to fail, or else the last that was tested. */
async function search(
  count: number,
  probe: (place: number, remaining: number) => Promise<Probe>,
): Promise<{ verdict: Bisection["verdict"]; good: number; bad: number }> {
  const halvings = (good: number, bad: number): number => Math.ceil(Math.log2(Math.max(1, bad - good)));
  let [good, bad] = [-1, count - 1];
  for (; bad >= 0; bad--) {
    const { passed, skipped } = await probe(bad, halvings(0, bad) + (bad > 0 ? 2 : 1));
    if (passed) return { verdict: "passes at the end", good, bad };
    if (!skipped) break;
  }
  if (bad < 0) return { verdict: "untestable", good, bad };

  const start = await probe(0, halvings(0, bad) + 1);
  if (!start.passed && !start.skipped) return { verdict: "fails at the start", good, bad: 0 };
  if (start.passed) good = 0;
  const skips = new Set([0]);
  for (;;) {
    const middle = (good + bad) / 2;
    const [place] = Array.from({ length: bad - good - 1 }, (_, step) => good + 1 + step)
      .filter((each) => !skips.has(each))
      .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
    if (place === undefined) return { verdict: bad - good === 1 ? "found" : "ambiguous", good, bad };
    const { passed, skipped } = await probe(place, halvings(good, bad));
    if (skipped) skips.add(place);
    else if (passed) good = place;
    else bad = place;
  }
}

function wordsFor(verdict: Bisection["verdict"], [first, ...more]: Cause[]): string {
  if (verdict === "passes at the end") return "The check passes at the end, so there is nothing to find.";
  if (verdict === "untestable")
    return `The check exited with ${SKIP_STATUS} everywhere, so nothing could be tested.`;
  if (verdict === "fails at the start" || !first)
    return "The check already fails at the start. If it passed at a later turn, start from there; if it needs files that git ignores, give a set-up command.";
  if (more.length > 0) return `The check skipped too much to tell. It was one of these ${more.length + 1}.`;
  return {
    turn: `Turn ${first.turn} broke it.`,
    shell: `A shell command after turn ${first.turn} broke it.`,
    merge: `A merge after turn ${first.turn} broke it.`,
    between: `No turn broke it: the files were changed between turns, after turn ${first.turn}.`,
    unknown: `It broke by the end of turn ${first.turn}, while no checkpoints were taken.`,
    before: "It was broken before the session began.",
  }[first.kind];
}
