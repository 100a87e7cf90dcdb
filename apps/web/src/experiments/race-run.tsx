import type { RaceRun } from "@offshoot/client";
import { CircleCheck, CircleX, GitMerge, SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { offerMerge } from "../actions/experiments.tsx";
import { Output } from "../code/code.tsx";
import { Refusals } from "../conversation/refusals.tsx";
import { Button, Spinner } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Link } from "../ui/link.tsx";
import { counted, duration, spent } from "../ui/words.ts";

/** One run on a race's board. */
export function Run({
  raceId,
  run,
  agent,
  isPicked,
  onPick,
}: {
  raceId: string;
  run: RaceRun;
  /** Its agent's title. Undefined in a race that is all pi's. */
  agent: string | undefined;
  isPicked: boolean;
  onPick(isPicked: boolean): void;
}): ReactNode {
  const { number, rank, sessionId, prompt, model, state, ms, diff, check, why, activity } = run;
  const isBest = rank === 1 && check.passed !== false;
  return (
    <li className="panel" data-best={isBest || undefined}>
      <div className="panel-head">
        <input
          type="checkbox"
          aria-label={`Compare run ${number}`}
          disabled={!sessionId}
          checked={isPicked}
          onChange={({ target }) => onPick(target.checked)}
        />
        {rank && <strong className="rank">#{rank}</strong>}
        <h2>{sessionId ? <Link to={{ session: sessionId }}>{prompt}</Link> : prompt}</h2>
        <Outcome {...run} />
        {state === "done" && sessionId && (
          <Button look={isBest ? "primary" : "outline"} icon={GitMerge} onClick={() => offerMerge(sessionId)}>
            Merge…
          </Button>
        )}
      </div>
      <p className="facts">
        <span>Run {number}</span>
        {agent && <strong>{agent}</strong>}
        <span>{model}</span>
        <span>{spent(run)}</span>
        <span>{duration(ms)}</span>
        {diff && (
          <span>
            +{diff.added} −{diff.removed} in {counted(diff.files, "file")}
          </span>
        )}
      </p>
      <p className="plain">{why || activity}</p>
      <Refusals refused={run.refused} />
      {check.output && (
        <Card
          id={`${raceId} ${number}`}
          icon={SquareTerminal}
          name="What the check printed"
          failed={!check.passed}
        >
          <Output text={check.output} fromEnd />
        </Card>
      )}
    </li>
  );
}

function Outcome({ state, check }: RaceRun): ReactNode {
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
