import type { Operation } from "@offshoot/client";
import { FolderGit2, GitMerge, History, type LucideIcon, Rewind, Trash2, Trophy, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { offerUndo } from "../actions/operations.tsx";
import { useSessionInfo } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Ago } from "../ui/time.tsx";
import { counted, titleOf } from "../ui/words.ts";

const ICONS: Record<Operation["kind"], LucideIcon> = {
  restore: History,
  rewind: Rewind,
  merge: GitMerge,
  delete: Trash2,
  free: FolderGit2,
  keep: Trophy,
  undo: Undo2,
};

interface OperationRowProps {
  operation: Operation;
  projectName: string | undefined;
}

export function OperationRow({ operation, projectName }: OperationRowProps): ReactNode {
  const { id, kind, summary, time, fileCount, state, project, sessionId } = operation;
  const session = useSessionInfo(sessionId);
  const Icon = ICONS[kind];
  return (
    <li data-state={state}>
      <Icon />
      <div className="listing-text">
        <strong>{summary}</strong>
        <span className="facts">
          <Ago time={time} />
          {state === "interrupted" && <span className="history-interrupted">Stopped part way</span>}
          {fileCount > 0 && <span>{counted(fileCount, "file")}</span>}
          <span title={project}>{projectName}</span>
          {session && (
            <span>
              <Link to={{ session: sessionId }}>{titleOf(session)}</Link>
            </span>
          )}
        </span>
      </div>
      {state === "undone" ? (
        <span className="chip">Undone</span>
      ) : (
        <Button look="outline" label={`Undo: ${summary}`} onClick={() => offerUndo(id)}>
          Undo…
        </Button>
      )}
    </li>
  );
}
