import { useQuery } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { server } from "../data/api.ts";
import { go } from "../data/place.ts";
import { sessionsQuery } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { bestMatches } from "../ui/fuzzy.ts";
import { folderNames } from "../ui/words.ts";

const SUGGESTED = 20;

export function Question({ project, target = "" }: { project?: string; target?: string }): ReactNode {
  const { data: projects } = useQuery({
    queryKey: ["why projects"],
    queryFn: () => server.list_projects(),
    gcTime: 0,
  });
  const { sessions = [] } = useQuery(sessionsQuery).data ?? {};
  const [chosen, choose] = useState(project);
  const [text, setText] = useState(target);
  const folders = folderNames([...(project ? [project] : []), ...(projects?.folders ?? [])]);
  const folder = chosen ?? sessions.find(({ cwd }) => folders.has(cwd))?.cwd ?? projects?.folders[0];

  // Files are listed by way of a session that works in the folder.
  const sessionId = sessions.find(({ cwd }) => cwd === folder)?.id;
  const { data: listed } = useQuery({
    queryKey: ["why files", sessionId],
    queryFn: () => server.list_files({ sessionId: sessionId ?? "" }),
    enabled: sessionId !== undefined,
    gcTime: 0,
  });
  const listId = useId();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    go({ view: "why", project: folder, target: text.trim() });
  };

  return (
    <form className="why-question" onSubmit={submit}>
      <label className="field">
        Folder
        <select value={folder ?? ""} onChange={(event) => choose(event.target.value)}>
          {[...folders].map(([path, name]) => (
            <option key={path} value={path}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Field
        label="File, line or commit"
        placeholder="src/app.ts:24"
        list={listId}
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <datalist id={listId}>
        {bestMatches(text, listed?.files ?? [], (file) => file, SUGGESTED).map((file) => (
          <option key={file} value={file} />
        ))}
      </datalist>
      <Button type="submit" look="primary">
        Ask
      </Button>
    </form>
  );
}
