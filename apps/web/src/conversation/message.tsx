import type { Row } from "@offshoot/client";
import type { OwnEntryType } from "@offshoot/session-format/internal/shared";
import {
  CircleAlert,
  FileCode,
  FolderGit2,
  FoldVertical,
  GitBranch,
  History,
  type LucideIcon,
  Puzzle,
  SquareTerminal,
  Tag,
} from "lucide-react";
import type { ReactNode } from "react";
import { editLabel } from "../actions/branches.ts";
import { Output } from "../code/code.tsx";
import { usePlace } from "../data/place.ts";
import { useTranscript } from "../data/transcript.ts";
import { TurnFiles } from "../files/turn-files.tsx";
import { TOOLS } from "../interop/sources.ts";
import { Card } from "../ui/card.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { rangeOf, tokens } from "../ui/words.ts";
import { Blocks, textOf } from "./blocks.tsx";
import { MergeNote } from "./merge-note.tsx";
import { MessageActions } from "./message-actions.tsx";
import { Refusals } from "./refusals.tsx";
import { LoadWhole, useWholeRow, WholeRowContext } from "./whole-row.tsx";

const NAMES: Record<Row["kind"], string> = {
  prompt: "Prompt",
  reply: "Reply",
  shell: "Shell command",
  compaction: "Compaction",
  branchSummary: "Branch summary",
  note: "Note",
};

const ENDINGS: Record<string, string> = {
  aborted: "Stopped.",
  length: "Cut off at the model's output limit.",
};

const OWN_NOTES = new Map<string, { icon: LucideIcon; name: string }>([
  [
    "offshoot.moved" satisfies OwnEntryType,
    { icon: FolderGit2, name: "The agent is told which folder it now works in" },
  ],
  [
    "offshoot.restored" satisfies OwnEntryType,
    { icon: History, name: "The agent is told which files were restored" },
  ],
]);

interface MessageProps {
  row: Row;
  index: number;
  /** Whether a link or a search led to it. Then all of it shows. */
  isTarget: boolean;
}

export function Message({ row: paged, index, isTarget }: MessageProps): ReactNode {
  const { info, labels } = useTranscript();
  const isFound = usePlace(({ find }) => isTarget && find !== undefined);
  const whole = useWholeRow(info.id, paged, isFound);
  const { row } = whole;
  const isStep = row.kind === "reply" && row.blocks.some(({ type }) => type === "tool");

  return (
    <article
      className={`message message-${row.kind}`}
      aria-label={NAMES[row.kind]}
      aria-current={isTarget || undefined}
      data-step={isStep || undefined}
    >
      <div className="message-body">
        <WholeRowContext value={whole}>
          <Body row={row} index={index} isTarget={isTarget} />
        </WholeRowContext>
        {paged.checkpoint && <TurnFiles {...paged.checkpoint} />}
        {labels
          .filter((label) => label.row === index)
          .map(({ entryId, label }) => (
            <button
              key={entryId}
              type="button"
              className="chip chip-label"
              title="Change this label"
              onClick={() => attempt(() => editLabel(info.id, entryId, label))}
            >
              <Tag /> <span>{label}</span>
            </button>
          ))}
      </div>
      <MessageActions
        row={row}
        index={index}
        isStep={isStep}
        wholeText={async () => textOf(await whole.load())}
      />
    </article>
  );
}

function Body({ row, index, isTarget }: MessageProps): ReactNode {
  const { selections, rowCount } = useTranscript();
  const blocks = (
    <Blocks
      id={row.id}
      blocks={row.blocks}
      plain={row.kind === "prompt"}
      showAll={isTarget}
      isLast={index === rowCount - 1}
    />
  );
  switch (row.kind) {
    case "prompt":
      return (
        <div className="bubble">
          {row.author && (
            <small className="prompt-author" title={row.author.email}>
              {row.author.name}
            </small>
          )}
          {blocks}
          {selections
            .find((each) => each.row === index)
            ?.selections.map((selection) => (
              <span key={JSON.stringify(selection)} className="chip">
                <FileCode /> <span>{`${selection.path}:${rangeOf(selection)}`}</span>
              </span>
            ))}
        </div>
      );
    case "reply":
      return (
        <>
          {blocks}
          <Refusals refused={row.refused} />
          {row.stopReason === "error" && (
            <Notice icon={CircleAlert} tone="error">
              The model's turn failed. {row.error}
            </Notice>
          )}
          {Object.hasOwn(ENDINGS, row.stopReason ?? "") && (
            <p className="ending">{ENDINGS[row.stopReason ?? ""]}</p>
          )}
        </>
      );
    case "shell": {
      const ending = row.cancelled ? "stopped" : row.exitCode ? `exit ${row.exitCode}` : undefined;
      const aside = [ending, row.excluded && "kept from the model"].filter(Boolean).join(" · ");
      return (
        <Card
          id={row.id}
          icon={SquareTerminal}
          name="You ran"
          detail={row.command}
          aside={aside}
          failed={ending !== undefined}
          startsOpen
        >
          <Output text={textOf(row) || "(no output)"} fromEnd showAll={isTarget} />
          {row.blocks.some((block) => "clipped" in block) && <LoadWhole />}
        </Card>
      );
    }
    case "compaction":
      return (
        <Card
          id={row.id}
          icon={FoldVertical}
          name="Compacted: the model sees a summary from here"
          aside={row.tokensBefore ? `from ${tokens(row.tokensBefore)}` : ""}
          startsOpen={isTarget}
          prose
        >
          {blocks}
        </Card>
      );
    case "branchSummary":
      return (
        <Card
          id={row.id}
          icon={GitBranch}
          name="Summary of a branch that was left"
          startsOpen={isTarget}
          prose
        >
          {blocks}
        </Card>
      );
    case "note":
      if (row.merge)
        return (
          <MergeNote id={row.id} {...row.merge}>
            {blocks}
          </MergeNote>
        );
      return (
        <Card
          id={row.id}
          {...(OWN_NOTES.get(row.source) ?? {
            icon: Puzzle,
            name: Object.hasOwn(TOOLS, row.source) ? `In ${TOOLS[row.source]}` : row.source,
            startsOpen: true,
          })}
          prose
        >
          {blocks}
        </Card>
      );
  }
}
