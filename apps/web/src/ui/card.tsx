import "./card.css";
import { ChevronRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";

/** Kept outside the cards, which come and go as the conversation scrolls. */
const useToggled = create<Record<string, boolean>>(() => ({}));

interface CardProps {
  id: string;
  icon: LucideIcon;
  name: string;
  /** A path or a command. */
  detail?: string;
  aside?: ReactNode;
  failed?: boolean;
  startsOpen?: boolean;
  /** Whether it holds paragraphs, and not code. */
  prose?: boolean;
  quiet?: boolean;
  children: ReactNode;
}

/** One line that unfolds. */
export function Card({
  id,
  icon: Icon,
  name,
  detail,
  aside,
  failed,
  startsOpen = false,
  prose,
  quiet,
  children,
}: CardProps): ReactNode {
  const isOpen = useToggled((toggled) => toggled[id] ?? startsOpen);
  return (
    <div className={quiet ? "card card-quiet" : "card"} data-failed={failed || undefined}>
      <button
        type="button"
        className="card-head"
        aria-expanded={isOpen}
        onClick={() => useToggled.setState({ [id]: !isOpen })}
      >
        <Icon />
        <span className="card-name">{name}</span>
        <span className="card-detail">{detail}</span>
        {aside && <span className="card-aside">{aside}</span>}
        <ChevronRight className="chevron" />
      </button>
      {isOpen && <div className={prose ? "card-body card-prose" : "card-body"}>{children}</div>}
    </div>
  );
}
