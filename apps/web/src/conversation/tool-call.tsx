import type { ToolBlock } from "@offshoot/client";
import { diffOfCall } from "@offshoot/session-format/internal/diffs";
import { commandOf, subjectOf } from "@offshoot/session-format/internal/shared";
import {
  FilePen,
  FilePlus,
  FileText,
  FolderSearch,
  type LucideIcon,
  SquareTerminal,
  Wrench,
} from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Output } from "../code/code.tsx";
import { Diff, DiffSize } from "../code/diff.tsx";
import { languageOf } from "../code/languages.ts";
import { useLive } from "../data/session-feed.ts";
import { activityOf, isOnCursor, useTranscript } from "../data/transcript.ts";
import { SubagentLink } from "../session/subagents.tsx";
import { Spinner } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { StoredImage } from "./stored-image.tsx";
import { shortSubjectOf, textArgument, toolOf } from "./tool-facts.ts";
import { LoadWhole } from "./whole-row.tsx";

/** A longer command does not fit in the card's one line. */
const SHORT_COMMAND = 40;

const ICONS = new Map<string, LucideIcon>(
  Object.entries({
    bash: SquareTerminal,
    read: FileText,
    edit: FilePen,
    write: FilePlus,
    grep: FolderSearch,
    find: FolderSearch,
    ls: FolderSearch,
    glob: FolderSearch,
  }),
);

interface ToolCallProps {
  id: string;
  call: ToolBlock;
  showAll?: boolean;
  isLast?: boolean;
}

export function ToolCall({ id, call, showAll, isLast }: ToolCallProps): ReactNode {
  const transcript = useTranscript();
  const { result } = call;
  const name = toolOf(call);
  const partial = useLive(({ toolOutput }) =>
    Object.hasOwn(toolOutput, call.id) ? toolOutput[call.id] : undefined,
  );
  const ended = useLive(({ endedCalls }) =>
    !result && Object.hasOwn(endedCalls, call.id) ? endedCalls[call.id] : undefined,
  );
  const diff = useMemo(() => diffOfCall(call.name, call.args, call.result?.diff), [call]);
  const language = languageOf(
    textArgument(call, "path", "file_path") ?? (diff && subjectOf(call.args)?.text),
  );
  const command = diff ? undefined : commandOf(call.args)?.text;
  const isRunning =
    !result && !ended && isLast && isOnCursor(transcript) && activityOf(transcript) === "turn";
  const failed = (result ?? ended)?.isError ?? false;

  const output = result
    ? result.blocks.flatMap((block) => ("text" in block ? block.text : [])).join("\n")
    : partial;
  const images = result?.blocks.filter((block) => block.type === "image") ?? [];
  const showsArguments = !diff && name !== "bash" && name !== "read" && Object.keys(call.args).length > 0;
  const state = (): ReactNode => {
    if (isRunning) return <Spinner />;
    if (failed) return "failed";
    if (!result) return ended ? "done" : "no result";
    return diff && <DiffSize lines={diff} />;
  };
  const whyNoOutput = (): string => {
    if (isRunning) return "Running…";
    return ended ? "Its output follows when the other calls have ended." : "(no output)";
  };

  const card = (
    <Card
      id={id}
      icon={ICONS.get(name) ?? Wrench}
      name={call.name}
      detail={shortSubjectOf(call, transcript.info.cwd)}
      aside={state()}
      failed={failed}
      startsOpen={showAll || failed || diff !== undefined || images.length > 0 || Boolean(partial)}
    >
      {command && (command.length > SHORT_COMMAND || command.includes("\n")) && (
        <Output text={command} language="shellscript" showAll={showAll} />
      )}
      {showsArguments && (
        <Output text={JSON.stringify(call.args, null, 2)} language="json" showAll={showAll} />
      )}
      {diff && <Diff lines={diff} language={language} showAll={showAll} />}
      {(!diff || failed) && (
        <Output
          text={output || whyNoOutput()}
          language={name === "read" && !failed ? language : undefined}
          fromEnd={name === "bash"}
          showAll={showAll}
        />
      )}
      {images.map((image) => (
        <StoredImage key={image.index} {...image} />
      ))}
      {call.clipped && <LoadWhole />}
    </Card>
  );
  if (!result?.subagentSessionId) return card;
  return (
    <>
      {card}
      <SubagentLink id={result.subagentSessionId} />
    </>
  );
}
