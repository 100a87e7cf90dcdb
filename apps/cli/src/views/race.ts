import type { RaceRun, RaceStatus } from "@offshoot/experiments";
import { withCommands } from "../terminal/advice.ts";
import { fit, pad, screenWidth, widthOf } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { outputLines } from "./causes.ts";
import { age, count, dollars, duration, shortId, spent, titleOf } from "./words.ts";

const PERMISSIONS = {
  allow: "all that an agent asks permission for is allowed",
  deny: "all that an agent asks permission for is refused",
  unchosen: "choose with --permissions allow or --permissions deny",
};

/** A driver's models have its name before them already. */
function entrantOf({ agent, model }: RaceRun): string {
  return safeLine(model.startsWith(`${agent}/`) ? model : `${model} in ${agent}`);
}

export function planLines(status: RaceStatus): string[] {
  const { remaining, runs, turn, check, score, judge, attached, limits, cost, permissions, workers } = status;
  const distinct = (pick: (run: RaceRun) => string): string[] => [...new Set(inOrder(runs).map(pick))];
  const attachments = [
    attached.images > 0 && count(attached.images, "image"),
    attached.selections > 0 && count(attached.selections, "selection"),
  ].filter(Boolean);
  const room = screenWidth() - 30;
  return [
    `${count(remaining, "run")} from ${turn === 0 ? "the start" : `turn ${turn}`}, up to ${limits.concurrency} at once`,
    ...distinct(({ prompt }) => prompt).map((prompt) => `  prompt  ${fit(prompt, screenWidth() - 10)}`),
    attachments.length > 0 && `  with    ${attachments.join(" and ")}`,
    ...distinct(entrantOf).map((entrant) => `  model   ${entrant}`),
    permissions && `  asking  ${PERMISSIONS[permissions]}`,
    check && `  check   ${fit(check, room)}, for up to ${duration(limits.checkTimeoutSeconds * 1000)}`,
    score && `  score   ${fit(score.command, room)}, the ${score.lowerIsBetter ? "lowest" : "highest"} first`,
    judge && `  judge   ${safeLine(judge.model)}, for runs that are level`,
    workers && `  workers ${safeLine(workers)}`,
    `  limits  ${duration(limits.timeoutSeconds * 1000)} a run, and ${dollars(limits.maxCost)} in all${cost > 0 ? `, of which ${dollars(cost)} is spent` : ""}`,
    rightsOf(status),
  ].flatMap((line) => line || []);
}

function rightsOf({ sandbox, workers }: RaceStatus): string {
  if (workers)
    return "The project's files and the conversation go to that database, with known secrets masked.";
  return sandbox
    ? "Each run is in a sandbox: it can write only in its own folder, and reach only the allowed hosts."
    : "A worktree is not a sandbox: each agent can reach all that you can. --sandbox confines them.";
}

function inOrder(runs: readonly RaceRun[]): RaceRun[] {
  return runs.toSorted((a, b) => a.number - b.number);
}

function outcomeOf({ state, check }: { state: string; check: RaceRun["check"] }): string {
  if (state !== "done" || check.passed === null) return state;
  return check.passed ? "check passed" : check.timedOut ? "check timed out" : "check failed";
}

/** The rows of a running race. Each keeps its place, so that a log can tell which have changed. */
export function progressRows({ baseline, waitingFor, runs }: RaceStatus): { text: string; state: string }[] {
  const { state } = baseline;
  const ofStart = { text: `  start   ${outcomeOf({ state, check: baseline })}`, state };
  return [
    ...(state === "skipped" ? [] : [ofStart]),
    ...inOrder(runs).map((run) => ({ text: runRow(run), state: run.state })),
    ...(waitingFor ? [{ text: safeLine(withCommands(waitingFor)), state: waitingFor }] : []),
  ];
}

function runRow(run: RaceRun): string {
  const lead = `  run ${pad(String(run.number), 3)} ${pad(outcomeOf(run), 15)} ${pad(fit(run.agent, 7), 7)} ${spent(run).padStart(12)}  ${pad(fit(run.prompt, 28), 28)}  `;
  return (lead + fit(run.error ?? run.activity, screenWidth() - widthOf(lead) - 1)).trimEnd();
}

export function resultLines(status: RaceStatus): string[] {
  const { id, state, cost, costUnknown, runs, baseline, winner, whyNoWinner, waitingFor } = status;
  const atStart = [
    baseline.state === "done" && baseline.passed !== null && outcomeOf({ state: "done", check: baseline }),
    baseline.score !== null && `score ${baseline.score}`,
  ].filter(Boolean);
  return [
    `Race ${style.yellow(id)}: ${state}, ${costUnknown ? spent({ cost, costUnknown }) : `${dollars(cost)} spent`}`,
    ...(state === "detached" ? ["Its workers go on. This is how it stood when it was last followed."] : []),
    ...(waitingFor ? [safeLine(withCommands(waitingFor))] : []),
    ...(atStart.length > 0 ? [`On the starting files: ${atStart.join(", ")}`] : []),
    ...(whyNoWinner ? [style.yellow(`There is no winner. ${whyNoWinner}`)] : []),
    ...runs.flatMap((run) => ["", ...runLines(run, winner !== null && run.sessionId === winner)]),
  ];
}

function runLines(run: RaceRun, hasWon: boolean): string[] {
  const { rank, number, sessionId, diff, check, score, files, touchedTests, lastWords, opinion } = run;
  const colour = check.passed
    ? style.green
    : run.state === "done" && check.passed === null
      ? style.bold
      : style.red;
  const marks = [
    score !== null && `score ${score}`,
    hasWon && "winner",
    run.merged && "merged",
    run.deleted && "deleted",
  ];
  const lead = `${pad(rank ? `${rank}.` : "-", 4)}${sessionId ? `${style.cyan(shortId(sessionId))} ` : ""}${[colour(outcomeOf(run)), ...marks].filter(Boolean).join(", ")}  `;
  const size = diff && `+${diff.added} −${diff.removed} in ${count(diff.files, "file")}`;
  const facts = [
    `run ${number}`,
    entrantOf(run),
    run.worker && `on ${safeLine(run.worker)}`,
    spent(run),
    duration(run.ms),
    size,
  ];
  const line = (text: string): string => `    ${fit(text, screenWidth() - 4)}`;
  const pathsOf = (changed: RaceRun["files"]): string => changed.map(({ path }) => path).join(", ");
  return [
    lead + fit(run.prompt, screenWidth() - widthOf(lead)),
    style.dim(`    ${facts.filter(Boolean).join(" · ")}`),
    files.length > 0 && style.dim(line(`Changed: ${pathsOf(files)}`)),
    lastWords && style.dim(line(`Said: ${lastWords}`)),
    run.why && `    ${safeLine(withCommands(run.why))}`,
    opinion && `    The judge, a model, thinks: ${safeLine(opinion)}`,
    touchedTests.length > 0 &&
      style.yellow(line(`It changed the tests or the check: ${pathsOf(touchedTests)}`)),
    ...run.refused.map((request) => style.yellow(line(`Not allowed to ${request}`))),
    ...(check.passed ? [] : outputLines(check.output ?? "", "    ").slice(-3)),
  ].flatMap((each) => each || []);
}

export function raceListLines(races: readonly RaceStatus[]): string[] {
  if (races.length === 0)
    return ["There has been no race. Start one: offshoot race -p <prompt> -p <another>"];
  return races.map((race) => {
    const lead = `${style.yellow(race.id)}  ${pad(race.state, 12)}  `;
    const facts = style.dim(` · ${count(race.runs.length, "run")} · ${spent(race)} · ${age(race.created)}`);
    return lead + fit(titleOf(race), screenWidth() - widthOf(lead + facts)) + facts;
  });
}
