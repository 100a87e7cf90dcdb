import type { Race, RaceLimits, RaceStatus } from "@offshoot/experiments";
import { askLetter } from "../terminal/ask.ts";
import { liveRows } from "../terminal/live-rows.ts";
import { printNotes, printResult, reserveOutput, warn } from "../terminal/output.ts";
import { planLines, raceListLines, resultLines, runRow } from "../views/race.ts";
import { count, shortId } from "../views/words.ts";
import { commandFor, type GlobalOptions, openSession, type PointOptions, pointOf } from "./context.ts";
import { openExperiments } from "./experiments.ts";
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
  models?: string[];
  provider?: string;
  times?: number;
  check?: string;
  setup?: string;
  dryRun?: boolean;
}

export async function race(reference: string, options: RaceOptions): Promise<void> {
  const { prompts, provider, times, check, setup } = options;
  reserveOutput();
  const session = openSession(reference, options);
  const models = options.models?.map((model) => (provider ? `${provider}/${model}` : model));
  const request = {
    ...pointOf(session, options),
    prompts,
    models,
    times,
    check,
    setup,
    ...limitsOf(options),
  };
  const planned = await openExperiments(options).planRace(session, request);
  const status = planned.status();
  for (const warning of status.warnings) warn(warning);
  if (options.dryRun) printResult(options, status, () => planLines(status));
  else await runRace(planned, options);
}

export async function races(
  id: string | undefined,
  options: RunningOptions & { resume?: boolean; stop?: boolean; forget?: boolean },
): Promise<void> {
  reserveOutput();
  const experiments = openExperiments(options);
  if (id === undefined) {
    const list = experiments.listRaces();
    for (const problem of list.problems) warn(problem);
    return printResult(options, list, () => raceListLines(list.races));
  }
  const found = experiments.openRace(id);
  if (options.resume && found.status().remaining > 0) return runRace(found, options);
  if (!options.forget) return report(options.stop ? await found.stop() : found.status(), options);
  await found.forget();
  printResult(options, { id }, () => [`Forgot the race ${id}. Its forks are still there.`]);
}

function limitsOf({ concurrency, timeout, checkTimeout, maxCost }: RunningOptions): RaceLimits {
  const limits = { concurrency, timeoutSeconds: timeout, checkTimeoutSeconds: checkTimeout, maxCost };
  return Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined));
}

async function runRace(race: Race, options: RunningOptions): Promise<void> {
  const [plan, limits] = [race.status(), limitsOf(options)];
  printNotes(planLines({ ...plan, limits: { ...plan.limits, ...limits } }));
  const asks = !options.yes && process.stdin.isTTY && process.stderr.isTTY;
  if (asks && (await askLetter(`Start ${count(plan.remaining, "run")}? [y/N] `)) !== "y")
    return printResult(options, plan, () => ["Nothing was started."]);

  const rows = liveRows();
  const onChange = ({ runs }: RaceStatus): void =>
    rows.show(
      runs.toSorted((a, b) => a.number - b.number).map((run) => ({ text: runRow(run), state: run.state })),
    );
  const result = await race.run({ ...limits, signal: stopSignal(), onChange }).finally(() => rows.clear());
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
