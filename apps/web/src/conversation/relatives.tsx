// What the conversation shows between messages: where inherited history ends, where branches part, and where forks were made.
import type { Split } from "@offshoot/client";
import { ChevronLeft, ChevronRight, GitBranch, GitFork } from "lucide-react";
import { type ReactNode, useState } from "react";
import { go } from "../data/place.ts";
import { useSessionInfo } from "../data/queries.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { titleOf } from "../ui/words.ts";

const FORKS_SHOWN = 4;
/** The row of what comes before the first message. */
export const BEFORE_ALL = -1;

export function InheritedLine(): ReactNode {
  const { info, inherited } = useTranscript();
  const parent = useSessionInfo(info.parentSessionId);
  return (
    <p className="inherited-line">
      <GitFork />
      <span>
        {info.imported?.subagent
          ? "A sub-agent of "
          : inherited?.rows
            ? "Inherited history ends here. Forked from "
            : "Forked from the start of "}
        {parent ? (
          <Link to={{ session: parent.id, entry: inherited?.entryId }}>{titleOf(parent)}</Link>
        ) : (
          "a session that is not in the store"
        )}
      </span>
    </p>
  );
}

export function SplitSwitch({ options, chosen }: Split): ReactNode {
  const { info } = useTranscript();
  const step = (by: number): void => {
    const entry = options.at((chosen + by) % options.length);
    go({ session: info.id, branch: entry, entry });
  };
  return (
    <fieldset className="split" aria-label="Branches that part here">
      <GitBranch />
      <Button icon={ChevronLeft} label="Previous branch" onClick={() => step(-1)} />
      <span aria-live="polite">
        {chosen + 1} of {options.length}
      </span>
      <Button icon={ChevronRight} label="Next branch" onClick={() => step(1)} />
    </fieldset>
  );
}

export function ForkLinks({ index }: { index: number }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  const here = useTranscript().forks.filter(({ row }) => row === index);
  const shown = showAll ? here : here.slice(0, FORKS_SHOWN);
  if (here.length === 0) return null;
  return (
    <p className="fork-links">
      Forked here:
      {shown.map(({ sessionId }) => (
        <ForkLink key={sessionId} id={sessionId} />
      ))}
      {shown.length < here.length && (
        <Button onClick={() => setShowAll(true)}>and {here.length - shown.length} more</Button>
      )}
    </p>
  );
}

function ForkLink({ id }: { id: string }): ReactNode {
  const session = useSessionInfo(id);
  return (
    session && (
      <Link className="chip" to={{ session: id }}>
        <GitFork /> <span>{titleOf(session)}</span>
      </Link>
    )
  );
}
