import type { SessionStats } from "@offshoot/client/internal";
import { contentBlocks, type EntryKind, isMessage, type SessionTree } from "@offshoot/session-format";

/** Replies are parsed this many at a time, so that a long session is never in memory whole. */
const BATCH = 500;

/** Over all branches, inherited entries included. */
export function sessionStats(tree: SessionTree): SessionStats {
  const messages = tree.outline().filter(({ kind }) => isMessage(kind));
  const idsOf = (wanted: EntryKind): string[] =>
    messages.flatMap(({ id, kind }) => (kind === wanted ? id : []));
  const replies = idsOf("assistant");
  let toolCalls = 0;
  for (let start = 0; start < replies.length; start += BATCH) {
    for (const entry of tree.entries(replies.slice(start, start + BATCH))) {
      if (entry.type === "message")
        toolCalls += contentBlocks(entry.message.content).filter(({ type }) => type === "toolCall").length;
    }
  }
  const { tokens: total, cost, costUnknown, ...tokens } = tree.usage();
  return {
    userMessages: idsOf("user").length,
    assistantMessages: replies.length,
    toolCalls,
    toolResults: idsOf("toolResult").length,
    totalMessages: messages.length,
    tokens: { ...tokens, total },
    cost,
    ...(costUnknown && { costUnknown }),
  };
}

/** The time that the agent spent replying and running tools, which leaves out waiting for the user. */
export function activeMilliseconds(tree: SessionTree): number {
  const outline = tree.outline();
  const timeOf = new Map<string | null, number>(outline.map(({ id, time }) => [id, time]));
  return outline
    .filter(({ kind }) => kind === "assistant" || kind === "toolResult")
    .reduce((sum, { parentId, time }) => sum + Math.max(0, time - (timeOf.get(parentId) || time)), 0);
}
