import { useQuery } from "@tanstack/react-query";
import { Check, CornerLeftUp, Folder, FolderOpen, FolderX, History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { explain, store } from "../data/api.ts";
import { bestMatches } from "../ui/fuzzy.ts";
import type { Choice } from "../ui/options.tsx";
import type { Answers } from "../ui/overlay.tsx";
import { Picker } from "../ui/picker.tsx";
import { baseName } from "../ui/words.ts";

const RECENT_SHOWN = 6;
const FOLDERS_SHOWN = 100;

export interface FolderQuestion {
  title: string;
  /** The folder of the session being forked, which is not on this machine. */
  missing?: string;
}

/** Words find a recent project; a path browses the server's folders. */
export function FolderPicker({ title, missing, done }: FolderQuestion & Answers<string>): ReactNode {
  const [query, setQuery] = useState("");
  const projects = useQuery({ queryKey: ["projects"], queryFn: store.projects, gcTime: 0 }).data?.folders;
  const [, parent, begun = ""] = /^((?:~|[A-Za-z]:)?(?:[/\\].*)?[/\\])([^/\\]*)$/.exec(query) ?? [];
  const { data, error } = useQuery({
    queryKey: ["folder", parent],
    queryFn: () => store.folder(parent ?? ""),
    enabled: parent !== undefined,
    gcTime: 0,
  });

  const take = (path: string, icon: Choice["icon"], name = baseName(path)): Choice => ({
    key: `take ${path}`,
    name,
    hint: path,
    icon,
    choose: () => done(path),
  });
  const enter = (path: string, icon: Choice["icon"], name: string): Choice => ({
    key: `enter ${path}`,
    name,
    icon,
    choose: () => setQuery(/[/\\]$/.test(path) ? path : `${path}/`),
  });

  const groups: Record<string, Choice[]> = {};
  if (parent === undefined && projects) {
    groups[title] = bestMatches(query, projects, (cwd) => cwd, RECENT_SHOWN).map((cwd) => take(cwd, History));
    groups.Elsewhere = [
      enter("~", FolderOpen, "Browse for a folder…"),
      ...(missing === undefined
        ? []
        : [take(missing, FolderX, "Keep the folder that is missing: the fork can only be read")]),
    ];
  } else if (data) {
    const visible = data.folders.filter(({ name }) => begun.startsWith(".") || !name.startsWith("."));
    const named = begun === "" ? data.path : visible.find(({ name }) => name === begun)?.path;
    groups[title] = named === undefined ? [] : [take(named, Check, "Use this folder")];
    groups.Folders = [
      ...(data.parent !== null && begun === "" ? [enter(data.parent, CornerLeftUp, "Up one folder")] : []),
      ...bestMatches(begun, visible, ({ name }) => name, FOLDERS_SHOWN).map(({ name, path }) =>
        enter(path, Folder, name),
      ),
    ];
  }

  const isEmpty = Object.values(groups).flat().length === 0;
  const status = error ? explain(error) : isEmpty && (data ? "No folder here has that name." : "Looking…");
  return (
    <Picker
      title={title}
      placeholder="Find a project, or type a path"
      query={query}
      onQuery={setQuery}
      groups={groups}
      status={status}
      isBehind={parent === undefined ? !projects : !data && !error}
      onClose={done}
    />
  );
}
