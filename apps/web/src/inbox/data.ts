import type { InboxItem } from "@offshoot/client";
import { queryOptions, useQuery } from "@tanstack/react-query";
import * as z from "zod/mini";
import { server } from "../data/api.ts";
import type { Place } from "../data/place.ts";
import { createStored } from "../data/stored.ts";

/** Longer than the server lists anything that has ended. */
const REMEMBERED_MS = 2 * 24 * 3_600_000;
const NONE: InboxItem[] = [];

export const inboxQuery = queryOptions({
  queryKey: ["inbox"],
  queryFn: async () => (await server.get_inbox()).items,
});

export function useInbox(): InboxItem[] {
  return useQuery(inboxQuery).data ?? NONE;
}

/** For each item, its `since` when the user last saw it. */
export type Read = Record<string, string>;

export const useRead = createStored<Read>("inbox", z.record(z.string(), z.string()), {});

export const useAlerts = createStored("alerts", z.object({ notifies: z.boolean(), sounds: z.boolean() }), {
  notifies: false,
  sounds: false,
});

/** Whether it has come to a question or to an end that the user has not seen. They know of what they stopped. */
export function isNews({ id, state, since }: InboxItem, read: Read): boolean {
  return state !== "running" && state !== "stopped" && read[id] !== since;
}

/** A question needs the user until it is answered. */
export function needsUser(item: InboxItem, read: Read): boolean {
  return item.state === "waiting" || isNews(item, read);
}

export function useNeedCount(): number {
  const read = useRead();
  return useInbox().filter((item) => needsUser(item, read)).length;
}

export function markRead(items: readonly InboxItem[]): void {
  const read = useRead.getState();
  const news = items.filter((item) => isNews(item, read));
  if (news.length === 0) return;
  const kept = Object.entries(read).filter(([, since]) => Date.now() - Date.parse(since) < REMEMBERED_MS);
  useRead.setState(Object.fromEntries([...kept, ...news.map(({ id, since }) => [id, since])]), true);
}

/** Undefined for another agent's session that has not been imported. */
export function placeOf({ kind, id, sessionId }: InboxItem): Place | undefined {
  if (kind === "race") return { view: "races", race: id };
  return sessionId === null ? undefined : { session: sessionId };
}
