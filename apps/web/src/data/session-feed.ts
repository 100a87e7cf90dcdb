import type { SessionEvent } from "@offshoot/client";
import { useEffect } from "react";
import { create } from "zustand";
import { useIsVisible } from "../ui/media.ts";
import { notify } from "../ui/toasts.tsx";
import { agent } from "./api.ts";
import { updateDraft } from "./drafts.ts";
import { advance, type Live, QUIET } from "./live.ts";
import { go } from "./place.ts";
import { refresh } from "./queries.ts";
import { reloadTranscript } from "./transcript.ts";

const CHANGES_TRANSCRIPT: readonly SessionEvent["type"][] = [
  "activity",
  "agent_settled",
  "agent_start",
  "connected",
  "entry_saved",
  "extension_ui_closed",
  "extension_ui_request",
  "queue_update",
  "resync",
  "session_tree",
];

/** What the agent of the session on screen is doing. */
export const useLive = create<Live>(() => QUIET);

/** Follows a session's events. A hidden tab lets go of its connection, and catches up when it is shown. */
export function useSessionFeed(sessionId: string): void {
  const isVisible = useIsVisible();
  useEffect(() => {
    if (!isVisible) return undefined;
    const leaving = new AbortController();
    // The stream ends for good only when the session is gone or the user signed out; the transcript says which.
    follow(sessionId, leaving.signal).catch(() => refresh("session", sessionId));
    return () => {
      leaving.abort();
      useLive.setState(QUIET, true);
    };
  }, [sessionId, isVisible]);
}

async function follow(sessionId: string, signal: AbortSignal): Promise<void> {
  let live = QUIET;
  let frame = 0;
  for await (const received of agent(sessionId).events(signal)) {
    const event = received as SessionEvent;
    live = advance(live, event);
    // A fast model sends many words between two frames.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => signal.aborted || useLive.setState(live, true));
    if (CHANGES_TRANSCRIPT.includes(event.type)) void refresh("session", sessionId);
    tellUser(sessionId, event);
    if (event.type === "session_switched") go({ session: event.sessionId });
  }
}

function tellUser(sessionId: string, event: SessionEvent): void {
  if (event.type === "warning") notify(event.message, { tone: "warning" });
  if (event.type === "prompt_done" && event.error) void reportFailure(sessionId, event.error);
  if (event.type !== "extension_ui_request") return;
  if (event.method === "notify")
    notify(event.message ?? "", { tone: event.notifyType === "info" ? undefined : event.notifyType });
  if (event.method === "set_editor_text") updateDraft(sessionId, { text: event.text ?? "" });
}

/** A model's own failure is saved, and shows in the conversation. Any other would pass unseen. */
async function reportFailure(sessionId: string, message: string): Promise<void> {
  const last = (await reloadTranscript(sessionId))?.tail.at(-1);
  if (last?.kind !== "reply" || last.stopReason !== "error") notify(message, { tone: "error" });
}
