import type { Row, Transcript } from "@offshoot/client";
import { keepPreviousData, type UseQueryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext, use, useEffect } from "react";
import { agentsQuery } from "./agents.ts";
import { reader } from "./api.ts";
import { refine, usePlace } from "./place.ts";
import { pageQuery, prefetchAround, queryClient, refresh } from "./queries.ts";

export interface ShownTranscript extends Transcript {
  /** The visit that this was loaded for. */
  visit: number;
}

export function transcriptQuery(sessionId: string, visit: number): UseQueryOptions<ShownTranscript> {
  return {
    queryKey: ["session", sessionId, "transcript", visit],
    queryFn: async ({ queryKey }) => {
      const { branch, entry } = usePlace.getState();
      const [transcript] = await Promise.all([
        reader(sessionId).transcript({ branch, entry }),
        // So that the composer never shows one agent and then another.
        queryClient.prefetchQuery(agentsQuery),
      ]);
      // What will be on screen comes with it, so that nothing jumps as it arrives.
      const isFirst = queryClient.getQueryData(queryKey) === undefined;
      const row = isFirst ? transcript.entryRow : transcript.rowCount - transcript.tail.length;
      if (row !== undefined) await prefetchAround(transcript, row);
      return { ...transcript, visit };
    },
    gcTime: 5000,
  };
}

/**
 * Loads the branch in the URL, and keeps the URL at that branch's end. So the page stays on its branch
 * as that grows, and does not follow the cursor when someone else moves it.
 */
export function useTranscriptQuery(sessionId: string): UseQueryResult<ShownTranscript> {
  const visit = usePlace((place) => place.visit);
  const query = useQuery({ ...transcriptQuery(sessionId, visit), placeholderData: keepPreviousData });
  const { branch, visit: loadedFor } = query.data ?? {};
  useEffect(() => {
    if (branch && loadedFor === usePlace.getState().visit) refine({ branch });
  }, [branch, loadedFor]);
  return query;
}

export async function reloadTranscript(sessionId: string): Promise<ShownTranscript | undefined> {
  await refresh("session", sessionId);
  return shownTranscript();
}

/** The transcript on screen, for code outside the session's page, which cannot call `useTranscript`. */
export function shownTranscript(): ShownTranscript | undefined {
  const { session = "", visit } = usePlace.getState();
  return queryClient.getQueryData(transcriptQuery(session, visit).queryKey);
}

export const TranscriptContext = createContext<ShownTranscript | undefined>(undefined);

export function useTranscript(): ShownTranscript {
  const transcript = use(TranscriptContext);
  if (!transcript) throw new Error("This belongs inside a session's page.");
  return transcript;
}

/** No row while its page is on its way. */
export function useRow(index: number): { row?: Row; error?: Error | null } {
  const transcript = useTranscript();
  const page = Math.floor(index / transcript.pageSize);
  const inTail = index - (transcript.rowCount - transcript.tail.length);
  const { data, error } = useQuery({ ...pageQuery(transcript, page), enabled: inTail < 0 && page >= 0 });
  return { row: inTail >= 0 ? transcript.tail[inTail] : data?.[index % transcript.pageSize], error };
}

/** The agent that ran the turn that a row is in, where that was recorded. */
export async function driverOfRow(transcript: Transcript, index: number): Promise<string | undefined> {
  const { promptRows, rowCount, tail, pageSize } = transcript;
  const prompt = promptRows.findLast((row) => row <= index);
  if (prompt === undefined) return undefined;
  const inTail = prompt - (rowCount - tail.length);
  if (inTail >= 0) return tail[inTail]?.driver;
  const page = await queryClient.fetchQuery(pageQuery(transcript, Math.floor(prompt / pageSize)));
  return page[prompt % pageSize]?.driver;
}

export function isOnCursor({ leafId, cursor }: Transcript): boolean {
  return leafId === cursor;
}

export function activityOf({ live }: Transcript): NonNullable<Transcript["live"]>["activity"] {
  return live?.activity ?? "idle";
}
