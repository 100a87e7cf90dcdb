import type { WireSessionInfo } from "@offshoot/client";
import * as z from "zod/mini";
import { createStored } from "./stored.ts";

const seenSchema = z.object({
  /** The store's latest activity when this browser first saw it. Nothing before that is unread. */
  since: z.optional(z.string()),
  /** For each session, its `modified` when it was last on screen. */
  seen: z.record(z.string(), z.string()),
});

const useSeen = createStored("seen", seenSchema, { seen: {} });

export function useIsUnread({ id, modified, messageCount, imported }: WireSessionInfo): boolean {
  return useSeen(({ since, seen }) => {
    const readUpTo = seen[id] ?? (imported ? undefined : since);
    return messageCount > 0 && modified > (readUpTo ?? modified);
  });
}

/** What an import brings was read in its own agent. Only what is added afterwards is unread. */
export function noteImports(sessions: readonly WireSessionInfo[]): void {
  const { seen } = useSeen.getState();
  const fresh = sessions.filter(({ id, imported }) => imported && !imported.subagent && !seen[id]);
  if (fresh.length === 0) return;
  useSeen.setState({
    seen: { ...seen, ...Object.fromEntries(fresh.map(({ id, modified }) => [id, modified])) },
  });
}

export function markSeen({ id, modified }: WireSessionInfo): void {
  const { seen } = useSeen.getState();
  if (seen[id] !== modified) useSeen.setState({ seen: { ...seen, [id]: modified } });
}

export function noteFirstSight(sessions: readonly WireSessionInfo[]): void {
  if (useSeen.getState().since !== undefined) return;
  useSeen.setState({
    since:
      sessions
        .map(({ modified }) => modified)
        .sort()
        .at(-1) ?? new Date().toISOString(),
  });
}
