import { stripVTControlCharacters } from "node:util";
import { fenced, ticksFor } from "@offshoot/session-format/internal/shared";
import { containedMarkdown, plainAsMarkdown } from "./keep-text.ts";
import type { Document, Message, Part } from "./messages.ts";

const IMAGE_NOTE = "*(An image, which Markdown leaves out.)*";

export function toMarkdown({ title, facts, messages }: Document): string {
  const blocks = [
    `# ${literal(title)}`,
    facts.map(literal).join(" · "),
    ...messages.flatMap((message, place) => blocksOf(message, messages[place - 1])),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function blocksOf({ kind, heading, parts, labels }: Message, previous: Message | undefined): string[] {
  const goesOn = kind === "reply" && previous?.kind === kind && previous.heading === heading;
  const lead = {
    prompt: `## ${heading}`,
    reply: `**Agent** (${literal(heading)})`,
    shell: "",
    note: `**${literal(heading)}**`,
  }[kind];
  const body = parts.flatMap((part) => partBlocks(part, kind === "prompt"));
  return [
    goesOn ? "" : lead,
    ...(kind === "prompt" || kind === "note" ? [quoted(body.join("\n\n"))] : body),
    ...labels.map((label) => `*Label: ${literal(label)}*`),
  ];
}

function partBlocks(part: Part, isPlain: boolean): string[] {
  if (part.type === "text")
    return [(isPlain ? plainAsMarkdown : containedMarkdown)(stripVTControlCharacters(part.text))];
  if (part.type === "thinking")
    return part.thinking.trim() ? [quoted(`*Thinking*\n\n${containedMarkdown(part.thinking)}`)] : [];
  if (part.type === "image") return [IMAGE_NOTE];
  const { name, subject, details, diff, result } = part;
  const outputs =
    result?.blocks.map((block) => (block.type === "text" ? codeBlock(block.text) : IMAGE_NOTE)) ?? [];
  const state = result ? (result.failed ? " (failed)" : "") : " (no result)";
  return [
    `**${literal(name)}** ${subject && inline(subject)}${state}`.trim(),
    diff ? codeBlock(diff, "diff") : codeBlock(details),
    ...outputs,
  ];
}

const literal = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>#|&~]/g, "\\$&");
const quoted = (text: string): string => text.trimEnd().replace(/^|(?<=\n|\r(?!\n))/g, "> ");

function inline(text: string): string {
  const [ticks, gap] = [ticksFor(text, 1), text.includes("`") ? " " : ""];
  return ticks + gap + text + gap + ticks;
}

function codeBlock(text: string, language = "text"): string {
  const code = stripVTControlCharacters(text).trimEnd();
  return code && fenced(code, language);
}
