import "./first-run.css";
import { CircleAlert, CircleCheck, CircleDashed } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = { good: CircleCheck, warning: CircleAlert, neutral: CircleDashed };

interface AgentRowProps {
  name: string;
  tone: keyof typeof ICONS;
  actions: ReactNode;
  /** Shown under the name. */
  children: ReactNode;
}

/** An agent in a list, with an icon for whether it is ready. */
export function AgentRow({ name, tone, actions, children }: AgentRowProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <li data-tone={tone}>
      <Icon />
      <div className="listing-text">
        <strong>{name}</strong>
        {children}
      </div>
      {actions}
    </li>
  );
}
