import { KeyRound, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { setUpModel } from "../actions/first-run.tsx";
import { useAgents } from "../data/agents.ts";
import { codeOf, explain } from "../data/api.ts";
import { refresh } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { pickAgent, type Settings } from "./settings.ts";

interface AgentNoticeProps {
  draftKey: string;
  settings: Settings;
  /** Why the last thing sent was refused, which is shown already. */
  failure: unknown;
}

/** Why the agent that is picked cannot answer, and what to do about it. */
export function AgentNotice({ draftKey, settings: { agent, models }, failure }: AgentNoticeProps): ReactNode {
  const others = useAgents().filter(({ isDriver, isInstalled }) => isDriver && isInstalled);
  if (agent?.isDriver) {
    if (!models.error || (failure !== undefined && codeOf(failure) === codeOf(models.error))) return null;
    const checkAgain = (
      <Button
        look="outline"
        busy={models.isFetching}
        onClick={() => Promise.all([models.refetch(), refresh("agents")])}
      >
        Check again
      </Button>
    );
    return (
      <Notice icon={TriangleAlert} tone="warning" role="status" actions={checkAgain}>
        {explain(models.error)}
      </Notice>
    );
  }
  if (models.data?.modelList.length !== 0) return null;
  const offers = others.map(({ name, title }) => (
    <Button key={name} look="outline" onClick={() => pickAgent(draftKey, name)}>
      Use {title}
    </Button>
  ));
  const actions = (
    <>
      {offers}
      <Button look="primary" onClick={setUpModel}>
        Set up a model
      </Button>
    </>
  );
  return (
    <Notice icon={KeyRound} tone="warning" actions={actions}>
      No model is set up{offers.length > 0 && " for pi"}. Sign in to a provider, or add a key or a local
      model.
    </Notice>
  );
}
