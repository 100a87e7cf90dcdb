import "./inbox-link.css";
import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { usePlace } from "../data/place.ts";
import { Link } from "../ui/link.tsx";
import { useInbox, useNeedCount } from "./data.ts";

export function InboxLink(): ReactNode {
  const isOpen = usePlace(({ view }) => view === "inbox");
  const running = useInbox().filter(({ state }) => state === "running").length;
  return (
    <Link to={{ view: "inbox" }} className="button button-quiet inbox-link" aria-current={isOpen && "page"}>
      <Inbox /> <span>Inbox</span> {running > 0 && <small>{running} running</small>} <NeedCount />
    </Link>
  );
}

/** How many things need the user. Nothing, if none does. */
function NeedCount(): ReactNode {
  const count = useNeedCount();
  return (
    count > 0 && (
      <span className="need-count">
        {count}
        <span className="visually-hidden"> for you</span>
      </span>
    )
  );
}
