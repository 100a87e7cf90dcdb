import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { reader } from "../data/api.ts";
import { refresh, sessionsQuery } from "../data/queries.ts";

/**
 * Makes a merge's preview again when the fork has finished more work. Returns whether this server is running it now.
 * @param previewed The preview's `forkLeafId`.
 */
export function useFollowFork(forkId: string, previewed: string | null | undefined): boolean {
  const isRunning =
    useQuery({ ...sessionsQuery, select: ({ runningSessionIds }) => runningSessionIds.includes(forkId) })
      .data ?? false;
  // The store's events reload everything under a session's key.
  const { data } = useQuery({
    queryKey: ["session", forkId, "tip"],
    queryFn: () => reader(forkId).transcript({}),
    gcTime: 0,
  });
  // Another program's turn shows only in the file. A summary of each of its steps would cost money for nothing.
  const last = data?.tail.at(-1);
  const isMidTurn =
    !last?.checkpoint &&
    (last?.kind === "prompt" || (last?.kind === "reply" && last.stopReason === "toolUse"));
  const settled = isRunning || isMidTurn ? undefined : data?.cursor;
  useEffect(() => {
    if (settled !== undefined && previewed !== undefined && settled !== previewed)
      void refresh("merge", forkId);
  }, [forkId, settled, previewed]);
  return isRunning;
}
