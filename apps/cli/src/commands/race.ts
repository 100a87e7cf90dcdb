import type { RaceChanges, RaceStatus } from "@offshoot/experiments";
import { experiments, perform, type SessionService } from "@offshoot/rpc/internal";
import type { Selection } from "@offshoot/session-format";
import { openAgentService } from "../support/agent-service.ts";
import {
  commandFor,
  type GlobalOptions,
  openSession,
  type PointOptions,
  pointOf,
} from "../support/context.ts";
import { readImage } from "../support/images.ts";
import { selectionsFor } from "../support/selections.ts";
import { stopSignal } from "../support/signals.ts";
import { askLetter, confirm } from "../terminal/ask.ts";
import { liveRows } from "../terminal/live-rows.ts";
import { printNotes, printResult, reserveOutput, warn } from "../terminal/output.ts";
import { planLines, progressRows, raceListLines, resultLines } from "../views/race.ts";
import { count, shortId } from "../views/words.ts";

interface RunningOptions extends GlobalOptions {
  concurrency?: number;
  timeout?: number;
  checkTimeout?: number;
  maxCost?: number;
  setup?: string;
  baseline?: boolean;
  yes?: boolean;
  trust?: boolean;
}

interface RaceOptions extends RunningOptions, PointOptions {
  prompts?: string[];
  agent?: string[];
  permissions?: "allow" | "deny";
  models?: string[];
  provider?: string;
  times?: number;
  check?: string;
  score?: string;
  lowerIsBetter?: boolean;
  judge?: string;
  select?: Selection[];
  image?: string[];
  sandbox?: boolean;
  allowHost?: string[];
  workers?: string;
  leaveOut?: string[];
  allow?: string[];
  dryRun?: boolean;
}

type Start = (onProgress: (status: RaceStatus) => void) => Promise<RaceStatus>;

export async function race(reference: string | undefined, options: RaceOptions): Promise<void> {
  const {
    prompts,
    agent: agents,
    permissions,
    provider,
    times,
    check,
    score,
    lowerIsBetter,
    judge,
  } = options;
  const { sandbox, allowHost: allowedHosts, workers, leaveOut, allow } = options;
  reserveOutput();
  const session = reference === undefined ? undefined : openSession(reference, options);
  await using service = openAgentService(options);
  const request = {
    ...{ prompts, agents, permissions, times, check, score, lowerIsBetter, judge },
    ...{ sandbox, allowedHosts, workers, leaveOut, allow },
    models: options.models?.map((model) => (provider ? `${provider}/${model}` : model)),
    images: options.image?.map(readImage),
    selections: options.select && selectionsFor(options.select, session?.getCwd() ?? process.cwd()),
    ...changesOf(options),
  };
  const point = session && { sessionId: service.adopt(session), ...pointOf(session, options) };
  const ask = (
    how: { dryRun?: boolean; wait?: boolean },
    onProgress?: Parameters<Start>[0],
  ): Promise<RaceStatus> =>
    point
      ? perform(service, experiments.race, { ...request, ...point, ...how }, { onProgress })
      : perform(
          service,
          experiments.race_in_folder,
          { ...request, cwd: process.cwd(), ...how },
          { onProgress },
        );
  const plan = options.dryRun || mayAsk(options) ? await ask({ dryRun: true }) : undefined;
  if (plan && options.dryRun) {
    for (const warning of plan.warnings) warn(warning);
    return printResult(options, plan, () => planLines(plan));
  }
  if (plan?.permissions === "unchosen") {
    const letter = await askLetter(
      "Nobody can answer the agents' requests for permission during a race. [a]llow them all, [d]eny them all, or [c]ancel? ",
    );
    if (letter !== "a" && letter !== "d") return printResult(options, plan, () => ["Nothing was started."]);
    return race(reference, { ...options, permissions: letter === "a" ? "allow" : "deny" });
  }
  await runRace(service, plan, options, (onProgress) => ask({ wait: true }, onProgress));
}

export async function races(
  id: string | undefined,
  options: RunningOptions & { resume?: boolean; stop?: boolean; forget?: boolean },
): Promise<void> {
  reserveOutput();
  await using service = openAgentService(options);
  if (id === undefined) {
    const list = await perform(service, experiments.list_races, {});
    for (const problem of list.problems) warn(problem);
    return printResult(options, list, () => raceListLines(list.races));
  }
  const found = await perform(service, experiments.get_race, { raceId: id });
  const raceId = found.id;
  if (options.resume && (found.remaining > 0 || found.state === "detached")) {
    const changes = changesOf(options);
    const { setup: _setup, baseline: _baseline, ...limits } = changes;
    // Workers go on whatever the answer, so there is nothing to ask.
    const plan =
      found.state === "detached"
        ? undefined
        : { ...found, warnings: [], limits: { ...found.limits, ...limits } };
    return await runRace(service, plan, options, (onProgress) =>
      perform(service, experiments.resume_race, { raceId, ...changes, wait: true }, { onProgress }),
    );
  }
  if (!options.forget)
    return report(options.stop ? await perform(service, experiments.stop_race, { raceId }) : found, options);
  await perform(service, experiments.forget_race, { raceId });
  printResult(options, { id }, () => [`Forgot the race ${id}. Its forks are still there.`]);
}

function changesOf({
  concurrency,
  timeout,
  checkTimeout,
  maxCost,
  setup,
  baseline,
}: RunningOptions): RaceChanges {
  const changes = {
    concurrency,
    timeoutSeconds: timeout,
    checkTimeoutSeconds: checkTimeout,
    maxCost,
    setup,
    baseline,
  };
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}

function mayAsk({ yes }: RunningOptions): boolean {
  return !yes && process.stdin.isTTY && process.stderr.isTTY;
}

/** @param plan Without one, nobody is asked, and the plan is shown as the race begins. */
async function runRace(
  service: SessionService,
  plan: RaceStatus | undefined,
  options: RunningOptions,
  start: Start,
): Promise<void> {
  const warned = new Set<string>();
  const warnOnce = (warnings: readonly (string | null)[]): void => {
    for (const warning of warnings) {
      if (warning === null || warned.has(warning)) continue;
      warned.add(warning);
      rows.above(() => warn(warning));
    }
  };
  const rows = liveRows();
  let shown = plan;
  if (plan) {
    warnOnce(plan.warnings);
    printNotes(planLines(plan));
    if (mayAsk(options) && !(await confirm(`Start ${count(plan.remaining, "run")}?`)))
      return printResult(options, plan, () => ["Nothing was started."]);
  }

  // A race outlives the call that starts it, and ends with its service. Workers go on, unless it was Ctrl-C.
  let stopping: Promise<unknown> | undefined;
  process.once("SIGINT", () => {
    if (shown?.workers)
      stopping = perform(service, experiments.stop_race, { raceId: shown.id }).catch(() => undefined);
  });
  stopSignal().addEventListener("abort", async () => {
    await stopping;
    await service.close();
  });
  const result = await start((status) => {
    warnOnce(status.warnings);
    if (!shown) printNotes(planLines(status));
    shown = status;
    rows.show(progressRows(status));
  }).finally(() => rows.clear());
  report(result, options, warned);
  if (!result.runs.some(({ state }) => state === "done")) process.exitCode ??= 1;
}

/** @param warned What has been said already. */
function report(status: RaceStatus, options: GlobalOptions, warned: ReadonlySet<string> = new Set()): void {
  const { id, state, winner, remaining, runs, baseline, judge } = status;
  const warnings = [
    ...status.warnings,
    baseline.problem,
    judge?.problem,
    ...runs.flatMap((run) => run.warnings),
  ];
  for (const warning of new Set(warnings)) if (warning && !warned.has(warning)) warn(warning);
  const [best, second] = runs.flatMap(
    ({ rank, sessionId, deleted }) => (rank && !deleted && sessionId) || [],
  );
  const canMerge =
    runs.some((run) => run.sessionId === winner && !run.deleted) && !runs.some(({ merged }) => merged);
  const races = commandFor("races", id, options);
  const next = [
    best && second && `Compare the best two:  ${commandFor("compare", best, options)} ${shortId(second)}`,
    winner && canMerge && `Merge the winner:      ${commandFor("merge", winner, options)}`,
    winner && second && `Clear away the others: ${races} --keep winner`,
    state === "detached"
      ? `Follow the workers:    ${races} --resume`
      : remaining > 0 &&
        state !== "running" &&
        `Run the rest:          ${races} --resume${state === "out of money" ? " --max-cost <dollars>" : ""}`,
  ].flatMap((line) => line || []);
  printResult(options, status, () => [...resultLines(status), ...(next.length > 0 ? ["", ...next] : [])]);
}
