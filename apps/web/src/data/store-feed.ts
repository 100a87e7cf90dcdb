import { type SessionsReply, type StoreEvent, storeEvents } from "@offshoot/client";
import { create } from "zustand";
import { clientOptions, setConnection } from "./connection.ts";
import { queryClient, refresh, sessionsQuery } from "./queries.ts";

type Heard = StoreEvent | { type: "disconnected" };

let hasConnected = false;

/** How far the search index has got, while it is being built. */
export const useIndexing = create<{ done: number; total: number }>(() => ({ done: 0, total: 0 }));

/**
 * Keeps the page up with the store, until the returned function is called. Where sockets cannot be had, a browser allows
 * six connections over all its tabs. So one tab holds the stream and tells the rest, and when it goes another takes over.
 */
export function followStore(): () => void {
  const leaving = new AbortController();
  const tabs = new BroadcastChannel("offshoot:v1:store");
  tabs.onmessage = ({ data }: MessageEvent<Heard>) => hear(data);

  const lead = async (): Promise<void> => {
    const tell = (event: Heard): void => {
      hear(event);
      tabs.postMessage(event);
    };
    const onDisconnect = (): void => tell({ type: "disconnected" });
    for await (const event of storeEvents({ ...clientOptions, onDisconnect }, leaving.signal))
      tell(event as StoreEvent);
  };
  // There are no locks on a page that came over plain HTTP from another machine.
  const leading = navigator.locks?.request("offshoot:v1:store", { signal: leaving.signal }, lead) ?? lead();
  // It ends only with the page, or with a refusal, which `clientOptions` has seen.
  leading.catch(() => undefined);

  return () => {
    leaving.abort();
    tabs.close();
  };
}

function hear(event: Heard): void {
  switch (event.type) {
    case "disconnected":
      hasConnected = true;
      setConnection("offline");
      break;
    case "connected":
      void catchUp(event.sessionListVersion);
      break;
    case "resync":
      reloadAll();
      break;
    case "running_changed":
      patchList(() => ({ runningSessionIds: event.runningSessionIds }));
      break;
    case "inbox_changed":
      void refresh("inbox");
      break;
    case "index_progress":
      useIndexing.setState({ done: event.done, total: event.total });
      break;
    case "session_added":
    case "session_changed": {
      const { session } = event;
      patchList(({ sessions }) => ({
        sessions: [session, ...sessions.filter(({ path }) => path !== session.path)],
      }));
      refreshAround(event.type, [session.id, session.parentSessionId]);
      break;
    }
    case "session_removed":
      patchList(({ sessions }) => ({ sessions: sessions.filter(({ id }) => id !== event.sessionId) }));
      refreshAround(event.type, [event.sessionId]);
      break;
  }
}

/** The list is large, so it is loaded again only if something may have been missed. */
async function catchUp(version: number): Promise<void> {
  setConnection("online");
  const isFirst = !hasConnected;
  hasConnected = true;
  const list = await queryClient.ensureQueryData(sessionsQuery).catch(() => undefined);
  if (!isFirst || (list?.sessionListVersion ?? -1) < version) reloadAll();
  else void refresh("inbox");
}

function reloadAll(): void {
  for (const key of ["sessions", "session", "family", "trash", "operations", "inbox"]) void refresh(key);
}

function refreshAround(change: StoreEvent["type"], ids: (string | undefined)[]): void {
  for (const id of ids) if (id) void refresh("session", id);
  void refresh("family");
  if (change !== "session_changed") for (const key of ["trash", "operations"]) void refresh(key);
}

function patchList(change: (list: SessionsReply) => Partial<SessionsReply>): void {
  // A list on its way may be older than this event.
  if (queryClient.isFetching(sessionsQuery)) void refresh("sessions");
  queryClient.setQueryData(sessionsQuery.queryKey, (list) => list && { ...list, ...change(list) });
}
