import type { SessionsReply } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import type { VirtualizerHandle } from "virtua";
import { usePlace } from "../data/place.ts";
import { setCollapsed, usePreferences } from "../data/preferences.ts";
import { trashQuery } from "../data/queries.ts";
import { noteImports } from "../data/unread.ts";
import { useInbox } from "../inbox/data.ts";
import { VirtualList } from "../ui/virtual-list.tsx";
import { familyTree, isAbsent } from "./family-tree.ts";
import { AbsentRow, ProjectRow, SessionRow } from "./rows.tsx";
import { type Item, keysAbove, sidebarItems } from "./sidebar-items.ts";

const ROW_PIXELS = 38;

const keyOf = (item: Item): string => (item.type === "project" ? `project ${item.cwd}` : item.session.path);

/** Tab stops at one row, and the arrow keys go from row to row, so that thousands are not in the way. */
export function SessionList({ sessions, runningSessionIds }: SessionsReply): ReactNode {
  const { collapsed } = usePreferences();
  const openId = usePlace(({ session }) => session);
  const hasOrphans = sessions.some(({ parentPath, parentSessionId }) => parentSessionId && !parentPath);
  const trash = useQuery({ ...trashQuery, enabled: hasOrphans }).data?.sessions;
  const parents = useMemo(() => familyTree(sessions, trash ?? [], openId), [sessions, trash, openId]);
  const items = useMemo(() => sidebarItems(parents, new Set(collapsed)), [parents, collapsed]);
  const states = new Map(useInbox().map(({ id, state }) => [id, state]));
  useEffect(() => noteImports(sessions), [sessions]);
  const box = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const [focusedKey, setFocusedKey] = useState<string>();

  const openIndex = items.findIndex((item) => item.type === "session" && item.session.id === openId);
  const focusedIndex = items.findIndex((item) => keyOf(item) === focusedKey);
  const tabStop = Math.max(0, focusedIndex >= 0 ? focusedIndex : openIndex);

  // Each runs when another session is opened or first listed, and not when the user collapses or scrolls.
  const listedId = sessions.find(({ id }) => id === openId)?.id;
  const unfold = useEffectEvent((id: string): void => setCollapsed(keysAbove(parents, id), false));
  useEffect(() => {
    if (listedId) unfold(listedId);
  }, [listedId]);
  const shownId = openIndex >= 0 ? openId : undefined;
  const scrollToOpen = useEffectEvent((): void =>
    list.current?.scrollToIndex(openIndex, { align: "nearest" }),
  );
  useEffect(() => {
    if (shownId) scrollToOpen();
  }, [shownId]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const current = items[tabStop];
    if (!current || !event.currentTarget.contains(event.target as Node)) return;
    const moves: Record<string, number> = {
      ArrowUp: tabStop - 1,
      ArrowDown: tabStop + 1,
      Home: 0,
      End: items.length - 1,
    };
    const index = moves[event.key] ?? -1;
    const next = items[index];
    if (next && !event.defaultPrevented) {
      event.preventDefault();
      flushSync(() => setFocusedKey(keyOf(next)));
      list.current?.scrollToIndex(index, { align: "nearest" });
      // A row that has only now been drawn is hidden until it is measured.
      const focus = (): void =>
        box.current
          ?.querySelector<HTMLElement>('.sidebar-main[tabindex="0"]')
          ?.focus({ preventScroll: true });
      focus();
      requestAnimationFrame(() =>
        requestAnimationFrame(() => document.activeElement === document.body && focus()),
      );
    } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      setCollapsed(
        [current.type === "project" ? current.cwd : current.session.id],
        event.key === "ArrowLeft",
      );
    }
  };

  if (items.length === 0) return <p className="sidebar-note">No sessions yet.</p>;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of the rows inside
    <div ref={box} className="sidebar-list" onKeyDown={onKeyDown}>
      <VirtualList ref={list} as="ul" item="li" data={items} itemSize={ROW_PIXELS} keepMounted={[tabStop]}>
        {(item, index) => {
          const focus = { tabIndex: index === tabStop ? 0 : -1, onFocus: () => setFocusedKey(keyOf(item)) };
          if (item.type === "project") return <ProjectRow key={keyOf(item)} {...item} focus={focus} />;
          const { session } = item;
          return isAbsent(session) ? (
            <AbsentRow key={keyOf(item)} {...item} session={session} focus={focus} />
          ) : (
            <SessionRow
              key={keyOf(item)}
              {...item}
              session={session}
              focus={focus}
              isOpen={index === openIndex}
              isRunning={runningSessionIds.includes(session.id) || states.get(session.id) === "running"}
              isWaiting={states.get(session.id) === "waiting"}
            />
          );
        }}
      </VirtualList>
    </div>
  );
}
