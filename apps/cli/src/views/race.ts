import type { RaceRun, RaceStatus } from "@offshoot/experiments";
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

export function planLines({ remaining, runs, turn, check, limits, cost, permissions }: RaceStatus): string[] {
  const distinct = (pick: (run: RaceRun) => string): string[] => [
    ...new Set(runs.toSorted((a, b) => a.number - b.number).map(pick)),
  ];
  return [
    `${count(remaining, "run")} from ${turn === 0 ? "the start" : `turn ${turn}`}, up to ${limits.concurrency} at once`,
    ...distinct(({ prompt }) => prompt).map((prompt) => `  prompt  ${fit(prompt, screenWidth() - 10)}`),
    ...distinct(entrantOf).map((entrant) => `  model   ${entrant}`),
    ...(permissions ? [`  asking  ${PERMISSIONS[permissions]}`] : []),
    ...(check
      ? [
          `  check   ${fit(check, screenWidth() - 30)}, for up to ${duration(limits.checkTimeoutSeconds * 1000)}`,
        ]
      : []),
    `  limits  ${duration(limits.timeoutSeconds * 1000)} a run, and ${dollars(limits.maxCost)} in all${cost > 0 ? `, of which ${dollars(cost)} is spent` : ""}`,
    "A worktree is not a sandbox: each agent can reach all that you can.",
  ];
}

function outcomeOf({ state, check }: RaceRun): string {
  if (state !== "done" || check.passed === null) return state;
  return check.passed ? "check passed" : check.timedOut ? "check timed out" : "check failed";
}

export function runRow(run: RaceRun): string {
  const lead = `  run ${pad(String(run.number), 3)} ${pad(outcomeOf(run), 15)} ${pad(fit(run.agent, 7), 7)} ${spent(run).padStart(12)}  ${pad(fit(run.prompt, 28), 28)}  `;
  return (lead + fit(run.error ?? run.activity, screenWidth() - widthOf(lead) - 1)).trimEnd();
}

export function resultLines({ id, state, cost, costUnknown, runs }: RaceStatus): string[] {
  return [
    `Race ${style.yellow(id)}: ${state}, ${costUnknown ? spent({ cost, costUnknown }) : `${dollars(cost)} spent`}`,
    ...runs.flatMap((run) => {
      const { rank, number, sessionId, diff, check } = run;
      const colour = check.passed
        ? style.green
        : run.state === "done" && check.passed === null
          ? style.bold
          : style.red;
      const lead = `${pad(rank ? `${rank}.` : "-", 4)}${sessionId ? `${style.cyan(shortId(sessionId))} ` : ""}${colour(outcomeOf(run))}  `;
      const size = diff && `+${diff.added} −${diff.removed} in ${count(diff.files, "file")}`;
      return [
        "",
        lead + fit(run.prompt, screenWidth() - widthOf(lead)),
        style.dim(
          `    ${[`run ${number}`, entrantOf(run), spent(run), duration(run.ms), size].filter(Boolean).join(" · ")}`,
        ),
        ...(run.why ? [`    ${safeLine(run.why)}`] : []),
        ...run.refused.map((request) =>
          style.yellow(`    Not allowed to ${fit(request, screenWidth() - 19)}`),
        ),
        ...(check.passed ? [] : outputLines(check.output ?? "", "    ").slice(-3)),
      ];
    }),
  ];
}

export function raceListLines(races: readonly RaceStatus[]): string[] {
  if (races.length === 0)
    return ["There has been no race. Start one: offshoot race <session> -p <prompt> -p <another>"];
  return races.map((race) => {
    const lead = `${style.yellow(race.id)}  ${pad(race.state, 12)}  `;
    const facts = style.dim(` · ${count(race.runs.length, "run")} · ${spent(race)} · ${age(race.created)}`);
    return lead + fit(titleOf(race), screenWidth() - widthOf(lead + facts)) + facts;
  });
}
