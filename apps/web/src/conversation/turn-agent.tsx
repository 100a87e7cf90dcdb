import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { agentTitle, isWorthNaming, useAgents } from "../data/agents.ts";
import { useRow, useTranscript } from "../data/transcript.ts";

/** Under a prompt, who answered it. pi is named only where another agent has run the turn before, or a recent one. */
export function TurnAgent({ driver, index }: { driver: string | undefined; index: number }): ReactNode {
  const { promptRows, tail, lastTurn } = useTranscript();
  const agents = useAgents();
  const previous = useRow(promptRows.findLast((row) => row < index) ?? index).row;
  const nearby = [driver, previous?.driver, lastTurn.driver, ...tail.map((row) => row.driver)];
  return (
    isWorthNaming(agents, nearby) && (
      <p className="turn-agent">
        <Bot role="img" aria-label="Answered by" /> {agentTitle(agents, driver)}
      </p>
    )
  );
}
