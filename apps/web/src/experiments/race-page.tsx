import type { RaceChanges, RaceStatus } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { Columns2, Ellipsis, Square, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { go } from "../data/place.ts";
import { refresh } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { askText } from "../ui/text-dialog.tsx";
import { attempt } from "../ui/toasts.tsx";
import { dollars, spent } from "../ui/words.ts";
import { experiments } from "./data.ts";
import { RaceNotices, RaceTerms } from "./race-notices.tsx";
import { RaceTable } from "./race-table.tsx";

/** The race may be run by another process, so the page asks. That also costs the browser no connection. */
const LIVE_MS = 400;
const IDLE_MS = 3000;

/** Zero for what is not an amount. */
function dollarsIn(typed: string): number {
  const amount = Number(typed.replace("$", ""));
  return Number.isFinite(amount) ? amount : 0;
}

export function RacePage({ id }: { id: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["race", id],
    queryFn: () => experiments.getRace(id),
    refetchInterval: ({ state }) => (state.data?.state === "running" ? LIVE_MS : IDLE_MS),
    gcTime: 0,
  });
  if (data) return <Board race={data} />;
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

function Board({ race }: { race: RaceStatus }): ReactNode {
  const { id, state, limits, cost, costUnknown, remaining, runs } = race;
  const [ticked, setPicked] = useState<string[]>([]);
  const picked = ticked.filter((each) =>
    runs.some(({ sessionId, deleted }) => sessionId === each && !deleted),
  );
  const [isBusy, setBusy] = useState(false);
  const act = async (work: () => Promise<unknown>): Promise<void> => {
    setBusy(true);
    await attempt(work);
    await refresh("race", id);
    setBusy(false);
  };
  const resume = async (changes?: RaceChanges): Promise<unknown> => {
    if (cost < limits.maxCost || state === "detached") return experiments.resumeRace(id, changes);
    const answer = await askText({
      title: "Raise the limit",
      label: "Dollars in all",
      submit: "Resume",
      initial: String(Number((Math.max(cost, limits.maxCost) * 2).toPrecision(2))),
      faultIn: (typed) =>
        dollarsIn(typed) > cost
          ? undefined
          : `Type a number of dollars that is more than the ${dollars(cost)} spent so far.`,
    });
    return answer && experiments.resumeRace(id, { maxCost: dollarsIn(answer) });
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
        {state === "running" || state === "detached" ? (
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
        <RaceTerms race={race} />
        <RaceNotices race={race} isBusy={isBusy} onResume={(changes) => act(() => resume(changes))} />
        <RaceTable race={race} picked={picked} onPick={setPicked} />
      </div>
    </>
  );
}
