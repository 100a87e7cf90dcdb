import "./first-run.css";
import type { AgentInfo } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { setUpModel } from "../actions/first-run.tsx";
import { agentsQuery } from "../data/agents.ts";
import { server } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/problems.tsx";
import { counted } from "../ui/words.ts";
import { AgentRow } from "./agent-row.tsx";
import { providersQuery, usableDefault } from "./data.ts";
import { Answered } from "./try-model.tsx";
import { useRequest } from "./use-request.ts";

/** Each agent that can run a turn, whether it is on this machine, and a way to see that it answers. */
export function FoundAgents(): ReactNode {
  const { data: agents = [] } = useQuery(agentsQuery);
  return (
    agents.length > 0 && (
      <ul className="listing set-up-list" aria-label="Agents on this machine">
        {agents.map((agent) =>
          agent.isDriver ? <DriverRow key={agent.name} {...agent} /> : <PiRow key={agent.name} {...agent} />,
        )}
      </ul>
    )
  );
}

function PiRow({ title }: AgentInfo): ReactNode {
  const { data, error } = useQuery(providersQuery);
  const count = data?.providers.flatMap(({ models }) => models).length;
  const usual = data && usableDefault(data);
  const actions = (
    <Button look={count === 0 ? "primary" : "outline"} onClick={setUpModel}>
      Set up a model
    </Button>
  );
  return (
    <AgentRow name={title} tone={count ? "good" : data || error ? "warning" : "neutral"} actions={actions}>
      <span className="facts">
        <span>Built in</span>
        {count !== undefined && <span>{count === 0 ? "no model yet" : counted(count, "model")}</span>}
        {usual && <span>starts on {usual.modelId}</span>}
      </span>
      <Failure error={error} />
    </AgentRow>
  );
}

/** A driver that is missing or signed out can be tested too: the error says what to run. */
function DriverRow({ name, title, isInstalled }: AgentInfo): ReactNode {
  const test = useRequest<string>();
  const start = (): void =>
    test.start(async (signal) => {
      void refresh("agents");
      return (await server.test_model({ driver: name }, { signal })).text;
    });
  const actions = (
    <Button look="outline" label={`Test ${title}`} busy={test.isRunning} onClick={start}>
      Test
    </Button>
  );
  return (
    <AgentRow name={title} tone={test.error ? "warning" : isInstalled ? "good" : "neutral"} actions={actions}>
      <span className="facts">{isInstalled ? "Found, and uses its own sign-in" : "Not found"}</span>
      <Answered text={test.result} />
      <Failure error={test.error} />
    </AgentRow>
  );
}
