// A prompt is more than its message. What was typed and highlighted is in the entries that directly follow it.
import { contentBlocks, contentText } from "../content.ts";
import { typedText } from "../prompt-text.ts";
import type { SessionEntry } from "../schema/entries.ts";
import type { ImageContent } from "../schema/messages.ts";
import { OWN_ENTRIES } from "../schema/own-entries.ts";
import type { Selection } from "../schema/selections.ts";
import { readSelections } from "./annotations.ts";
import type { EntrySource } from "./entry-source.ts";

const PARTS = [OWN_ENTRIES.typed, OWN_ENTRIES.selections, OWN_ENTRIES.selectedCode];
/** One selection as the model was shown it. Its fence is longer than any run of backticks in the code. */
const QUOTE = /^The user selected lines .*:\n(`{3,})\n[\s\S]*?\n\1$/gm;

/** A prompt handed back to be edited and sent again. */
export interface Draft {
  text: string;
  images: ImageContent[];
  /** Each with the `quote` that the model was shown, where the session has it. */
  selections: Selection[];
}

/** The entries that belong to the prompt at a row. They are in the rows that follow it. */
export function partsOfPrompt({ table, read }: EntrySource, prompt: number): SessionEntry[] {
  const parts: SessionEntry[] = [];
  for (let row = prompt + 1; row < table.size && table.parent(row) === row - 1; row++) {
    const [entry] = ["other", "selections", "customMessage"].includes(table.kind(row)) ? read([row]) : [];
    if (!entry || !PARTS.some((kind) => kind.is(entry))) break;
    parts.push(entry);
  }
  return parts;
}

export function draftOf(source: EntrySource, prompt: number): Draft {
  const [entry] = source.read([prompt]);
  const parts = partsOfPrompt(source, prompt);
  const selections = readSelections(source).get(source.table.id(prompt))?.value ?? [];
  const quotes = contentText(parts.find(OWN_ENTRIES.selectedCode.is)?.content).match(QUOTE) ?? [];
  return {
    text: OWN_ENTRIES.typed.read(parts.find(OWN_ENTRIES.typed.is))?.text ?? (entry ? typedText(entry) : ""),
    images: contentBlocks(entry?.type === "message" ? entry.message.content : []).filter(
      (block) => block.type === "image",
    ),
    selections:
      quotes.length === selections.length
        ? selections.map((each, index) => ({ ...each, quote: quotes[index] }))
        : selections,
  };
}
