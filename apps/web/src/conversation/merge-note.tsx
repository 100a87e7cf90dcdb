import type { Row } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { Files, GitFork, GitMerge, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { offerMerge } from "../actions/experiments.tsx";
import { offerUndo } from "../actions/operations.tsx";
import { operationsQuery, useSessionInfo } from "../data/queries.ts";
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
  operationId,
  children,
}: NonNullable<Row["merge"]> & { id: string; children: ReactNode }): ReactNode {
  const fork = useSessionInfo(forkId);
  const { info } = useTranscript();
  const operation = useQuery({
    ...operationsQuery,
    select: (all) => all.find((each) => each.id === operationId),
    enabled: operationId !== undefined && !isUndo,
  }).data;
  // A fork inherits its parent's notes, but not the right to undo them.
  const canUndo = operation?.sessionId === info.id && operation.state !== "undone";
  // Release 0.1.0's notes name no operation.
  const canUndoLast = operationId === undefined && info.id === fork?.parentSessionId;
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
        {(fork || canUndo) && !isUndo && (
          <div className="notice-actions">
            {fork && (
              <Link className="button button-outline" to={{ session: forkId }}>
                <GitFork /> Open the fork
              </Link>
            )}
            {canUndo && (
              <Button look="outline" icon={Undo2} onClick={() => offerUndo(operation.id)}>
                Undo this merge…
              </Button>
            )}
            {canUndoLast && (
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
