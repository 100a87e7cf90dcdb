import { useQuery } from "@tanstack/react-query";
import { queryClient, serverQuery } from "./queries.ts";

const USUAL = "offshoot";

/** What runs Offshoot in the user's shell. Someone who started it from a clone has no `offshoot` there. */
export function ownCommand(): string {
  return queryClient.getQueryData(serverQuery.queryKey)?.command ?? USUAL;
}

export function useOwnCommand(): string {
  return useQuery(serverQuery).data?.command ?? USUAL;
}
