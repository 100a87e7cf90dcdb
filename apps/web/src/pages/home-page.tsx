import { useQuery } from "@tanstack/react-query";
import { FolderInput, GitFork, MessageSquareText, Plus, Search } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { startSession } from "../actions/sessions.tsx";
import { HooksOffer } from "../agents/hooks-offer.tsx";
import { sessionsQuery } from "../data/queries.ts";
import { importSourcesQuery, TOOLS } from "../interop/sources.ts";
import { openPalette } from "../palette/palette.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/states.tsx";
import { Ago } from "../ui/time.tsx";
import { attempt } from "../ui/toasts.tsx";
import { baseName, counted, forkPointName, titleOf } from "../ui/words.ts";
import { PageHeader } from "./page-header.tsx";

const FirstRun = lazy(() => import("../first-run/first-run.tsx"));

const RECENT_SHOWN = 6;

export function HomePage(): ReactNode {
  const sessions = useQuery(sessionsQuery).data?.sessions;
  const recent = sessions
    ?.filter(({ imported }) => !imported?.subagent)
    .toSorted((a, b) => (a.modified < b.modified ? 1 : -1))
    .slice(0, RECENT_SHOWN);
  const start = (
    <Button look="primary" icon={Plus} onClick={() => attempt(startSession)}>
      Start a session
    </Button>
  );
  return (
    <>
      <PageHeader title="Home" />
      {recent?.length === 0 && (
        <Suspense>
          <FirstRun>
            <HooksOffer />
            <ImportOffer />
          </FirstRun>
        </Suspense>
      )}
      {recent?.[0] && (
        <div className="page">
          <div className="page-intro">
            <h2>Go back to any point. Try another way.</h2>
            <p>Open a session and fork it from any message. The first way is always kept.</p>
            <div>
              {start}
              <Button look="outline" icon={Search} onClick={openPalette}>
                Search every branch
              </Button>
            </div>
          </div>
          <HooksOffer />
          {!sessions?.some(({ imported }) => imported) && <ImportOffer />}
          <ul className="listing" aria-label="Recent sessions">
            {recent.map((session) => (
              <li key={session.path}>
                {session.parentSessionId ? <GitFork /> : <MessageSquareText />}
                <Link to={{ session: session.id }} className="listing-text">
                  <strong>{titleOf(session)}</strong>
                  <span className="facts">
                    <span>{baseName(session.cwd)}</span>
                    <span>
                      {session.parentSessionId
                        ? `forked from ${forkPointName(session)}`
                        : counted(session.messageCount, "message")}
                    </span>
                    <Ago time={session.modified} />
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

/** Nothing, unless another agent has sessions on this machine. */
function ImportOffer(): ReactNode {
  const stores = useQuery(importSourcesQuery).data?.stores.filter(({ fileCount }) => fileCount > 0) ?? [];
  const action = (
    <Link className="button button-outline" to={{ view: "import" }}>
      Import them…
    </Link>
  );
  return (
    stores.length > 0 && (
      <Notice icon={FolderInput} actions={action}>
        You have sessions in {stores.map(({ format }) => TOOLS[format]).join(" and ")} on this machine.
      </Notice>
    )
  );
}
