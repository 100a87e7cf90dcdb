import { useQuery } from "@tanstack/react-query";
import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { go } from "../data/place.ts";
import { sessionsQuery, useSessionInfo } from "../data/queries.ts";
import { Link } from "../ui/link.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { counted, titleOf } from "../ui/words.ts";

/** A menu of a session's sub-agents, which the sidebar leaves out. */
export function SubagentMenu({ parentId }: { parentId: string }): ReactNode {
  const { data = [] } = useQuery({
    ...sessionsQuery,
    select: ({ sessions }) =>
      sessions.filter(({ imported, parentSessionId }) => imported?.subagent && parentSessionId === parentId),
  });
  const commands = data
    .toSorted((a, b) => (a.created < b.created ? -1 : 1))
    .map((session, index) => ({
      name: `${index + 1}. ${titleOf(session).slice(0, 70)}`,
      run: () => go({ session: session.id }),
    }));
  const name = counted(data.length, "sub-agent");
  return (
    data.length > 0 && (
      <MenuButton align="end" icon={Bot} label={name} commands={commands}>
        <span className="wide-only">{name}</span>
      </MenuButton>
    )
  );
}

export function SubagentLink({ id }: { id: string }): ReactNode {
  return (
    useSessionInfo(id) && (
      <Link className="chip" to={{ session: id }}>
        <Bot /> <span>What the sub-agent did</span>
      </Link>
    )
  );
}
