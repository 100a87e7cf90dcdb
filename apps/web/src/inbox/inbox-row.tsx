import type { InboxItem } from "@offshoot/client";
import { Check, CircleCheck, CircleStop, CircleX, Hand, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { agentTitle, useAgents } from "../data/agents.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Ago } from "../ui/time.tsx";
import { markRead, placeOf } from "./data.ts";
import { itemDetail, itemTitle, STATE_NAMES } from "./words.ts";

const ICONS: Record<InboxItem["state"], LucideIcon> = {
  waiting: Hand,
  failed: CircleX,
  finished: CircleCheck,
  running: LoaderCircle,
  stopped: CircleStop,
};

interface InboxRowProps {
  item: InboxItem;
  project: string;
  isUnread: boolean;
}

export function InboxRow({ item, project, isUnread }: InboxRowProps): ReactNode {
  const { state, agent, detail, since, isElsewhere, runs } = item;
  const agents = useAgents();
  const [title, place] = [itemTitle(item), placeOf(item)];
  const text = (
    <>
      <strong>{title}</strong>
      {detail && <span className="inbox-detail">{itemDetail(item)}</span>}
      <span className="facts">
        <span>{project}</span>
        {agent !== null && <span>{agentTitle(agents, agent)}</span>}
        {isElsewhere && <span>{state === "waiting" ? "Answer in its terminal" : "In a terminal"}</span>}
        <Ago time={since} />
      </span>
    </>
  );
  return (
    <li>
      <StateIcon state={state} />
      <div className="inbox-item">
        {place ? (
          <Link to={place} className="listing-text" data-takes-focus>
            {text}
          </Link>
        ) : (
          <p className="listing-text">{text}</p>
        )}
        {runs.length > 0 && (
          <ul className="inbox-runs" aria-label="Runs">
            {runs.map(({ number, sessionId, ...run }) => (
              <li key={number}>
                <StateIcon state={run.state} />
                {sessionId ? (
                  <Link to={{ session: sessionId }}>Run {number}</Link>
                ) : (
                  <span>Run {number}</span>
                )}
                <span className="facts">
                  <span>{agentTitle(agents, run.agent)}</span>
                  {run.detail && <span>{run.detail}</span>}
                </span>
              </li>
            ))}
          </ul>
        )}
      </div>
      {isUnread && <Button icon={Check} label={`Mark ${title} as read`} onClick={() => markRead([item])} />}
    </li>
  );
}

function StateIcon({ state }: Pick<InboxItem, "state">): ReactNode {
  const Icon = ICONS[state];
  return (
    <Icon
      className={state === "running" ? "spinner" : undefined}
      data-state={state}
      role="img"
      aria-label={STATE_NAMES[state]}
    />
  );
}
