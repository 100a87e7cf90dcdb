import type { Row } from "@offshoot/rpc/client";
import { useQuery } from "@tanstack/react-query";
import { CircleAlert, FileCode, FoldVertical, GitBranch, Puzzle, SquareTerminal, Tag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { editLabel } from "../actions/branches.ts";
import { Output } from "../code/code.tsx";
import { reader } from "../data/api.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { attempt } from "../ui/toasts.tsx";
import { rangeOf, tokens } from "../ui/words.ts";
import { Blocks, textOf } from "./blocks.tsx";
import { Card } from "./card.tsx";
import { MessageActions } from "./message-actions.tsx";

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

interface MessageProps {
  row: Row;
  index: number;
  /** Whether a link or a search led to it. Then all of it shows. */
  isTarget: boolean;
}

export function Message({ row: paged, index, isTarget }: MessageProps): ReactNode {
  const { info, labels } = useTranscript();
  const [wantsWhole, setWantsWhole] = useState(false);
  const loadWhole = async (): Promise<Row> =>
    (await reader(info.id).rows({ last: paged.lastId, count: 1, whole: true })).rows[0] ?? paged;
  const whole = useQuery({
    queryKey: ["whole", info.id, paged.lastId],
    queryFn: loadWhole,
    enabled: paged.clipped && wantsWhole,
    gcTime: 0,
  });
  const row = whole.data ?? paged;
  const isStep = row.kind === "reply" && row.blocks.some(({ type }) => type === "tool");

  return (
    <article
      className={`message message-${row.kind}`}
      aria-label={NAMES[row.kind]}
      aria-current={isTarget || undefined}
      data-step={isStep || undefined}
    >
      <div className="message-body">
        <Body row={row} index={index} isTarget={isTarget} />
        {row.clipped && (
          <Button
            look="outline"
            className="load-whole"
            busy={whole.isFetching}
            onClick={() => setWantsWhole(true)}
          >
            This was shortened. Load all of it
          </Button>
        )}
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
        wholeText={async () => textOf(row.clipped ? await loadWhole() : row)}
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
      return (
        <Card id={row.id} icon={Puzzle} name={row.source} startsOpen prose>
          {blocks}
        </Card>
      );
  }
}
