import { contentBlocks, contentText, entryText, type SessionEntry } from "@offshoot/session-format";
import { isForkTitle } from "../titles.ts";

/** Several times what a model can take in. Indexing a text takes many times its size in memory. */
const SEARCHED_CHARACTERS = 16_000_000;

/** What an entry offers to search. Hits in `talk` are shown before hits in `work`, which is far more text. */
export interface Passage {
  /** Prompts, replies, shell commands, summaries, names and labels. */
  talk: string;
  /** Thinking, tool arguments and output. */
  work: string;
}

export const PARTS = ["talk", "work"] as const satisfies (keyof Passage)[];

export function passageOf(entry: SessionEntry): Passage {
  const { talk, work } = wordsOf(entry);
  return { talk: talk.slice(0, SEARCHED_CHARACTERS), work: work.slice(0, SEARCHED_CHARACTERS) };
}

function wordsOf(entry: SessionEntry): Passage {
  // A fork's default title repeats its parent's, which would be found once for each fork.
  if (entry.type === "session_info")
    return { talk: entry.name && !isForkTitle(entry.name) ? entry.name : "", work: "" };
  if (entry.type === "label") return { talk: entry.label ?? "", work: "" };
  if (entry.type !== "message") return { talk: entryText(entry), work: "" };

  const { message } = entry;
  if (message.role === "system") return { talk: "", work: "" };
  if (message.role === "toolResult") return { talk: "", work: entryText(entry) };
  if (message.role === "bashExecution") return { talk: entryText(entry), work: contentText(message.output) };
  const work = contentBlocks(message.content).flatMap((block) => {
    if (block.type === "thinking") return block.thinking;
    return block.type === "toolCall" ? stringsIn(block.arguments) : [];
  });
  return { talk: entryText(entry), work: work.join("\n") };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
