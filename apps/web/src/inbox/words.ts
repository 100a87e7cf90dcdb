import type { InboxItem } from "@offshoot/client";

export const STATE_NAMES: Record<InboxItem["state"], string> = {
  waiting: "Waiting for you",
  failed: "Failed",
  finished: "Finished",
  running: "Running",
  stopped: "Stopped",
};

/** A reply is Markdown, whose marks are noise in one line of text. */
export function itemDetail({ state, detail }: InboxItem): string {
  return state === "finished" ? detail.replace(/\*\*|`+|^#+ /g, "") : detail;
}

export function itemTitle({ kind, title, sessionId }: InboxItem): string {
  const name = title || (sessionId === null ? "A session that is not imported yet" : "New session");
  return kind === "race" ? `Race from ${name}` : name;
}
