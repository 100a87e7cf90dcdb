import type { Transcript, WireSessionInfo } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { GitBranch, GitFork, MessageSquareText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { tipOf } from "../actions/forks.ts";
import { reader } from "../data/api.ts";
import { go } from "../data/place.ts";
import { sessionsQuery } from "../data/queries.ts";
import { bestMatches } from "../ui/fuzzy.ts";
import type { Choice } from "../ui/options.tsx";
import type { Answers } from "../ui/overlay.tsx";
import { Picker } from "../ui/picker.tsx";
import { baseName, titleOf } from "../ui/words.ts";

const SHOWN = 12;

export default function ComparePicker({
  transcript,
  done,
}: { transcript: Transcript } & Answers<never>): ReactNode {
  const { info } = transcript;
  const [query, setQuery] = useState("");
  const sessions = useQuery(sessionsQuery).data?.sessions.filter(({ id }) => id !== info.id) ?? [];
  const branches =
    useQuery({ queryKey: ["session", info.id, "branches"], queryFn: reader(info.id).branches, gcTime: 0 })
      .data?.branches ?? [];
  const compareWith = (session: string, branch?: string): void =>
    go({ view: "compare", session, branch, other: info.id, otherBranch: tipOf(transcript).entryId });

  const relationOf = ({ path, parentPath }: WireSessionInfo): string | undefined => {
    if (path === info.parentPath) return "Its parent";
    if (parentPath === info.path) return "A fork of it";
    return parentPath !== null && parentPath === info.parentPath ? "Another fork of its parent" : undefined;
  };
  const choices = (some: WireSessionInfo[]): Choice[] =>
    bestMatches(query, some, titleOf, SHOWN).map((session) => ({
      key: session.path,
      name: titleOf(session),
      hint: relationOf(session) ?? baseName(session.cwd),
      icon: session.parentSessionId ? GitFork : MessageSquareText,
      choose: () => compareWith(session.id),
    }));
  const groups = {
    Relatives: choices(sessions.filter(relationOf)),
    "Other branches": bestMatches(
      query,
      branches.filter(({ id }) => id !== transcript.branch),
      ({ asked }) => asked,
      SHOWN,
    ).map(
      ({ id, leafId, asked, turn }): Choice => ({
        key: id,
        name: asked || "(no prompt)",
        hint: `From turn ${turn}`,
        icon: GitBranch,
        choose: () => compareWith(info.id, leafId),
      }),
    ),
    "Other sessions": choices(sessions.filter((session) => !relationOf(session))),
  };
  const status = Object.values(groups).flat().length === 0 && "There is no such session or branch.";
  return (
    <Picker
      title="Compare with"
      placeholder="Find a session or a branch"
      query={query}
      onQuery={setQuery}
      groups={groups}
      status={status}
      onClose={done}
    />
  );
}
