// One file with no script, which asks nothing of any server. All that a session says is escaped on its way in.

import { stripVTControlCharacters } from "node:util";
import type { Pace } from "@offshoot/disk";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { IMAGE_TYPES } from "../image-types.ts";
import { containedMarkdown, isQuickToParse } from "./keep-text.ts";
import type { Document, Message, Part } from "./messages.ts";
import { STYLE } from "./style.ts";

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
const MARKDOWN = { extensions: [gfm()], htmlExtensions: [gfmHtml()] };

export async function toHtml({ title, facts, messages }: Document, pace: Pace): Promise<string> {
  const articles: string[] = [];
  for (const message of messages) {
    articles.push(articleOf(message));
    if (pace.isDue) await pace.pause();
  }
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1>${escaped(title)}</h1><p class="facts">${facts.map(escaped).join(" · ")}</p></header>
<main>
${articles.join("\n")}
</main>
<footer class="facts">Exported from Offshoot</footer>
</body>
</html>
`;
}

function articleOf({ kind, heading, parts, labels }: Message): string {
  const body = parts.map((part) => htmlOf(part, kind === "prompt")).join("");
  const chips = labels.map((label) => `<span class="label">${escaped(label)}</span>`).join("");
  if (kind === "note")
    return `<article>${card(heading, "", "", `<div class="prose">${body}</div>`)}${chips}</article>`;
  const isStep = parts.some(({ type }) => type === "call");
  const facts = isStep ? "" : `<p class="facts">${escaped(heading)}</p>`;
  return `<article class="${kind}">${kind === "prompt" ? `<div class="bubble">${body}</div>` : body}${chips}${facts}</article>`;
}

function htmlOf(part: Part, isPlain: boolean): string {
  if (part.type === "text") return isPlain ? plain(part.text) : markdown(part.text);
  if (part.type === "thinking")
    return (
      part.thinking.trim() && card("Thinking", "", "", `<div class="prose">${markdown(part.thinking)}</div>`)
    );
  if (part.type === "image")
    return IMAGE_TYPES.includes(part.mimeType)
      ? `<img alt="An attached image" src="data:${part.mimeType};base64,${part.data.replace(/[^\w+/=]/g, "")}">`
      : plain("(An image of a type that is not shown.)");
  const { name, subject, details, diff, result } = part;
  const outputs =
    result?.blocks.map((block) =>
      block.type === "text" ? code(block.text) : block.type === "image" ? htmlOf(block, true) : "",
    ) ?? [];
  const state = result ? (result.failed ? "failed" : "") : "no result";
  return card(name, subject, state, (diff ? diffOf(diff) : code(details)) + outputs.join(""), Boolean(diff));
}

function card(name: string, detail: string, state: string, body: string, isOpen = false): string {
  const head = `<b>${escaped(name)}</b><code>${escaped(detail)}</code>${state && `<span class="state">${state}</span>`}`;
  return `<details${isOpen ? " open" : ""}><summary>${head}</summary>${body}</details>`;
}

function markdown(text: string): string {
  if (!isQuickToParse(text)) return plain(text);
  // Its output is well formed and has no HTML of the text's, so its own tags can be told by their look.
  const html = micromark(containedMarkdown(text), MARKDOWN)
    .replace(
      /<img src="([^"]*)" alt="([^"]*)"[^>]*>/g,
      (_, source, alt) => `<a href="${source}">${alt || "Image"} (not loaded)</a>`,
    )
    .replace(/<a href="([^"]*)"/g, (link, href) =>
      /^(https?|mailto):/i.test(href) ? `${link} target="_blank" rel="noopener noreferrer"` : "<a",
    );
  return `<div class="markdown">${html}</div>`;
}

function diffOf(diff: string): string {
  const lines = diff.split("\n").map((line) => {
    const tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
    return `<${tag}>${escaped(line)}\n</${tag}>`;
  });
  return `<pre class="diff">${lines.join("")}</pre>`;
}

const plain = (text: string): string => `<p class="plain">${escaped(text)}</p>`;
const code = (text: string): string =>
  text.trim() && `<pre>${escaped(stripVTControlCharacters(text).trimEnd())}</pre>`;
const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
