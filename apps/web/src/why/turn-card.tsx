import type { WhyTurn } from "@offshoot/client";
import { GitFork, MessageSquareText } from "lucide-react";
import type { ReactNode } from "react";
import { fork, useIsForking } from "../actions/forks.ts";
import { server } from "../data/api.ts";
import { useOwnCommand } from "../data/own-command.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Ago } from "../ui/time.tsx";
import { ToCopy } from "../ui/to-copy.tsx";
import { attempt } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";

export function TurnCard({ turn, showsLines }: { turn: WhyTurn; showsLines: boolean }): ReactNode {
  const { sessionId, entryId, number, sessionTitle, prompt, agent, model, author, time, hasFiles } = turn;
  const ownCommand = useOwnCommand();
  const forkCommand = turn.forkCommand.replace(/^offshoot/, () => ownCommand);
  const control = `why ${sessionId} ${entryId}`;
  const forkThere = async (): Promise<void> =>
    fork(await server.get_transcript({ sessionId }), { entryId, position: "after" }, control, {
      worktree: hasFiles,
    });
  const work = [
    turn.lines > 0 && `Wrote ${counted(turn.lines, "line")}.`,
    turn.removedLines > 0 && `Removed ${counted(turn.removedLines, "line")}.`,
  ].filter(Boolean);
  return (
    <article className="why-turn" aria-label={`Turn ${number} of ${sessionTitle}`}>
      <h3>
        Turn {number} of {sessionTitle}
      </h3>
      <p className="facts">
        <span>{agent}</span>
        {model && <span>{model}</span>}
        {author && <span title={author.email}>{author.name || author.email}</span>}
        <Ago time={time} />
      </p>
      <blockquote className="plain" tabIndex={0}>
        {prompt}
      </blockquote>
      {showsLines && <p>{work.join(" ") || "Unsure: it may have written some of the lines."}</p>}
      <div className="why-actions">
        <Link className="button button-outline" to={{ session: sessionId, entry: entryId }}>
          <MessageSquareText /> Open the turn
        </Link>
        <Button look="outline" icon={GitFork} busy={useIsForking(control)} onClick={() => attempt(forkThere)}>
          {hasFiles ? "Fork there, with its files" : "Fork there"}
        </Button>
      </div>
      {!showsLines && <ToCopy text={forkCommand} label="Copy the command that forks there" />}
    </article>
  );
}
