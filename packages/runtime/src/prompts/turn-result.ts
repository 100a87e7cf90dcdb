import { contentText, OffshootError } from "@offshoot/session-format";
import { DRIVER_API } from "@offshoot/session-format/internal/shared";
import type { LiveSession } from "../live-session.ts";

export interface TurnResult {
  status: "done" | "aborted" | "failed";
  /** The text of the last reply. */
  text: string;
  leafId: string | null;
  /** Why it failed: `TURN_FAILED` from the model's provider, or the error of a write. */
  error?: OffshootError;
  /** What the agent asked to do, and was refused. Absent if nothing was. */
  refused?: string[];
}

/** Waits for the agent, puts the turn on the disk, and says how it ended. Never rejects. */
export async function finishTurn(
  live: LiveSession,
  settled: Promise<void>,
  startLeafId: string | null,
): Promise<TurnResult> {
  const { manager } = live;
  let text = "";
  try {
    await settled;
    live.requireSaved();
    manager.sync();
    const replyId = lastReplySince(manager, startLeafId);
    const entry = replyId === undefined ? undefined : manager.getEntry(replyId);
    const reply = entry?.type === "message" && entry.message.role === "assistant" ? entry.message : undefined;
    text = contentText(reply?.content);
    if (reply?.stopReason === "error")
      throw new OffshootError(
        "TURN_FAILED",
        `${reply.api === DRIVER_API ? "The turn" : "The model's turn"} failed: ${reply.errorMessage ?? "no reason was given"}`,
      );
    return {
      status: reply?.stopReason === "aborted" ? "aborted" : "done",
      text,
      leafId: manager.getLeafId(),
    };
  } catch (cause) {
    const error =
      cause instanceof OffshootError
        ? cause
        : new OffshootError("TURN_FAILED", `The turn failed: ${cause}`, { cause });
    return { status: "failed", text, leafId: manager.getLeafId(), error };
  }
}

function lastReplySince(manager: LiveSession["manager"], startLeafId: string | null): string | undefined {
  const { shape } = manager.tree;
  const placeOf = (id: string | null): number => (id === null ? -1 : shape.find(id));
  const start = placeOf(startLeafId);
  for (let place = placeOf(manager.getLeafId()); place >= 0 && place !== start; place = shape.parent(place))
    if (shape.kind(place) === "assistant") return shape.id(place);
  return undefined;
}
