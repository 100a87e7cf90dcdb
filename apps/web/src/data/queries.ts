import type { FamilyMap, Row, Transcript, WireSessionInfo } from "@offshoot/client";
import { QueryClient, queryOptions, type UseQueryOptions, useQuery } from "@tanstack/react-query";
import { codeOf, reader, server, store } from "./api.ts";
import { noteFirstSight } from "./unread.ts";

const RETRY_MS = 1000;
/** The server is on this machine, so the browser's idea of being offline says nothing. */
const NETWORK_MODE = "always";

/** Events say when something has changed, so nothing goes stale by the clock. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      networkMode: NETWORK_MODE,
      // A server that is shutting down is as good as gone, and may come back.
      retry: (_, error) => codeOf(error) === "UNREACHABLE" || codeOf(error) === "SESSION_CLOSED",
      retryDelay: RETRY_MS,
    },
    mutations: { networkMode: NETWORK_MODE },
  },
});

export const serverQuery = queryOptions({ queryKey: ["server"], queryFn: store.server });
export const sessionsQuery = queryOptions({
  queryKey: ["sessions"],
  queryFn: async () => {
    const list = await store.list();
    noteFirstSight(list.sessions);
    return list;
  },
  structuralSharing: false,
});

export const trashQuery = queryOptions({ queryKey: ["trash"], queryFn: store.listTrash, gcTime: 0 });

/** No event tells of a restore by another program, so this does go stale. */
export const operationsQuery = queryOptions({
  queryKey: ["operations"],
  queryFn: async () => (await server.list_operations()).operations,
  staleTime: 2000,
});

export function familyQuery(sessionId: string): UseQueryOptions<FamilyMap> {
  return { queryKey: ["family", sessionId], queryFn: reader(sessionId).map, gcTime: 5000 };
}

export function useSessionInfo(id: string | undefined): WireSessionInfo | undefined {
  return useQuery({
    ...sessionsQuery,
    select: ({ sessions }) => sessions.find((session) => session.id === id),
  }).data;
}

/** A page is named by its last entry, which settles all that is on it. Branches share the pages before their split. */
export function pageQuery({ info, pages, pageSize }: Transcript, page: number): UseQueryOptions<Row[]> {
  const last = pages[page] ?? "";
  return {
    queryKey: ["rows", info.id, last],
    queryFn: async ({ signal }) => (await reader(info.id).rows({ last, count: pageSize }, signal)).rows,
    gcTime: 60_000,
  };
}

/** Fetches the page of a row and those on either side, apart from what came with the transcript. */
export async function prefetchAround(transcript: Transcript, row: number): Promise<void> {
  const { pageSize, rowCount, tail } = transcript;
  const page = Math.floor(row / pageSize);
  const wanted = [page, page - 1, page + 1].filter(
    (each) => each >= 0 && each * pageSize < rowCount - tail.length,
  );
  await Promise.all(wanted.map((each) => queryClient.prefetchQuery(pageQuery(transcript, each))));
}

const refreshes = new Map<string, { again: boolean; done: Promise<void> }>();

/** Reloads what is shown under a key. Calls that come meanwhile make one more round, so a burst starves nothing. */
export function refresh(...queryKey: string[]): Promise<void> {
  const name = String(queryKey);
  const running = refreshes.get(name);
  if (running) {
    running.again = true;
    return running.done;
  }
  const state = { again: true, done: Promise.resolve() };
  state.done = (async () => {
    // A first load cannot be restarted, and may have read the server too early.
    state.again = queryClient.isFetching({ queryKey }) > 0;
    await queryClient.invalidateQueries({ queryKey });
    while (state.again) {
      state.again = false;
      await queryClient.invalidateQueries({ queryKey });
    }
    refreshes.delete(name);
  })();
  refreshes.set(name, state);
  return state.done;
}
