import { stripVTControlCharacters } from "node:util";
import type { Document, Message, Part } from "./messages.ts";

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
  const body = parts.flatMap(partBlocks);
  return [
    goesOn ? "" : lead,
    ...(kind === "prompt" || kind === "note" ? [quoted(body.join("\n\n"))] : body),
    ...labels.map((label) => `*Label: ${literal(label)}*`),
  ];
}

function partBlocks(part: Part): string[] {
  if (part.type === "text") return [closed(part.text)];
  if (part.type === "thinking") return part.thinking.trim() ? [quoted(`*Thinking*\n\n${part.thinking}`)] : [];
  if (part.type === "image") return ["*(An image, which Markdown leaves out.)*"];
  const { name, subject, details, diff, result } = part;
  const outputs =
    result?.blocks.map((block) =>
      block.type === "text" ? fenced(block.text) : "*(An image, which Markdown leaves out.)*",
    ) ?? [];
  const state = result ? (result.failed ? " (failed)" : "") : " (no result)";
  return [
    `**${literal(name)}** ${subject && inline(subject)}${state}`.trim(),
    diff ? fenced(diff, "diff") : fenced(details),
    ...outputs,
  ];
}

const literal = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>#|&~]/g, "\\$&");
const quoted = (text: string): string => text.trimEnd().replace(/^/gm, "> ");

/** More than any run of them in the text, so that the text cannot end it. */
function ticksFor(text: string, fewest: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}

function inline(text: string): string {
  const [ticks, gap] = [ticksFor(text, 1), text.includes("`") ? " " : ""];
  return ticks + gap + text + gap + ticks;
}

function fenced(text: string, language = "text"): string {
  const code = stripVTControlCharacters(text).trimEnd();
  return code && `${ticksFor(code, 3)}${language}\n${code}\n${ticksFor(code, 3)}`;
}

/** A reply that was cut off inside a code block would otherwise take in all that follows. */
function closed(text: string): string {
  let open = "";
  for (const [, fence = "", rest = ""] of text.matchAll(/^ {0,3}(`{3,}|~{3,})(.*)$/gm)) {
    if (!open) open = rest.includes("`") ? "" : fence;
    else if (fence.startsWith(open) && !rest.trim()) open = "";
  }
  return open ? `${text.trimEnd()}\n${open}` : text.trimEnd();
}
