import type { RaceRun, RaceStatus } from "@offshoot/experiments";
import { fit, pad, screenWidth, widthOf } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { outputLines } from "./causes.ts";
import { age, count, dollars, duration, shortId, spent, titleOf } from "./words.ts";

export function planLines({ remaining, runs, turn, check, limits, cost }: RaceStatus): string[] {
  const distinct = (pick: (run: RaceRun) => string): string[] => [
    ...new Set(runs.toSorted((a, b) => a.number - b.number).map(pick)),
  ];
  return [
    `${count(remaining, "run")} from ${turn === 0 ? "the start" : `turn ${turn}`}, up to ${limits.concurrency} at once`,
    ...distinct(({ prompt }) => prompt).map((prompt) => `  prompt  ${fit(prompt, screenWidth() - 10)}`),
    ...distinct(({ model }) => model).map((model) => `  model   ${safeLine(model)}`),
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
  const lead = `  run ${pad(String(run.number), 3)} ${pad(outcomeOf(run), 15)} ${spent(run).padStart(7)}  ${pad(fit(run.prompt, 28), 28)}  `;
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
          `    ${[`run ${number}`, safeLine(run.model), spent(run), duration(run.ms), size].filter(Boolean).join(" · ")}`,
        ),
        ...(run.why ? [`    ${safeLine(run.why)}`] : []),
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
