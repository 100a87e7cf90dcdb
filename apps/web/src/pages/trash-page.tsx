import type { TrashedSession } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { Trash2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { restore } from "../actions/sessions.tsx";
import { trashQuery } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { EmptyState, Loading } from "../ui/states.tsx";
import { Ago } from "../ui/time.tsx";
import { attempt } from "../ui/toasts.tsx";
import { baseName } from "../ui/words.ts";
import { PageHeader } from "./page-header.tsx";

export function TrashPage(): ReactNode {
  const { data, error } = useQuery(trashQuery);
  return (
    <>
      <PageHeader title="Trash" />
      {!data && !error && <Loading>Reading the trash…</Loading>}
      {error && <CannotShow title="The trash could not be read" error={error} />}
      {data?.sessions.length === 0 && (
        <EmptyState icon={Trash2} title="The trash is empty">
          <p>A session that you delete waits here until you restore it. Its forks are not touched.</p>
        </EmptyState>
      )}
      {data?.sessions[0] && (
        <div className="page">
          <ul className="listing" aria-label="Deleted sessions">
            {data.sessions.map((session) => (
              <Trashed key={session.trashId} session={session} />
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function Trashed({ session }: { session: TrashedSession }): ReactNode {
  const title = session.title || "New session";
  return (
    <li>
      <div className="listing-text">
        <strong>{title}</strong>
        <span className="facts">
          <span title={session.cwd}>{baseName(session.cwd)}</span>
          <Ago time={session.trashedAt} />
        </span>
      </div>
      <Button
        look="outline"
        icon={Undo2}
        label={`Restore ${title}`}
        onClick={() => attempt(() => restore(session))}
      >
        Restore
      </Button>
    </li>
  );
}
