// What a race's board says above its runs.
import type { RaceChanges, RaceStatus } from "@offshoot/client";
import { CircleX, Hourglass, Play, ShieldAlert, ShieldCheck, Square, SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { Output } from "../code/code.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Link } from "../ui/link.tsx";
import { Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { Outcome } from "./race-run.tsx";

const ENDINGS: Partial<Record<RaceStatus["state"], string>> = {
  stopped: "The race was stopped. What was done is kept.",
  interrupted: "The process that ran this race has ended. What was done is kept.",
  "out of money": "The race has reached its limit on spending. What was done is kept.",
  detached: "The workers go on with this race, and nothing here is following them.",
};

interface NoticesProps {
  race: RaceStatus;
  isBusy: boolean;
  onResume(changes?: RaceChanges): unknown;
}

export function RaceTerms({ race }: { race: RaceStatus }): ReactNode {
  const { sessionId, leafId, title, turn, check, score, judge, baseline, permissions } = race;
  return (
    <>
      <p>
        From {turn === 0 ? "the start" : `turn ${turn}`} of{" "}
        <Link to={{ session: sessionId, entry: leafId ?? undefined }}>{title || "a new session"}</Link>.
        Ranked by{" "}
        {check && (
          <>
            <code>{check}</code>, then{" "}
          </>
        )}
        {score && (
          <>
            the {score.lowerIsBetter ? "lowest" : "highest"} number from <code>{score.command}</code>, then{" "}
          </>
        )}
        {judge && `the opinion of ${judge.model}, then `}
        cost, then the size of the diff.
        {permissions &&
          ` Every request for permission is ${permissions === "allow" ? "allowed" : "refused"}.`}
      </p>
      {baseline.state !== "skipped" && (
        <p className="run-marks">
          On the starting files: <Outcome state={baseline.state} check={baseline} />
          {baseline.score !== null && <span className="chip">score {baseline.score}</span>}
        </p>
      )}
    </>
  );
}

export function RaceNotices({ race, isBusy, onResume }: NoticesProps): ReactNode {
  const { state, baseline, remaining, runs, waitingFor, whyNoWinner, judge, sandbox, workers } = race;
  const resume = (
    <Button look="primary" icon={Play} busy={isBusy} onClick={() => onResume()}>
      {state === "detached" ? "Follow them" : `Resume ${counted(remaining, "run")}`}
    </Button>
  );
  const ending = baseline.problem ? undefined : ENDINGS[state];
  return (
    <>
      {baseline.problem && state !== "running" && (
        <CannotStart race={race} isBusy={isBusy} onResume={onResume} />
      )}
      {ending && (
        <Notice icon={Square} tone="warning" actions={resume}>
          {ending}
        </Notice>
      )}
      {state === "finished" && whyNoWinner && (
        <Notice icon={CircleX} tone="warning">
          There is no winner. {whyNoWinner}
        </Notice>
      )}
      {waitingFor && (
        <Notice icon={Hourglass} tone="warning" role="status">
          {waitingFor}
        </Notice>
      )}
      {state === "running" && !workers && (
        <Notice icon={sandbox ? ShieldCheck : ShieldAlert}>
          Each run has a worktree of its own{sandbox ? ", in a sandbox." : ". A worktree is not a sandbox."}
        </Notice>
      )}
      <Warnings
        warnings={[...race.warnings, judge?.problem ?? [], ...runs.map((run) => run.warnings)].flat()}
      />
    </>
  );
}

function CannotStart({ race: { id, baseline, suggestedSetUp }, isBusy, onResume }: NoticesProps): ReactNode {
  const actions = (
    <>
      <Button look="outline" busy={isBusy} onClick={() => onResume({ baseline: false })}>
        Start the runs anyway
      </Button>
      <Button look="primary" busy={isBusy} onClick={() => onResume({ setup: suggestedSetUp ?? undefined })}>
        {suggestedSetUp ? `Try again after ${suggestedSetUp}` : "Try again"}
      </Button>
    </>
  );
  return (
    <>
      <Notice icon={CircleX} tone="error" role="alert" actions={actions}>
        {baseline.problem}
      </Notice>
      {baseline.output && (
        <Card id={`${id} start`} icon={SquareTerminal} name="What it printed" failed startsOpen>
          <Output text={baseline.output} fromEnd />
        </Card>
      )}
    </>
  );
}
