import type { Row } from "@offshoot/client";
import type { Position } from "@offshoot/session-format";
import { ChevronDown, Flag, FolderGit2, GitFork, History, Pencil, RotateCcw, Tag } from "lucide-react";
import type { ReactNode } from "react";
import {
  agentToAskAgain,
  editLabel,
  goBackBefore,
  mayDiscardRewrite,
  redo,
  switchTo,
} from "../actions/branches.ts";
import { fork, useIsForking } from "../actions/forks.ts";
import { handoffCommand } from "../actions/handoff.tsx";
import { offerRace } from "../actions/race.tsx";
import { go } from "../data/place.ts";
import { useTranscript } from "../data/transcript.ts";
import { offerRestore } from "../files/restore-dialog.tsx";
import { Button, CopyButton } from "../ui/button.tsx";
import { type Command, MenuButton } from "../ui/menu.tsx";
import { Ago } from "../ui/time.tsx";
import { attempt } from "../ui/toasts.tsx";
import { spent, tokens } from "../ui/words.ts";

type Wording = Record<Position, [name: string, hint: string]>;

const ON_PROMPT: Wording = {
  before: ["Fork before this prompt", "It waits in the composer, for you to change"],
  at: ["Fork at this prompt", "Keeps the prompt, but not the reply"],
  after: ["Fork after this turn", "Keeps the prompt and all of the reply"],
};
const ON_OTHER: Wording = {
  before: ["Fork before this message", "Leaves this message out"],
  at: ["Fork at this message", "Keeps everything up to and including it"],
  after: ["Fork after this turn", "Keeps the rest of this turn too"],
};

interface MessageActionsProps {
  row: Row;
  index: number;
  /** One of a turn's many tool calls, which has room for only one button. */
  isStep: boolean;
  wholeText(): Promise<string>;
}

export function MessageActions({ row, index, isStep, wholeText }: MessageActionsProps): ReactNode {
  const transcript = useTranscript();
  const { info, labels, promptRows } = transcript;
  const isForking = useIsForking(row.id);
  const isPrompt = row.kind === "prompt";

  const forkCommand = (position: Position): Command => {
    const [name, hint] = (isPrompt ? ON_PROMPT : ON_OTHER)[position];
    const entryId = position === "before" ? row.id : row.lastId;
    return { name, hint, icon: GitFork, run: () => fork(transcript, { entryId, position }, row.id) };
  };
  const usual: Position = isPrompt ? "before" : "at";
  const usualPoint = { entryId: isPrompt ? row.id : row.lastId, position: usual };
  const usualFork = forkCommand(usual);
  const withFiles: Command = {
    name: "Fork with its own copy of the files",
    hint: `In a new folder, as they were ${isPrompt ? "before this prompt" : "here"}`,
    icon: FolderGit2,
    run: () => fork(transcript, usualPoint, row.id, { worktree: true }),
  };
  const race: Command = {
    name: "Race from here",
    hint: "Several prompts, agents or models at once",
    icon: Flag,
    run: async () =>
      offerRace(transcript, usualPoint, {
        prompt: isPrompt ? await wholeText() : undefined,
        agent: await agentToAskAgain(transcript, index),
      }),
  };
  const forks = [
    forkCommand("before"),
    forkCommand("at"),
    forkCommand("after"),
    withFiles,
    race,
    handoffCommand(transcript, usualPoint),
  ];
  const goBack = async (): Promise<unknown> =>
    (!isPrompt || (await mayDiscardRewrite(info.id))) &&
    offerRestore({
      sessionId: info.id,
      title: isPrompt ? "Go back to before this prompt" : "Go back to this message",
      to: usualPoint,
      moveConversation: async (rewind) => {
        if (isPrompt) return goBackBefore(transcript, row, index, rewind);
        if (!rewind) return switchTo(info.id, row.lastId);
        await rewind();
        go({ session: info.id });
      },
    });

  const label = labels.find((each) => each.row === index);
  const canRedo = !info.static && (promptRows[0] ?? Infinity) <= index;
  const others: Command[] = [
    ...(canRedo && isPrompt
      ? [{ name: "Edit from here", icon: Pencil, run: () => redo(transcript, "edit", row, index) }]
      : []),
    ...(canRedo && row.kind === "reply"
      ? [{ name: "Try again", icon: RotateCcw, run: () => redo(transcript, "retry", row, index) }]
      : []),
    ...(info.static ? [] : [{ name: "Go back", icon: History, run: goBack }]),
    { name: "Label", icon: Tag, run: () => editLabel(info.id, label?.entryId ?? row.id, label?.label) },
  ];

  if (isStep) {
    const name = isForking ? "Forking…" : "Fork, try again or label";
    return (
      <MenuButton
        icon={GitFork}
        label={name}
        busy={isForking}
        className="step-actions"
        align="end"
        commands={[...forks, ...others]}
      />
    );
  }
  return (
    <div className="message-actions">
      <span className="joined">
        <Button icon={GitFork} busy={isForking} title={usualFork.name} onClick={usualFork.run}>
          {isForking ? "Forking…" : "Fork"}
        </Button>
        <MenuButton icon={ChevronDown} label="Choose where to fork" commands={forks} />
      </span>
      {others.map(({ name, icon, run }) => (
        <Button key={name} icon={icon} onClick={() => attempt(run)}>
          <span className={name === "Label" ? "wide-only" : undefined}>{name}</span>
        </Button>
      ))}
      <CopyButton text={wholeText} label="Copy the message" />
      <span className="facts">
        {isPrompt && <span>Turn {promptRows.indexOf(index) + 1}</span>}
        {row.kind === "reply" && row.model && <span className="message-model">{row.model}</span>}
        {row.kind === "reply" && row.tokens > 0 && (
          <span>{row.cost > 0 ? spent(row) : tokens(row.tokens)}</span>
        )}
        <Ago time={row.time} />
      </span>
    </div>
  );
}
