import "./conversation.css";
import { ArrowDown, MessageSquareText } from "lucide-react";
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
} from "react";
import type { VirtualizerHandle } from "virtua";
import { usePlace } from "../data/place.ts";
import { pageQuery, prefetchAround, queryClient } from "../data/queries.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { focusOnceDrawn } from "../ui/keep-focus.ts";
import { EmptyState } from "../ui/states.tsx";
import { VirtualList } from "../ui/virtual-list.tsx";
import { BEFORE_ALL, ForkLinks, InheritedLine } from "./relatives.tsx";
import { Slot } from "./slot.tsx";
import { useStickToEnd } from "./stick-to-end.ts";
import { Unsaved } from "./unsaved.tsx";

/** A guess at a row's height, until it is drawn. */
const ROW_PIXELS = 140;
const ABOVE_TARGET_PIXELS = 12;
const DRAWN_AHEAD_PIXELS = 600;

interface ConversationProps {
  /** In a replay, how many rows have been played. */
  playhead?: number;
}

/** One branch. Only the rows near the screen are drawn, and only their pages are loaded. */
export function Conversation({ playhead }: ConversationProps): ReactNode {
  const transcript = useTranscript();
  const { visit, entryRow, inherited, promptRows } = transcript;
  const count = playhead ?? transcript.rowCount;
  const rows = useMemo(() => Array.from({ length: count }, (_, index) => index), [count]);
  const list = useRef<VirtualizerHandle>(null);
  const { scroller, content, isAway, stick, release } = useStickToEnd();

  const topRow = (): number =>
    list.current?.findItemIndex((scroller.current?.scrollTop ?? 0) + 2 * ABOVE_TARGET_PIXELS) ?? 0;
  const show = (row: number): void => {
    release();
    list.current?.scrollToIndex(row, { align: "start", offset: -ABOVE_TARGET_PIXELS });
  };

  const arrive = useEffectEvent((): void => {
    // The arrows at a split stay under the pointer.
    const isAtSplit =
      document.activeElement?.closest("[data-row]")?.getAttribute("data-row") === String(entryRow);
    if (entryRow === undefined || playhead !== undefined) stick();
    else if (isAtSplit) release();
    else {
      show(entryRow);
      focusOnceDrawn(() => content.current?.querySelector(`[data-row="${entryRow}"] article`));
    }
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these is a move to another place
  useLayoutEffect(() => {
    arrive();
  }, [visit, playhead]);

  const showWords = useEffectEvent((pixels: number): void => {
    const third = (scroller.current?.clientHeight ?? 0) / 3;
    if (entryRow !== undefined && pixels > third)
      list.current?.scrollToIndex(entryRow, { offset: pixels - third });
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each visit has its own search
  useEffect(() => {
    const [{ find }, element, leaving] = [usePlace.getState(), content.current, new AbortController()];
    if (find && element)
      import("./found-words.ts")
        .then(({ markWords }) => markWords(element, find, showWords, leaving.signal))
        .catch(() => undefined);
    return () => leaving.abort();
  }, [visit]);

  const loadAhead = (): void => {
    const row = topRow();
    const page = pageQuery(transcript, Math.floor(row / transcript.pageSize));
    // A dragged scrollbar passes many pages that are never seen.
    const isInTail = row >= transcript.rowCount - transcript.tail.length;
    if (isInTail || queryClient.getQueryData(page.queryKey)) void prefetchAround(transcript, row);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !event.currentTarget.contains(event.target as Node))
      return;
    const targets: Record<string, number | undefined> = {
      j: promptRows.find((row) => row > topRow() && row < count),
      k: promptRows.findLast((row) => row < topRow()),
      Home: 0,
    };
    const row = targets[event.key];
    if (row !== undefined) show(row);
    else if (event.key === "End") stick();
    else return;
    event.preventDefault();
    scroller.current?.focus();
  };

  return (
    <div className="conversation">
      <section
        ref={scroller}
        className="conversation-scroller"
        aria-label="Conversation"
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div ref={content}>
          <VirtualList
            ref={list}
            scrollRef={scroller}
            data={rows}
            itemSize={ROW_PIXELS}
            bufferSize={DRAWN_AHEAD_PIXELS}
            onScroll={loadAhead}
          >
            {(index) => (
              <Slot key={index} index={index} isTarget={index === entryRow && playhead === undefined} />
            )}
          </VirtualList>
          <div className="column conversation-end">
            {count === 0 && <ForkLinks index={BEFORE_ALL} />}
            {inherited?.rows === count && <InheritedLine />}
            <Unsaved />
            {transcript.rowCount === 0 && !inherited && (
              <EmptyState icon={MessageSquareText} title="Nothing has been said yet">
                <p>Once the agent has replied, you can fork, edit or try again from any message.</p>
              </EmptyState>
            )}
          </div>
        </div>
      </section>
      {isAway && (
        <Button look="outline" icon={ArrowDown} className="to-latest" onClick={stick}>
          Latest
        </Button>
      )}
    </div>
  );
}
