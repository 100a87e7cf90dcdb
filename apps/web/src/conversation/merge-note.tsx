import type { Row } from "@offshoot/rpc/client";
import { Files, GitFork, GitMerge, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { offerMerge } from "../actions/experiments.tsx";
import { useSessionInfo } from "../data/queries.ts";
import { useTranscript } from "../data/transcript.ts";
import { Changes } from "../files/turn-files.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Link } from "../ui/link.tsx";

export function MergeNote({
  id,
  forkId,
  isUndo,
  changedFiles,
  children,
}: NonNullable<Row["merge"]> & { id: string; children: ReactNode }): ReactNode {
  const fork = useSessionInfo(forkId);
  const isOwn = useTranscript().info.id === fork?.parentSessionId;
  return (
    <>
      <Card
        id={id}
        icon={isUndo ? Undo2 : GitMerge}
        name={isUndo ? "Merge undone" : "Merge"}
        startsOpen
        prose
      >
        {children}
        {fork && !isUndo && (
          <div className="notice-actions">
            <Link className="button button-outline" to={{ session: forkId }}>
              <GitFork /> Open the fork
            </Link>
            {isOwn && (
              <Button look="outline" icon={Undo2} onClick={() => offerMerge(forkId, { undo: true })}>
                Undo its last merge…
              </Button>
            )}
          </div>
        )}
      </Card>
      {changedFiles && (
        <Card id={`${id} files`} icon={Files} name="What it did to the files">
          <Changes entryId={id} />
        </Card>
      )}
    </>
  );
}
