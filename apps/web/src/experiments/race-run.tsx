import type { RaceRun, RaceStatus } from "@offshoot/client";
import { CircleCheck, CircleX, GitMerge, Scale, SquareTerminal, TriangleAlert, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { offerMerge } from "../actions/experiments.tsx";
import { Output } from "../code/code.tsx";
import { Markdown } from "../code/markdown.tsx";
import { Refusals } from "../conversation/refusals.tsx";
import { Button, Spinner } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Link } from "../ui/link.tsx";
import { duration, spent } from "../ui/words.ts";
import { offerKeep } from "./keep-dialog.tsx";

const FILES_NAMED = 4;

interface RunProps {
  race: RaceStatus;
  run: RaceRun;
  /** Its agent's title. Undefined in a race that is all pi's. */
  agent: string | undefined;
  isPicked: boolean;
  onPick(isPicked: boolean): void;
}

/** One run on a race's board: a row of facts, and under it why it stands there. */
export function Run({ race, run, agent, isPicked, onPick }: RunProps): ReactNode {
  const { number, rank, prompt, model, worker, state, ms, check, score, lastWords, activity } = run;
  const sessionId = run.deleted ? null : run.sessionId;
  const hasWon = race.winner !== null && run.sessionId === race.winner;
  return (
    <tbody aria-label={`Run ${number}`} data-best={hasWon || undefined}>
      <tr>
        <td>
          <label className="check">
            <input
              type="checkbox"
              aria-label={`Compare run ${number}`}
              disabled={!sessionId}
              checked={isPicked}
              onChange={({ target }) => onPick(target.checked)}
            />
            {rank && <strong>#{rank}</strong>}
          </label>
        </td>
        <th scope="row" className="run-name">
          <div className="run-clamped">
            {sessionId ? <Link to={{ session: sessionId }}>{prompt}</Link> : prompt}
          </div>
          <p className="facts">
            <span>Run {number}</span>
            {agent && <strong>{agent}</strong>}
            {model && <span>{model}</span>}
            {worker && <span>on {worker}</span>}
          </p>
        </th>
        <td>
          <div className="run-marks">
            <Outcome state={state} check={check} />
            {score !== null && <span className="chip">score {score}</span>}
            {hasWon && (
              <span className="badge">
                <Trophy /> winner
              </span>
            )}
            {run.merged && (
              <span className="badge">
                <GitMerge /> merged
              </span>
            )}
            {run.deleted && <span className="chip">deleted</span>}
          </div>
        </td>
        <td>
          <Changes {...run} />
        </td>
        <td className="run-words">
          <div className="run-clamped" title={lastWords}>
            {lastWords ? <Markdown text={lastWords} /> : activity}
          </div>
        </td>
        <td>
          {spent(run)}
          <p className="facts">{duration(ms)}</p>
        </td>
        <td className="run-actions">
          {state === "done" && sessionId && !run.merged && (
            <Button
              look={hasWon ? "primary" : "outline"}
              icon={GitMerge}
              onClick={() => offerMerge(sessionId)}
            >
              Merge…
            </Button>
          )}
          {sessionId && canKeep(race) && (
            <Button onClick={() => offerKeep({ raceId: race.id, run: number })}>Keep this one…</Button>
          )}
        </td>
      </tr>
      <Reasons raceId={race.id} run={run} />
    </tbody>
  );
}

/** Whether the race is over, and has more than one run left. */
function canKeep({ state, runs }: RaceStatus): boolean {
  const isOver = state !== "running" && state !== "detached";
  return isOver && runs.filter(({ sessionId, deleted }) => sessionId && !deleted).length > 1;
}

export function Outcome({ state, check }: { state: string; check: RaceRun["check"] }): ReactNode {
  const isGood = state === "done" && check.passed !== false;
  const isBad = state === "failed" || state === "timed out" || (state === "done" && !isGood);
  const isAtWork = state === "preparing" || state === "running" || state === "checking";
  const checked = check.passed ? "check passed" : check.timedOut ? "check timed out" : "check failed";
  return (
    <span className={isGood ? "badge" : isBad ? "badge badge-bad" : "chip"}>
      {isGood ? <CircleCheck /> : isBad ? <CircleX /> : isAtWork && <Spinner />}
      {state === "done" && check.passed !== null ? checked : state}
    </span>
  );
}

function Changes({ diff, files }: RaceRun): ReactNode {
  if (!diff) return null;
  if (diff.files === 0) return "No changes";
  const named = files.slice(0, FILES_NAMED);
  return (
    <>
      +{diff.added} −{diff.removed}
      <ul className="run-files">
        {named.map(({ path, status }) => (
          <li key={path} title={`${path} (${status})`}>
            {status === "deleted" ? <del>{path}</del> : path}
          </li>
        ))}
        {diff.files > named.length && <li>and {diff.files - named.length} more</li>}
      </ul>
    </>
  );
}

function Reasons({ raceId, run }: { raceId: string; run: RaceRun }): ReactNode {
  const { number, why, opinion, touchedTests, refused, check } = run;
  if (!why && refused.length === 0) return null;
  return (
    <tr className="run-reasons">
      <td />
      <td colSpan={6}>
        <p className="plain">{why}</p>
        {touchedTests.length > 0 && (
          <p className="run-flag">
            <TriangleAlert /> It changed the tests or the check:{" "}
            {touchedTests.map(({ path, status }) => `${path} (${status})`).join(", ")}
          </p>
        )}
        {opinion && (
          <p>
            <Scale /> A model's opinion: <q>{opinion}</q>
          </p>
        )}
        <Refusals refused={refused} />
        {check.output && (
          <Card
            id={`${raceId} ${number}`}
            icon={SquareTerminal}
            name="What the check printed"
            failed={!check.passed}
            quiet
          >
            <Output text={check.output} fromEnd />
          </Card>
        )}
      </td>
    </tr>
  );
}
