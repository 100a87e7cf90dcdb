import {
  CURRENT_SESSION_VERSION,
  entryText,
  type SessionEntry,
  type SessionHeader,
} from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import { isForkTitle } from "@offshoot/session-manager/internal";
import { derivedUuid, entryIdFor } from "../ids.ts";

const BATCH = 200;

/** One branch as a session of its own, with nothing of any other. */
export interface Branch {
  header: SessionHeader;
  /** It can be called again. */
  entries(): Generator<SessionEntry>;
  /** How many of its entries sum up a branch that was left. */
  summaries: number;
  /** The prompt to name it after, if it has no name. In a fork, that is the first of its own. */
  titleId: string | undefined;
}

export function branchOf(session: SessionManager, leafId: string | null): Branch {
  const { tree } = session;
  const { id, timestamp, cwd, offshoot } = session.getHeader();
  const whole = tree.path(leafId);
  // These may speak of other branches, or of this machine. Those that belong are written afresh at the end.
  const path = whole.filter(
    (each) => !["label", "selections", "sessionInfo", "checkpoint", "gitState"].includes(tree.kindOf(each)),
  );
  const kept = new Set(path);
  const isTitle = (each: string): boolean =>
    tree.kindOf(each) === "user" && tree.entries([each]).some((entry) => entryText(entry).trim());
  const own = whole.slice(whole.indexOf(offshoot?.forkPoint ?? "") + 1);

  function* entries(): Generator<SessionEntry> {
    let last = { id: null as string | null, timestamp };
    const follow = (entry: SessionEntry): SessionEntry => {
      const linked = { ...entry, parentId: last.id };
      last = entry;
      return linked;
    };
    for (let start = 0; start < path.length; start += BATCH) {
      for (const entry of tree.entries(path.slice(start, start + BATCH))) {
        if (entry.type === "compaction" && !kept.has(entry.firstKeptEntryId))
          entry.firstKeptEntryId =
            whole.slice(whole.indexOf(entry.firstKeptEntryId)).find((each) => kept.has(each)) ?? entry.id;
        if (entry.type === "branch_summary")
          Object.assign(entry, { fromId: last.id ?? "root", details: undefined });
        if (entry.type === "custom_message" && entry.customType.startsWith("offshoot."))
          entry.details = undefined;
        yield follow(entry);
      }
    }
    const made = (key: string): Pick<SessionEntry, "id" | "parentId" | "timestamp"> => ({
      id: entryIdFor(`${last.id} ${key}`),
      parentId: null,
      timestamp: last.timestamp,
    });
    for (const [targetId, selections] of tree.selections())
      if (kept.has(targetId))
        yield follow({
          type: "custom",
          ...made(targetId),
          ...OWN_ENTRIES.selections.of({ targetId, selections }),
        });
    for (const [targetId, label] of tree.labels())
      if (kept.has(targetId)) yield follow({ type: "label", ...made(label), targetId, label });
    const name = tree.name();
    // A fork's automatic name quotes its parent's first prompt, which may be on another branch.
    if (name && !isForkTitle(name)) yield follow({ type: "session_info", ...made(name), name });
  }

  return {
    // Not the session's own id, so that it can be imported beside the session; and always the same, so that a later export updates it.
    header: {
      type: "session",
      version: CURRENT_SESSION_VERSION,
      id: derivedUuid("export", id),
      timestamp,
      cwd,
    },
    entries,
    titleId: own.find(isTitle) ?? whole.find(isTitle),
    summaries: path.filter((each) => tree.kindOf(each) === "branchSummary").length,
  };
}
