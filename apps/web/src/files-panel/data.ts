import type { SessionDiff, Transcript } from "@offshoot/client";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { server } from "../data/api.ts";
import { refresh } from "../data/queries.ts";

/** Under "drift", so that all of it is asked again after each operation. */
export const PANEL_KEY = ["drift", "panel"];

export const AS_NOW = { staleTime: 0, gcTime: 0 } as const;

/** The end of the branch whose changes are wanted. Undefined for the whole session's. */
export type Scope = string | undefined;

/** Keeps the panel up with the agent's work. No event tells of an edit by hand, so coming back from an editor asks again. */
export function useFreshFiles({ entryCount }: Transcript): void {
  const shown = useRef(entryCount);
  useEffect(() => {
    if (shown.current !== entryCount) void refresh(...PANEL_KEY);
    shown.current = entryCount;
  }, [entryCount]);
  useEffect(() => {
    const onFocus = (): void => void refresh(...PANEL_KEY);
    addEventListener("focus", onFocus);
    return () => removeEventListener("focus", onFocus);
  }, []);
}

/** @param path Only this file, from the project's root, and with its diff. */
export function useChanges(sessionId: string, branch: Scope, path?: string): UseQueryResult<SessionDiff> {
  return useQuery({
    queryKey: [...PANEL_KEY, "changes", sessionId, path, branch],
    queryFn: ({ signal }) =>
      server.get_diff({ sessionId, branch, path, patches: path !== undefined }, { signal }),
    // A branch's end moves with every message.
    placeholderData: (last, query) => (query?.queryKey.at(-1) && branch ? last : undefined),
    ...AS_NOW,
  });
}

/** A path from the project's root, as it is from the session's folder, which is how the agent knows it. */
export function fromFolder(subfolder: string | undefined, path: string): string {
  const [from, to] = [subfolder ? subfolder.split("/") : [], path.split("/")];
  while (from.length > 0 && from[0] === to[0]) {
    from.shift();
    to.shift();
  }
  return [...from.map(() => ".."), ...to].join("/");
}
