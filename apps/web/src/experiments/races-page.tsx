import { useQuery } from "@tanstack/react-query";
import { Flag, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { offerNewRace } from "../actions/race.tsx";
import { agentTitles, useAgents } from "../data/agents.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Button, Spinner } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { CannotShow, Warnings } from "../ui/problems.tsx";
import { EmptyState, Loading } from "../ui/states.tsx";
import { Ago } from "../ui/time.tsx";
import { counted, spent } from "../ui/words.ts";
import { experiments } from "./data.ts";

export function RacesPage(): ReactNode {
  const agents = useAgents();
  const { data, error } = useQuery({
    queryKey: ["races"],
    queryFn: experiments.listRaces,
    refetchInterval: 2000,
    gcTime: 0,
  });
  return (
    <>
      <PageHeader title="Races">
        <Button look="outline" icon={Plus} onClick={() => void offerNewRace()}>
          New race
        </Button>
      </PageHeader>
      {!data &&
        (error ? (
          <CannotShow title="The races could not be listed" error={error} />
        ) : (
          <Loading>Reading the races…</Loading>
        ))}
      {data && <Warnings warnings={data.problems} />}
      {data?.races.length === 0 && (
        <EmptyState icon={Flag} title="No races yet">
          <p>
            A race tries several prompts, agents or models at once, each on its own copy of the files. Start
            one here, or from a session's Experiments menu.
          </p>
        </EmptyState>
      )}
      {data?.races[0] && (
        <div className="page">
          <ul className="listing" aria-label="Races">
            {data.races.map(({ id, title, state, runs, permissions, cost, costUnknown, created }) => (
              <li key={id}>
                {state === "running" ? <Spinner /> : <Flag />}
                <Link to={{ view: "races", race: id }} className="listing-text">
                  <strong>{title || "New session"}</strong>
                  <span className="facts">
                    <span>{counted(runs.length, "run")}</span>
                    {permissions && (
                      <span>
                        {agentTitles(
                          agents,
                          runs.map(({ agent }) => agent),
                        )}
                      </span>
                    )}
                    <span>{state}</span>
                    <span>{spent({ cost, costUnknown })}</span>
                    <Ago time={created} />
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
