import type { FileChange } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { server } from "../data/api.ts";
import { useTranscript } from "../data/transcript.ts";
import { bestMatches } from "../ui/fuzzy.ts";
import { Failure } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { AS_NOW, PANEL_KEY } from "./data.ts";
import { FileList } from "./file-list.tsx";
import { flatRows, type TreeRow, treeRows } from "./tree.ts";

const MOST_MATCHES = 200;

interface ProjectTreeProps {
  changes: ReadonlyMap<string, FileChange>;
  selected: string | undefined;
  onSelect(path: string): void;
}

/** The files in the session's folder that git would not ignore. */
export function ProjectTree({ changes, selected, onSelect }: ProjectTreeProps): ReactNode {
  const { id: sessionId } = useTranscript().info;
  const { data, error } = useQuery({
    queryKey: [...PANEL_KEY, "tree", sessionId],
    queryFn: ({ signal }) => server.list_files({ sessionId }, { signal }),
    ...AS_NOW,
  });
  const [typed, setTyped] = useState("");
  const filter = useDeferredValue(typed.trim());
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => {
    const paths = data?.files ?? [];
    return filter ? flatRows(bestMatches(filter, paths, String, MOST_MATCHES)) : treeRows(paths, open);
  }, [data, filter, open]);

  const choose = ({ path, isOpen }: TreeRow): void => {
    if (isOpen === undefined) onSelect(path);
    else setOpen(new Set(isOpen ? [...open].filter((each) => each !== path) : [...open, path]));
  };
  return (
    <>
      <label className="field">
        <input
          type="search"
          aria-label="Find a file"
          placeholder="Find a file"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key }) => key === "Enter" && filter && rows[0] && choose(rows[0])}
        />
      </label>
      <Failure error={error} />
      {!data && !error && <Loading>Listing the files…</Loading>}
      {data && rows.length === 0 && (
        <p role="status">{filter ? "No file has such a name." : "The folder is empty."}</p>
      )}
      {data?.truncated && <p>Only the first {counted(data.files.length, "file")} are listed.</p>}
      <FileList label="All files" rows={rows} changes={changes} selected={selected} onChoose={choose} />
    </>
  );
}
