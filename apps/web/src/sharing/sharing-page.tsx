import "./sharing.css";
import { useQuery } from "@tanstack/react-query";
import { FolderOpen, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { askFolder } from "../actions/sessions.tsx";
import { refine, usePlace } from "../data/place.ts";
import { sessionsQuery } from "../data/queries.ts";
import { PageHeader } from "../pages/page-header.tsx";
import { ProjectChoice } from "../pages/project-choice.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { folderNames } from "../ui/words.ts";
import { RemoteField } from "./remote-field.tsx";
import { RemoteSessions } from "./remote-sessions.tsx";

export default function SharingPage(): ReactNode {
  const sessions = useQuery(sessionsQuery).data?.sessions;
  const chosen = usePlace((place) => place.project);
  const folders = (sessions ?? []).flatMap(({ cwd, parentPath }) => (cwd && !parentPath ? cwd : []));
  // The list's order changes with every turn, and the page must not change with it.
  const [latest, setLatest] = useState<string>();
  if (latest === undefined && folders[0]) setLatest(folders[0]);
  const project = chosen ?? latest;
  const names = folderNames([...folders, ...(project ? [project] : [])]);
  const chooseFolder = (): Promise<void> =>
    attempt(async () => {
      const folder = await askFolder({ title: "Choose a clone to pull into" });
      if (folder !== undefined) refine({ project: folder });
    });

  return (
    <>
      <PageHeader title="Sharing">
        {project && <ProjectChoice projects={names} chosen={project} />}
        {project && <Button icon={FolderOpen} label="Choose another folder" onClick={chooseFolder} />}
      </PageHeader>
      {project && <Project key={project} cwd={project} />}
      {sessions && !project && (
        <EmptyState icon={Users} title="Sessions travel through git">
          <p>Choose your clone of a project, to see the sessions that others have pushed to its remote.</p>
          <Button look="primary" icon={FolderOpen} onClick={chooseFolder}>
            Choose a folder
          </Button>
        </EmptyState>
      )}
    </>
  );
}

function Project({ cwd }: { cwd: string }): ReactNode {
  const [remote, setRemote] = useState<string>();
  return (
    <div className="page sharing">
      <RemoteField cwd={cwd} onChange={setRemote} />
      <RemoteSessions key={remote} cwd={cwd} remote={remote} />
    </div>
  );
}
