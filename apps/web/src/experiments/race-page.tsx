import type { RaceStatus } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { Columns2, Ellipsis, Play, ShieldAlert, Square, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { agentTitle, useAgents } from "../data/agents.ts";
import { go } from "../data/place.ts";
import { refresh } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { CannotShow, Warnings } from "../ui/problems.tsx";
import { Loading, Notice } from "../ui/states.tsx";
import { askText } from "../ui/text-dialog.tsx";
import { attempt } from "../ui/toasts.tsx";
import { counted, dollars, spent } from "../ui/words.ts";
import { experiments } from "./data.ts";
import { Run } from "./race-run.tsx";

/** The race may be run by another process, so the page asks. That also costs the browser no connection. */
const LIVE_MS = 400;
const IDLE_MS = 3000;

const ENDINGS: Partial<Record<RaceStatus["state"], string>> = {
  stopped: "The race was stopped. What was done is kept.",
  interrupted: "The process that ran this race has ended. What was done is kept.",
  "out of money": "The race has reached its limit on spending. What was done is kept.",
};

export function RacePage({ id }: { id: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["race", id],
    queryFn: () => experiments.getRace(id),
    refetchInterval: ({ state }) => (state.data?.state === "running" ? LIVE_MS : IDLE_MS),
    gcTime: 0,
  });
  if (data) return <Board {...data} />;
  return (
    <>
      <PageHeader title="Race" />
      {error ? (
        <CannotShow title="This race could not be opened" error={error} />
      ) : (
        <Loading>Opening the race…</Loading>
      )}
    </>
  );
}

function Board({
  id,
  sessionId,
  title,
  leafId,
  turn,
  state,
  check,
  permissions,
  limits,
  cost,
  costUnknown,
  remaining,
  runs,
  warnings,
}: RaceStatus): ReactNode {
  const agents = useAgents();
  const [picked, setPicked] = useState<string[]>([]);
  const [isBusy, setBusy] = useState(false);
  const act = async (work: () => Promise<unknown>): Promise<void> => {
    setBusy(true);
    await attempt(work);
    await refresh("race", id);
    setBusy(false);
  };
  const resume = async (): Promise<unknown> => {
    if (cost < limits.maxCost) return experiments.resumeRace(id);
    const answer = await askText({
      title: "Raise the limit",
      label: "Dollars in all",
      submit: "Resume",
      initial: String(limits.maxCost * 2),
    });
    return answer && experiments.resumeRace(id, { maxCost: Number(answer.replace("$", "")) });
  };
  const forget = async (): Promise<void> => {
    await experiments.forgetRace(id);
    go({ view: "races" });
  };
  const facts = (
    <>
      <span role="status">
        {state === "running"
          ? `${runs.length - remaining} of ${runs.length} ended`
          : state === "finished"
            ? "Finished"
            : "Not finished"}
      </span>
      <span>
        {spent({ cost, costUnknown })}
        {costUnknown ? ", with a limit of" : " of"} {dollars(limits.maxCost)}
      </span>
    </>
  );
  // Rows keep their places while they change, so that nothing moves from under the pointer.
  const rows = state === "running" ? runs.toSorted((a, b) => a.number - b.number) : runs;
  return (
    <>
      <PageHeader title={`Race of ${runs.length}`} facts={facts}>
        <Button
          look="outline"
          icon={Columns2}
          disabled={picked.length < 2}
          onClick={() => go({ view: "compare", session: picked[0], other: picked[1] })}
        >
          {picked.length < 2 ? "Pick two to compare" : "Compare"}
        </Button>
        {state === "running" ? (
          <Button
            look="outline"
            icon={Square}
            busy={isBusy}
            onClick={() => act(() => experiments.stopRace(id))}
          >
            Stop
          </Button>
        ) : (
          <MenuButton
            align="end"
            icon={Ellipsis}
            label="Race actions"
            commands={[{ name: "Forget this race", hint: "Its forks stay", icon: Trash2, run: forget }]}
          />
        )}
      </PageHeader>
      <div className="page experiment">
        <p>
          From {turn === 0 ? "the start" : `turn ${turn}`} of{" "}
          <Link to={{ session: sessionId, entry: leafId ?? undefined }}>{title || "a new session"}</Link>.
          Ranked by{" "}
          {check && (
            <>
              <code>{check}</code>, then{" "}
            </>
          )}
          cost, then the size of the diff.
          {permissions &&
            ` Every request for permission is ${permissions === "allow" ? "allowed" : "refused"}.`}
        </p>
        {ENDINGS[state] && (
          <Notice
            icon={Square}
            tone="warning"
            actions={
              <Button look="primary" icon={Play} busy={isBusy} onClick={() => act(resume)}>
                Resume {counted(remaining, "run")}
              </Button>
            }
          >
            {ENDINGS[state]}
          </Notice>
        )}
        {state === "running" && (
          <Notice icon={ShieldAlert}>Each run has a worktree of its own. A worktree is not a sandbox.</Notice>
        )}
        <Warnings warnings={[...warnings, ...runs.flatMap((run) => run.warnings)]} />
        <ol className="runs" aria-label="Runs">
          {rows.map((run) => (
            <Run
              key={run.number}
              raceId={id}
              run={run}
              agent={permissions ? agentTitle(agents, run.agent) : undefined}
              isPicked={picked.includes(run.sessionId ?? "")}
              onPick={(isPicked) =>
                setPicked(
                  isPicked
                    ? [...picked.slice(-1), run.sessionId ?? ""]
                    : picked.filter((each) => each !== run.sessionId),
                )
              }
            />
          ))}
        </ol>
      </div>
    </>
  );
}
