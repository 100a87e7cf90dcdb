import "./history.css";
import type { Operation } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePlace } from "../data/place.ts";
import { operationsQuery } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { ProjectChoice } from "../pages/project-choice.tsx";
import { Button } from "../ui/button.tsx";
import { CannotShow } from "../ui/problems.tsx";
import { EmptyState, Loading } from "../ui/states.tsx";
import { counted, folderNames } from "../ui/words.ts";
import { OperationRow } from "./operation-row.tsx";

const PAGE_SIZE = 50;
/** How soon another program's operation shows. */
const POLL_MS = 4000;

export default function HistoryPage(): ReactNode {
  const { data, error } = useQuery({
    ...operationsQuery,
    refetchInterval: POLL_MS,
    refetchOnMount: "always",
  });
  const project = usePlace((place) => place.project);
  const names = folderNames([...(data ?? []).map((each) => each.project), ...(project ? [project] : [])]);
  const projects = [...names].filter(([folder]) => folder !== "");
  const shown = data?.filter((each) => !project || each.project === project);

  return (
    <>
      <PageHeader title="History" facts={shown?.[0] && counted(shown.length, "operation")}>
        {(projects.length > 1 || project) && <ProjectChoice projects={projects} chosen={project} offersAll />}
      </PageHeader>
      {!data &&
        (error ? (
          <CannotShow title="The history could not be read" error={error} />
        ) : (
          <Loading>Reading the history…</Loading>
        ))}
      {shown?.length === 0 && (
        <EmptyState
          icon={History}
          title={project ? "Nothing to undo in this project" : "Nothing to undo yet"}
        >
          <p>
            Each restore, merge, deleted session and freed worktree is listed here. You can undo them in any
            order, and undo an undo.
          </p>
        </EmptyState>
      )}
      {shown?.[0] && <Operations key={project} operations={shown} names={names} />}
    </>
  );
}

function Operations({
  operations,
  names,
}: {
  operations: Operation[];
  names: Map<string, string>;
}): ReactNode {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const older = operations.length - limit;
  return (
    <div className="page history">
      <ul className="listing" aria-label="Operations">
        {operations.slice(0, limit).map((operation) => (
          <OperationRow key={operation.id} operation={operation} projectName={names.get(operation.project)} />
        ))}
      </ul>
      {older > 0 && (
        <Button look="outline" onClick={() => setLimit(limit * 2)}>
          Show {Math.min(limit, older)} older
        </Button>
      )}
    </div>
  );
}
