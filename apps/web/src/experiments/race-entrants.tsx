import type { AgentInfo } from "@offshoot/client";
import type { ReactNode } from "react";
import { modelKey, useModels } from "../composer/models.ts";
import { Check } from "../ui/check.tsx";
import { Loading } from "../ui/states.tsx";

/** An agent that takes part, with the models that are ticked for it. */
export interface Entrant {
  /** Undefined if the server names none. */
  agent: AgentInfo | undefined;
  models: string[];
}

interface RaceEntrantsProps {
  cwd: string;
  agents: readonly AgentInfo[];
  entrants: Entrant[];
  onChange(entrants: Entrant[]): void;
}

/** The choice of agents, and of each one's models. Only those that are ticked are started, to list their models. */
export function RaceEntrants({ cwd, agents, entrants, onChange }: RaceEntrantsProps): ReactNode {
  return (
    <>
      {agents.length > 1 && (
        <fieldset className="check-row race-choices">
          <legend>Agents</legend>
          {agents.map((agent) => {
            const others = entrants.filter((each) => each.agent?.name !== agent.name);
            return (
              <Check
                key={agent.name}
                checked={others.length < entrants.length}
                onChange={(isOn) => onChange(isOn ? [...others, { agent, models: [] }] : others)}
              >
                {agent.title}
                {!agent.isInstalled && " (not installed)"}
              </Check>
            );
          })}
        </fieldset>
      )}
      {entrants.map(({ agent, models }, index) => (
        <Models
          key={agent?.name ?? ""}
          cwd={cwd}
          agent={agent}
          models={models}
          onChange={(ticked) => onChange(entrants.with(index, { agent, models: ticked }))}
        />
      ))}
    </>
  );
}

function Models({
  cwd,
  agent,
  models,
  onChange,
}: Entrant & { cwd: string; onChange(models: string[]): void }): ReactNode {
  const title = agent?.title ?? "pi";
  const { data, isPending } = useModels(cwd, agent, true);
  if (isPending) return <Loading>Asking {title} for its models…</Loading>;
  // An agent that cannot start is reported by the plan.
  const available = data?.modelList.map((model) => modelKey(model, agent)) ?? [];
  return (
    available.length > 1 && (
      <fieldset className="check-row race-choices">
        <legend>Models of {title}; with none, the one that it has here</legend>
        {available.map((model) => (
          <Check
            key={model}
            checked={models.includes(model)}
            onChange={(isOn) => onChange(isOn ? [...models, model] : models.filter((each) => each !== model))}
          >
            {model}
          </Check>
        ))}
      </fieldset>
    )
  );
}
