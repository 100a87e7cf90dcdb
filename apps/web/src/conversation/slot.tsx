import { CircleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { explain } from "../data/api.ts";
import { useEdit } from "../data/edit.ts";
import { useRow, useTranscript } from "../data/transcript.ts";
import { Notice } from "../ui/states.tsx";
import { HiddenNote } from "./hidden-note.tsx";
import { Message } from "./message.tsx";
import { BEFORE_ALL, ForkLinks, InheritedLine, SplitSwitch } from "./relatives.tsx";
import { TurnAgent } from "./turn-agent.tsx";

/** One row of the conversation: a message, or room for it while it loads, with the branches and forks that meet there. */
export const Slot = memo(function Slot({ index, isTarget }: { index: number; isTarget: boolean }): ReactNode {
  const { inherited, splits, hiddenNote } = useTranscript();
  const { row, error } = useRow(index);
  const edit = useEdit();
  const isLeftBehind = edit?.isHere && index >= edit.row;
  return (
    <div className="column slot" data-row={index} data-left-behind={isLeftBehind || undefined}>
      {index === 0 && <ForkLinks index={BEFORE_ALL} />}
      {isTarget && hiddenNote?.row === BEFORE_ALL && <HiddenNote {...hiddenNote} />}
      {inherited?.rows === index && <InheritedLine />}
      {splits
        .filter((split) => split.row === index)
        .map((split) => (
          <SplitSwitch key={split.options[0]} {...split} />
        ))}
      {row && <Message key={row.id} row={row} index={index} isTarget={isTarget && !hiddenNote} />}
      {row?.kind === "prompt" && <TurnAgent driver={row.driver} index={index} />}
      {!row && !error && <div className="slot-waiting" />}
      {!row && error && (
        <Notice icon={CircleAlert} tone="error">
          This message could not be loaded. {explain(error)}
        </Notice>
      )}
      {isTarget && hiddenNote?.row === index && <HiddenNote {...hiddenNote} />}
      <ForkLinks index={index} />
    </div>
  );
});
