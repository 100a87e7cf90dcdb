import type { RaceLimits, RaceStatus } from "@offshoot/experiments";
import { experiments, perform, type SessionService } from "@offshoot/rpc/internal";
import { askLetter } from "../terminal/ask.ts";
import { liveRows } from "../terminal/live-rows.ts";
import { printNotes, printResult, reserveOutput, warn } from "../terminal/output.ts";
import { planLines, raceListLines, resultLines, runRow } from "../views/race.ts";
import { count, shortId } from "../views/words.ts";
import { openAgentService } from "./agent-service.ts";
import { commandFor, type GlobalOptions, openSession, type PointOptions, pointOf } from "./context.ts";
import { stopSignal } from "./signals.ts";

interface RunningOptions extends GlobalOptions {
  concurrency?: number;
  timeout?: number;
  checkTimeout?: number;
  maxCost?: number;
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
  setup?: string;
  dryRun?: boolean;
}

export async function race(reference: string, options: RaceOptions): Promise<void> {
  const { prompts, agent: agents, permissions, provider, times, check, setup } = options;
  reserveOutput();
  const session = openSession(reference, options);
  const models = options.models?.map((model) => (provider ? `${provider}/${model}` : model));
  await using service = openAgentService(options);
  const request = {
    sessionId: service.adopt(session),
    ...pointOf(session, options),
    prompts,
    agents,
    permissions,
    models,
    times,
    check,
    setup,
    ...limitsOf(options),
  };
  const plan =
    options.dryRun || asks(options)
      ? await perform(service, experiments.race, { ...request, dryRun: true })
      : undefined;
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
  await runRace(service, plan, options, (onProgress) =>
    perform(service, experiments.race, { ...request, wait: true }, { onProgress }),
  );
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
  if (options.resume && found.remaining > 0) {
    const limits = limitsOf(options);
    return await runRace(
      service,
      { ...found, warnings: [], limits: { ...found.limits, ...limits } },
      options,
      (onProgress) =>
        perform(service, experiments.resume_race, { raceId, ...limits, wait: true }, { onProgress }),
    );
  }
  if (!options.forget)
    return report(options.stop ? await perform(service, experiments.stop_race, { raceId }) : found, options);
  await perform(service, experiments.forget_race, { raceId });
  printResult(options, { id }, () => [`Forgot the race ${id}. Its forks are still there.`]);
}

function limitsOf({ concurrency, timeout, checkTimeout, maxCost }: RunningOptions): RaceLimits {
  const limits = { concurrency, timeoutSeconds: timeout, checkTimeoutSeconds: checkTimeout, maxCost };
  return Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined));
}

function asks({ yes }: RunningOptions): boolean {
  return !yes && process.stdin.isTTY && process.stderr.isTTY;
}

/** @param plan Without one, nobody is asked, and the plan is shown as the race begins. */
async function runRace(
  service: SessionService,
  plan: RaceStatus | undefined,
  options: RunningOptions,
  start: (onProgress: (status: RaceStatus) => void) => Promise<RaceStatus>,
): Promise<void> {
  let isPlanShown = false;
  const showPlan = (status: RaceStatus): void => {
    if (isPlanShown) return;
    isPlanShown = true;
    for (const warning of status.warnings) warn(warning);
    printNotes(planLines(status));
  };
  if (plan) showPlan(plan);
  if (plan && asks(options) && (await askLetter(`Start ${count(plan.remaining, "run")}? [y/N] `)) !== "y")
    return printResult(options, plan, () => ["Nothing was started."]);

  // A race outlives the call that starts it, and ends with its service.
  stopSignal().addEventListener("abort", () => void service.close());
  const rows = liveRows();
  const result = await start((status) => {
    showPlan(status);
    const runs = status.runs.toSorted((a, b) => a.number - b.number);
    rows.show(runs.map((run) => ({ text: runRow(run), state: run.state })));
  }).finally(() => rows.clear());
  report(result, options);
  if (!result.runs.some(({ state }) => state === "done")) process.exitCode ??= 1;
}

function report(status: RaceStatus, options: GlobalOptions): void {
  for (const warning of new Set(status.runs.flatMap(({ warnings }) => warnings))) warn(warning);
  const [best, second] = status.runs.flatMap(({ rank, sessionId }) => (rank && sessionId) || []);
  const canResume = status.remaining > 0 && status.state !== "running";
  const next = [
    best && second && `Compare the best two:  ${commandFor("compare", best, options)} ${shortId(second)}`,
    best && `Merge the first:       ${commandFor("merge", best, options)}`,
    canResume &&
      `Run the rest:          ${commandFor("races", status.id, options)} --resume${status.state === "out of money" ? " --max-cost <dollars>" : ""}`,
  ];
  printResult(options, status, () => [...resultLines(status), "", ...next.flatMap((line) => line || [])]);
}
