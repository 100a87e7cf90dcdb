/** The position in this list is what an index stores, so add at the end. */
export const ENTRY_KINDS = [
  "other",
  "user",
  "assistant",
  "toolResult",
  "shell",
  "customMessage",
  "system",
  "compaction",
  "branchSummary",
  "contextEdit",
  "modelChange",
  "thinkingLevelChange",
  "label",
  "selections",
  "sessionInfo",
  "gitState",
  "checkpoint",
] as const;

/** What an entry is, as far as can be known without parsing it. */
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Said by someone. System prompts, summaries and settings are not. */
export function isMessage(kind: EntryKind): boolean {
  return (
    kind === "user" ||
    kind === "assistant" ||
    kind === "toolResult" ||
    kind === "shell" ||
    kind === "customMessage"
  );
}

/** Part of what a reader of the conversation sees: a message or a summary. */
export function isVisible(kind: EntryKind): boolean {
  return isMessage(kind) || kind === "compaction" || kind === "branchSummary";
}
