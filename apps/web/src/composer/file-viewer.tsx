import type { Selection } from "@offshoot/session-format";
import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef, useState } from "react";
import type { VirtualizerHandle } from "virtua";
import { FileLine } from "../code/code.tsx";
import { useTokens } from "../code/highlight.ts";
import { languageOf } from "../code/languages.ts";
import { reader } from "../data/api.ts";
import { Button } from "../ui/button.tsx";
import { type Answers, Modal } from "../ui/overlay.tsx";
import { Failure } from "../ui/problems.tsx";
import { Loading } from "../ui/states.tsx";
import { VirtualList } from "../ui/virtual-list.tsx";
import { rangeOf } from "../ui/words.ts";

const LINE_PIXELS = 20;
const PAGE_LINES = 20;

interface FileViewerProps extends Answers<Selection> {
  sessionId: string;
  path: string;
}

/** A file, in which to highlight lines for the model. */
export default function FileViewer({ sessionId, path, done }: FileViewerProps): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["file", sessionId, path],
    queryFn: () => reader(sessionId).file(path),
    gcTime: 0,
  });
  const lines = data?.lines ?? [];
  const tokens = useTokens(
    useMemo(() => data?.lines.join("\n") ?? "", [data]),
    languageOf(path),
  );
  const [{ anchor, head }, setEnds] = useState({ anchor: 0, head: 0 });
  const [first, last] = [Math.min(anchor, head), Math.max(anchor, head)];
  const selection = { path, startLine: first + 1, endLine: last + 1 };
  const box = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);

  const moveTo = (line: number, extending: boolean): void => {
    const to = Math.max(0, Math.min(line, lines.length - 1));
    setEnds({ anchor: extending ? anchor : to, head: to });
    list.current?.scrollToIndex(to, { align: "nearest" });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE_LINES,
      PageDown: PAGE_LINES,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step !== undefined) moveTo(head + step, event.shiftKey);
    else if (event.key === "Enter" && data) done(selection);
    else if (event.key === "a" && (event.ctrlKey || event.metaKey))
      setEnds({ anchor: 0, head: lines.length - 1 });
    else return;
    event.preventDefault();
  };
  const tapped = useRef(false);
  const onPointer = (event: PointerEvent, line: number): void => {
    if (event.pointerType !== "touch") {
      if (event.buttons === 1) moveTo(line, event.shiftKey || event.type === "pointerenter");
    } else if (event.type === "pointerup") {
      // A finger scrolls when it drags, so it taps the first line and then the last.
      moveTo(line, tapped.current);
      tapped.current = !tapped.current;
    }
  };

  return (
    <Modal title={path} shape="wide" onClose={done} initialFocus={box}>
      {!data && !error && <Loading>Reading the file…</Loading>}
      <Failure error={error} />
      <div
        ref={box}
        className="code file-lines"
        role="listbox"
        aria-label="Lines"
        aria-multiselectable
        aria-activedescendant={data && `line-${head}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <VirtualList ref={list} data={lines} itemSize={LINE_PIXELS} keepMounted={data && [head]}>
          {(text, index) => (
            // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active line
            <div
              key={index}
              id={`line-${index}`}
              className="file-line"
              role="option"
              aria-selected={index >= first && index <= last}
              onPointerDown={(event) => onPointer(event, index)}
              onPointerEnter={(event) => onPointer(event, index)}
              onPointerUp={(event) => onPointer(event, index)}
            >
              <span className="diff-number">{index + 1}</span>
              <FileLine text={text} tokens={tokens?.[index]} />
            </div>
          )}
        </VirtualList>
      </div>
      <div className="modal-actions modal-foot">
        <p className="wide-only">Drag over lines, or hold Shift with the arrow keys.</p>
        <Button look="outline" onClick={() => done()}>
          Only mention the file
        </Button>
        <Button look="primary" disabled={!data} onClick={() => done(selection)}>
          Add {first === last ? "line" : "lines"} {rangeOf(selection)}
        </Button>
      </div>
    </Modal>
  );
}
