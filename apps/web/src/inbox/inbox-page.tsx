import "./inbox.css";
import type { InboxItem } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { CheckCheck, Inbox } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { projectNamer } from "../data/projects.ts";
import { sessionsQuery } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { Button } from "../ui/button.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { EmptyState, Loading } from "../ui/states.tsx";
import { AlertChoices } from "./alert-choices.tsx";
import { inboxQuery, markRead, needsUser, type Read, useRead } from "./data.ts";
import { InboxRow } from "./inbox-row.tsx";
import { STATE_NAMES } from "./words.ts";

const EARLIER = "Earlier";
/** The most pressing first. */
const HEADINGS = [
  STATE_NAMES.waiting,
  STATE_NAMES.failed,
  STATE_NAMES.finished,
  STATE_NAMES.running,
  EARLIER,
];

const headingOf = (item: InboxItem, read: Read): string =>
  item.state === "running" || needsUser(item, read) ? STATE_NAMES[item.state] : EARLIER;

/** What every agent is doing, in this server and in any terminal. */
export default function InboxPage(): ReactNode {
  const { data: items, error } = useQuery(inboxQuery);
  const sessions = useQuery(sessionsQuery).data?.sessions;
  const nameProject = useMemo(() => projectNamer(sessions ?? []), [sessions]);
  const projectOf = ({ sessionId, cwd }: InboxItem): string =>
    nameProject(sessions?.find(({ id }) => id === sessionId) ?? { cwd, parentPath: null });
  const read = useRead();
  const groups = Map.groupBy(items ?? [], (item) => headingOf(item, read));
  const ended = items?.filter((item) => item.state !== "waiting" && needsUser(item, read)) ?? [];

  return (
    <>
      <PageHeader title="Inbox">
        {ended.length > 0 && (
          <Button look="outline" icon={CheckCheck} onClick={() => markRead(ended)}>
            Mark all as read
          </Button>
        )}
      </PageHeader>
      <div className="page inbox">
        {error && <CannotShow title="The inbox could not be read" error={error} />}
        {!items && !error && <Loading>Looking at the agents…</Loading>}
        {items?.length === 0 && (
          <EmptyState icon={Inbox} title="Nothing needs you">
            <p>
              Turns and races show here while they run or wait for you, and for a day after they end. So do
              those in your terminals, for the agents that have Offshoot's hooks.
            </p>
          </EmptyState>
        )}
        {HEADINGS.filter((heading) => groups.has(heading)).map((heading) => (
          <section key={heading} aria-label={heading}>
            <h2>{heading}</h2>
            <ul className="listing">
              {groups.get(heading)?.map((item) => (
                <InboxRow
                  key={item.id}
                  item={item}
                  project={projectOf(item)}
                  isUnread={ended.includes(item)}
                />
              ))}
            </ul>
          </section>
        ))}
        <AlertChoices />
      </div>
    </>
  );
}
