import { KeyRound, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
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
  return (
    <Notice icon={KeyRound} tone="warning" actions={offers.length > 0 && offers}>
      No model is set up{offers.length > 0 && " for pi"}. Run <code>offshoot chat</code> and sign in with{" "}
      <code>/login</code>, or start Offshoot with a provider's key, such as <code>ANTHROPIC_API_KEY</code>.{" "}
      <code>offshoot demo</code> needs neither.
    </Notice>
  );
}
