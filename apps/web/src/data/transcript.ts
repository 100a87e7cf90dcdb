import type { Row, Transcript } from "@offshoot/rpc/client";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext, use, useEffect } from "react";
import { reader } from "./api.ts";
import { refine, usePlace } from "./place.ts";
import { pageQuery, prefetchAround, queryClient, refresh } from "./queries.ts";

export interface Shown extends Transcript {
  /** The visit that this was loaded for. */
  visit: number;
}

const keyOf = (sessionId: string, visit: number): unknown[] => ["session", sessionId, "transcript", visit];

/**
 * Loads the branch in the URL, and keeps the URL at that branch's end. So the page stays on its branch
 * as that grows, and does not follow the cursor when someone else moves it.
 */
export function useTranscriptQuery(sessionId: string): UseQueryResult<Shown> {
  const visit = usePlace((place) => place.visit);
  const query = useQuery({
    queryKey: keyOf(sessionId, visit),
    queryFn: async ({ queryKey }): Promise<Shown> => {
      const { branch, entry } = usePlace.getState();
      const transcript = await reader(sessionId).transcript({ branch, entry });
      // What will be on screen comes with it, so that nothing jumps as it arrives.
      const isFirst = queryClient.getQueryData(queryKey) === undefined;
      await prefetchAround(
        transcript,
        (isFirst ? transcript.entryRow : undefined) ?? transcript.rowCount - 1,
      );
      return { ...transcript, visit };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { branch, visit: loadedFor } = query.data ?? {};
  useEffect(() => {
    if (branch && loadedFor === usePlace.getState().visit) refine({ branch });
  }, [branch, loadedFor]);
  return query;
}

export async function reloadTranscript(sessionId: string): Promise<Shown | undefined> {
  await refresh("session", sessionId);
  return shownTranscript();
}

/** For what lies outside the session's page. */
export function shownTranscript(): Shown | undefined {
  const { session = "", visit } = usePlace.getState();
  return queryClient.getQueryData(keyOf(session, visit));
}

export const TranscriptContext = createContext<Shown | undefined>(undefined);

export function useTranscript(): Shown {
  const transcript = use(TranscriptContext);
  if (!transcript) throw new Error("This belongs inside a session's page.");
  return transcript;
}

/** No row while its page is on its way. */
export function useRow(index: number): { row?: Row; error?: Error | null } {
  const transcript = useTranscript();
  const page = Math.floor(index / transcript.pageSize);
  const isLast = page === transcript.pages.length - 1;
  const { data, error } = useQuery({ ...pageQuery(transcript, page), enabled: !isLast && page >= 0 });
  return { row: (isLast ? transcript.tail : data)?.[index % transcript.pageSize], error };
}

export function isOnCursor({ leafId, cursor }: Transcript): boolean {
  return leafId === cursor;
}

export function activityOf({ live }: Transcript): NonNullable<Transcript["live"]>["activity"] {
  return live?.activity ?? "idle";
}
