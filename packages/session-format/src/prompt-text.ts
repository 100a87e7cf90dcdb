import { entryText } from "./content.ts";
import type { SessionEntry } from "./schema/entries.ts";

const SKILL = /^<skill name="([^"]+)" location="[^"]+">\n[\s\S]*?\n<\/skill>(?:\n\n|$)/;
const IMAGE_NOTE = /^\[Image(?:: original \d+x\d+, displayed at | converted from ).*\]$/;

/**
 * As `entryText`, but a prompt reads as it was typed: pi saves a skill's whole text in place of its command,
 * and adds a note for the model about each image that it resizes or converts.
 */
export function typedText(entry: SessionEntry): string {
  const text = entryText(entry);
  if (entry.type !== "message" || entry.message.role !== "user") return text;
  const gap = text.lastIndexOf("\n\n");
  const hasNotes =
    gap >= 0 &&
    text
      .slice(gap + 2)
      .split("\n")
      .every((line) => IMAGE_NOTE.test(line));
  const said = hasNotes ? text.slice(0, gap) : text;
  const [whole, skill] = SKILL.exec(said) ?? [];
  return whole ? `/skill:${skill} ${said.slice(whole.length)}`.trimEnd() : said;
}
