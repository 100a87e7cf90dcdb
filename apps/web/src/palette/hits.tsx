import type { SearchReply, WireSessionInfo } from "@offshoot/client";
import { clip } from "@offshoot/session-format/internal/shared";
import { TextSearch } from "lucide-react";
import { go } from "../data/place.ts";
import type { Choice } from "../ui/options.tsx";
import { Ago } from "../ui/time.tsx";
import { titleOf } from "../ui/words.ts";

type Hit = SearchReply["results"][number];

/** A title or a prompt is cut to this length, so that all the facts fit. */
const NAME_CHARACTERS = 40;
const SPEAKERS = new Map(
  Object.entries({
    user: "You",
    assistant: "Agent",
    toolResult: "Tool",
    bashExecution: "Shell",
    custom: "Note",
    custom_message: "Note",
    label: "Label",
    session_info: "Name",
  }),
);

/** A search's hits as choices. Each says where it is, and opens there with the words marked. */
export function hitChoices(
  hits: readonly Hit[],
  find: string,
  projectOf: (session: WireSessionInfo) => string,
): Choice[] {
  return hits.map(({ sessionId, entryId, snippet, matches, role, timestamp, session, place }) => {
    const marked = matches.flatMap(([start, end], index) => [
      snippet.slice(matches[index - 1]?.[1] ?? 0, start),
      <mark key={start}>{snippet.slice(start, end)}</mark>,
    ]);
    const facts = [
      projectOf(session),
      clip(titleOf(session), NAME_CHARACTERS),
      branchOf(place),
      (SPEAKERS.get(role) ?? "Summary") + (place?.turn ? `, turn ${place.turn}` : ""),
    ];
    return {
      key: `${sessionId} ${entryId}`,
      name: [...marked, snippet.slice(matches.at(-1)?.[1] ?? 0)],
      hint: (
        <>
          {facts.filter(Boolean).join(" · ")} · <Ago time={timestamp} />
        </>
      ),
      icon: TextSearch,
      choose: () => go({ session: sessionId, ...(place && { entry: place.entryId, find }) }),
    };
  });
}

function branchOf(place: Hit["place"]): string | undefined {
  if (place?.branch === undefined) return undefined;
  return place.isActive ? "current branch" : `branch “${clip(place.branch, NAME_CHARACTERS)}”`;
}
