import type { SearchReply } from "@offshoot/client";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { server } from "../data/api.ts";

/** The messages that have some words. While the index is built, a partial reply stands in for the whole one. */
export function useSearch(words: string): UseQueryResult<SearchReply> {
  const request = { q: words, prefixes: true, places: true };
  const first = useQuery({
    queryKey: ["search", words],
    queryFn: ({ signal }) => server.search_sessions({ ...request, partial: true }, { signal }),
    enabled: words !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isPartial = first.data?.partial === true && !first.isPlaceholderData;
  const whole = useQuery({
    queryKey: ["search", words, "whole"],
    queryFn: ({ signal }) => server.search_sessions(request, { signal }),
    enabled: isPartial,
    gcTime: 0,
  });
  return isPartial && !whole.isPending ? whole : first;
}
