import type { DiffLine } from "@offshoot/session-format/internal/diffs";
import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { FileLine } from "../code/code.tsx";
import { useTokens } from "../code/highlight.ts";
import { languageOf } from "../code/languages.ts";
import { useTranscript } from "../data/transcript.ts";
import { VirtualList } from "../ui/virtual-list.tsx";
import { CommentBox } from "./comment-box.tsx";
import { anchorIndex, changeComments, isWritten, newComment, useComments } from "./comments.ts";
import { stepOf, useRoving } from "./roving.ts";

const LINE_PIXELS = 20;
const ELEMENTS = { "+": "ins", "-": "del", " ": "div", gap: "div", file: "div" } as const;

interface LinesProps {
  /** From the session's folder. */
  path: string;
  lines: readonly DiffLine[];
  label: string;
}

/** A diff or a whole file. A line's number is the button that comments on it. */
export function Lines({ path, lines, label }: LinesProps): ReactNode {
  const { id: sessionId } = useTranscript().info;
  const tokens = useTokens(
    useMemo(() => lines.map(({ text }) => text).join("\n"), [lines]),
    languageOf(path),
  );
  const all = useComments(sessionId);
  const comments = useMemo(
    () =>
      Map.groupBy(
        all.filter((each) => each.path === path),
        (each) => anchorIndex(lines, each),
      ),
    [all, path, lines],
  );
  const { box, list, current, setCurrent, moveTo } = useRoving(lines.length);
  /** Where the selection began. It reaches to the current line. */
  const [anchor, setAnchor] = useState<number>();
  const [first, last] =
    anchor === undefined ? [-1, -1] : [Math.min(anchor, current), Math.max(anchor, current)];

  const comment = (index: number, from = index): void => {
    const added = newComment(path, lines.slice(Math.min(from, index), Math.max(from, index) + 1));
    setAnchor(from);
    setCurrent(index);
    if (added) changeComments(sessionId, (others) => [...others.filter(isWritten), added]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = stepOf(event);
    if (step !== undefined) {
      setAnchor(event.shiftKey ? (anchor ?? current) : undefined);
      moveTo(current + step + (lines[current + step]?.sign === "gap" ? Math.sign(step) : 0));
    } else if (event.key === "Enter") comment(current, anchor);
    else return;
    event.preventDefault();
  };
  const boxesAt = (index: number): ReactNode =>
    comments.get(index)?.map((each) => (
      <CommentBox
        key={each.id}
        sessionId={sessionId}
        comment={each}
        isApart={index < 0}
        onDone={() => {
          setAnchor(undefined);
          moveTo(index);
        }}
      />
    ));

  const kept = [...new Set([current, ...comments.keys()])].filter((index) => lines[index]);
  return (
    <>
      {comments.has(-1) && <div className="comments-apart">{boxesAt(-1)}</div>}
      <section ref={box} className="code panel-lines" aria-label={label}>
        <VirtualList ref={list} data={lines} itemSize={LINE_PIXELS} keepMounted={kept}>
          {({ sign, number, text }, index) => {
            const Element = ELEMENTS[sign];
            return (
              <div key={index}>
                <Element className="diff-line" data-selected={(index >= first && index <= last) || undefined}>
                  {number === undefined ? (
                    <span className="diff-number">⋯</span>
                  ) : (
                    <button
                      type="button"
                      className="diff-number"
                      aria-label={`Comment on ${sign === "-" ? "removed line" : "line"} ${number}`}
                      title="Comment. With Shift, on all from the last line that you chose."
                      tabIndex={index === current ? 0 : -1}
                      data-roving={index}
                      onKeyDown={onKeyDown}
                      onClick={({ shiftKey }) => comment(index, shiftKey ? anchor : index)}
                    >
                      {number}
                    </button>
                  )}
                  <span className="diff-sign">{number !== undefined && sign}</span>
                  <FileLine text={text} tokens={tokens?.[index]} />
                </Element>
                {boxesAt(index)}
              </div>
            );
          }}
        </VirtualList>
      </section>
    </>
  );
}
