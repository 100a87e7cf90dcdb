import { type ReactNode, useDeferredValue } from "react";
import { Output } from "../code/code.tsx";
import { useLive } from "../data/session-feed.ts";
import { activityOf, isOnCursor, useTranscript } from "../data/transcript.ts";
import { Spinner } from "../ui/button.tsx";
import { Blocks } from "./blocks.tsx";

const DOING = {
  idle: "",
  turn: "Working…",
  shell: "Running your command…",
  compaction: "Compacting the conversation…",
};

/** What the agent is saying and doing, until the transcript has it. */
export function Unsaved(): ReactNode {
  const transcript = useTranscript();
  const live = useLive();
  const replies = useDeferredValue(live.replies);
  if (!isOnCursor(transcript)) return null;
  const activity = activityOf(transcript);
  const doing = transcript.live?.dialogs[0]?.agent
    ? "Waiting for your answer…"
    : (live.waitingFor ?? DOING[activity]);
  // Looked up in the newest state, so that a reply is never on screen twice.
  const isShown = (key: number): boolean =>
    live.replies.some((reply) => reply.key === key && (reply.savedAt ?? Infinity) > transcript.entryCount);
  return (
    <>
      {replies
        .filter(({ key }) => isShown(key))
        .map(({ key, blocks }) => (
          <article key={key} className="message message-reply" aria-label="Reply in progress" aria-busy>
            <div className="message-body">
              <Blocks id={`unsaved ${key}`} blocks={blocks} isLast isStreaming />
            </div>
          </article>
        ))}
      {activity === "shell" && live.shellOutput && (
        <div className="card">
          <Output text={live.shellOutput} fromEnd />
        </div>
      )}
      <p className="doing" role="status">
        {doing && <Spinner />}
        {doing}
      </p>
    </>
  );
}
