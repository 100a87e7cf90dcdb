import type { InboxItem } from "@offshoot/client";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { usePlace } from "../data/place.ts";
import { useHasAttention } from "../ui/media.ts";
import { inboxQuery, isNews, markRead, useAlerts, useRead } from "./data.ts";

/** Marks what is on screen as read, and raises the alerts that the user has asked for. Draws nothing. */
export function InboxWatcher(): null {
  const items = useQuery(inboxQuery).data;
  const shownId = usePlace(({ session, race, view }) =>
    view === "races" ? race : view ? undefined : session,
  );
  const hasAttention = useHasAttention();
  useEffect(() => {
    if (hasAttention) markRead(items?.filter(({ id }) => id === shownId) ?? []);
  }, [items, shownId, hasAttention]);

  const known = useRef<InboxItem[]>(undefined);
  useEffect(() => {
    // What was there when the page opened raises nothing.
    const before = new Map((known.current ?? items)?.map(({ id, since }) => [id, since]));
    known.current = items;
    const news = items?.filter(
      (item) => before.get(item.id) !== item.since && isNews(item, useRead.getState()),
    );
    const { notifies, sounds } = useAlerts.getState();
    if (news?.length && (notifies || sounds))
      import("./alerts.ts").then(({ raise }) => raise(news)).catch(() => undefined);
  }, [items]);
  return null;
}
