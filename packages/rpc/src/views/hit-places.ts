import type { SearchReply } from "@offshoot/client";
import type { SessionManager } from "@offshoot/session-manager";
import { gistAt } from "./branch-list.ts";
import { Branching } from "./branching.ts";

type Hit = SearchReply["results"][number];

/** Says of each hit which turn and branch it is in. One whose session has just gone is left as it is. */
export async function withPlaces(
  hits: readonly Hit[],
  sessions: { read(id: string): Promise<SessionManager> },
): Promise<Hit[]> {
  const places = new Map<Hit, Hit["place"]>();
  for (const [sessionId, inSession] of Map.groupBy(hits, (hit) => hit.sessionId)) {
    const locate = await sessions.read(sessionId).then(locatorFor, () => undefined);
    for (const hit of inSession) places.set(hit, locate?.(hit));
  }
  return hits.map((hit) => ({ ...hit, place: places.get(hit) }));
}

function locatorFor(session: SessionManager): (hit: Hit) => Hit["place"] {
  const { tree } = session;
  const branching = new Branching(tree.shape);
  const atCursor = branching.find(session.getLeafId());
  const hasBranches = branching.count() > 1;
  return (hit) => {
    const label = hit.role === "label" ? session.getEntry(hit.entryId) : undefined;
    const entryId = label?.type === "label" ? label.targetId : hit.entryId;
    if (hit.role === "session_info" || !tree.has(entryId)) return undefined;
    const end = branching.endOf(entryId, atCursor);
    return {
      entryId,
      turn: branching.pathTo(branching.find(entryId)).filter((node) => tree.shape.kind(node) === "user")
        .length,
      branch: hasBranches ? gistAt(tree, branching.partingPrompt(end)) : undefined,
      isActive: end === atCursor,
    };
  };
}
