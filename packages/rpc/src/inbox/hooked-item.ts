import type { InboxItem } from "@offshoot/client";
import type { HookedTurn } from "@offshoot/hooks/internal";
import { contentText } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal/shared";
import { type ListedSession, SessionManager, type SessionStore } from "@offshoot/session-manager";

type Outcome = Pick<InboxItem, "state" | "detail">;

const DETAIL_CHARACTERS = 200;
const KEPT_OUTCOMES = 500;
const FINISHED: Outcome = { state: "finished", detail: "" };

/** By a session's path and size, since the inbox is read every second. */
const outcomes = new Map<string, Outcome>();

/** Undefined for a turn that has ended in a session which is not in the store. */
export async function hookedItem(
  { agent, sessionId, state, since, cwd = "", waitingFor = "" }: HookedTurn,
  session: ListedSession | undefined,
  store: SessionStore,
): Promise<InboxItem | undefined> {
  const outcome =
    state === "ended" ? session && (await outcomeOf(session, store)) : { state, detail: waitingFor };
  return (
    outcome && {
      id: sessionId,
      kind: "session",
      sessionId: session?.id ?? null,
      title: session?.shortTitle ?? "",
      cwd: session?.cwd ?? cwd,
      agent,
      ...outcome,
      since: new Date(since).toISOString(),
      isElsewhere: true,
      runs: [],
    }
  );
}

/** A hook is not told how a turn went, so that is read from the conversation. */
async function outcomeOf({ path, size }: ListedSession, store: SessionStore): Promise<Outcome> {
  const key = `${path} ${size}`;
  const outcome =
    outcomes.get(key) ??
    (await SessionManager.openAsync(path, store.options).then(lastOutcome, () => FINISHED));
  outcomes.set(key, outcome);
  for (const oldest of [...outcomes.keys()].slice(0, -KEPT_OUTCOMES)) outcomes.delete(oldest);
  return outcome;
}

function lastOutcome(session: SessionManager): Outcome {
  const { tree } = session;
  const lastId = tree
    .path(session.getLeafId())
    .findLast((id) => ["user", "assistant"].includes(tree.kindOf(id)));
  const entry = lastId === undefined ? undefined : session.getEntry(lastId);
  if (entry?.type !== "message" || entry.message.role !== "assistant") return FINISHED;
  const { stopReason, errorMessage, content } = entry.message;
  const state = stopReason === "error" ? "failed" : stopReason === "aborted" ? "stopped" : "finished";
  return { state, detail: oneLine(errorMessage ?? contentText(content), DETAIL_CHARACTERS) };
}
