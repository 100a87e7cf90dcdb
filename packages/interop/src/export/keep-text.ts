// Makes text safe to put in a Markdown document: whatever renders it, nothing that was said is lost or runs on.

import { fenced } from "@offshoot/session-format/internal/shared";
import { parse, postprocess, preprocess } from "micromark";
import { gfm } from "micromark-extension-gfm";

const LONGEST_MARKDOWN = 30_000;
const MOST_MARKS_IN_PARAGRAPH = 1000;
/** Without these, HTML and what looks like a link's definition are parsed as the text that they are. */
const AS_TEXT = { disable: { null: ["htmlFlow", "htmlText", "definition", "gfmFootnoteDefinition"] } };
const MAY_NEED_CARE = /[<_]|!\[|\]:|\S\*+\S|~|```/;
/** In a reply: the start of a tag, an underscore at the edge of a word, and the start of a link's definition. */
const ACTIVE_SIGN = /<|(?<![^\W_])_|_(?![^\W_])|\[(?=[^\]]{1,999}\]:)/y;
const FENCE = /^(`{3,}(?!.*`)|~{3,})/;
/** In order: a code span, a web address, and a sign that Markdown may act on. `snake_case` is safe as it is. */
const SPECIAL =
  /(?<!`)(`[^`]{1,500}`)(?!`)|(https?:\/\/[^\s<>`]{0,2000}[\p{L}\p{N}/=])|[\\`*<|~]|\[(?=[!^])|(?<=\])[(:]|&(?=#?\w{1,40};)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=[wW]{3})\.|:(?=\/\/)/gu;

/** Parsing takes time by the square of a paragraph's marks, so text past these limits is shown as it is. */
export function isQuickToParse(text: string): boolean {
  const marksIn = (paragraph: string): number =>
    paragraph.match(/[*~\]]|(?<![a-z\d])_|_(?![a-z\d])/gi)?.length ?? 0;
  return (
    text.length <= LONGEST_MARKDOWN &&
    text.split(/\n\r?\n/).every((paragraph) => marksIn(paragraph) <= MOST_MARKS_IN_PARAGRAPH)
  );
}

/** What a person typed, which is not Markdown. Only its code blocks, code spans and web addresses are taken as such. */
export function plainAsMarkdown(text: string): string {
  const blocks: string[] = [];
  let lines: string[] = [];
  let fence = "";
  const endBlock = (): void => {
    if (lines.length > 0) blocks.push(fence ? [...lines, fence].join("\n") : paragraphOf(lines));
    [lines, fence] = [[], ""];
  };
  for (const line of text.split(/\r\n?|\n/)) {
    const marks = FENCE.exec(fence ? line.replace(/^ {1,3}/, "") : line)?.[1];
    if (fence ? marks?.startsWith(fence) && marks === line.trim() : !line.trim()) {
      endBlock();
      continue;
    }
    if (!fence && marks) {
      endBlock();
      fence = marks;
    }
    lines.push(line);
  }
  endBlock();
  return blocks.join("\n\n");
}

function paragraphOf(lines: string[]): string {
  // Only a code block keeps indentation.
  if (lines.some((line) => /^[ \t]/.test(line))) return fenced(lines.join("\n"), "text");
  const escaped = lines.map((line) =>
    line
      .trimEnd()
      .replace(
        SPECIAL,
        (sign, code?: string, address?: string) => code ?? (address ? `<${address}>` : `\\${sign}`),
      )
      .replace(/^[-+=#>:]|(?<=^\d{1,9})[.)]/, "\\$&"),
  );
  return escaped.join("  \n");
}

/**
 * A model's Markdown, as Markdown. Its tags stay text, as do the marks in `__init__.py` and `a*b*c`. Its images become
 * links, so that opening the document loads nothing, and a code block that was cut off is closed.
 */
export function containedMarkdown(source: string): string {
  // The parser skips a byte order mark without counting it.
  const text = source.replace(/^\uFEFF+/, "").trimEnd();
  if (!MAY_NEED_CARE.test(text)) return text;
  if (!isQuickToParse(text)) return plainAsMarkdown(text);

  const chunks = preprocess()(text, undefined, true);
  const events = postprocess(
    parse({ extensions: [gfm(), AS_TEXT] })
      .document()
      .write(chunks),
  );
  const toEscape = new Set<number>();
  const open: string[] = [];
  /** Marks that are text now, but could pair up once others are escaped. */
  const unpaired: number[] = [];
  const addresses: [from: number, to: number][] = [];
  let hasNames = false;
  let unclosedFence = "";
  for (const [step, { type, start, end }] of events) {
    if (step === "exit") {
      open.pop();
      continue;
    }
    const [from, to] = [start.offset, end.offset];
    if (type === "data" && !open.includes("resource") && !open.includes("codeFenced")) {
      for (const { index, 0: sign } of text.slice(from, to).matchAll(/[<_[*~]/g)) {
        ACTIVE_SIGN.lastIndex = from + index;
        if (ACTIVE_SIGN.test(text)) toEscape.add(from + index);
        else if (sign === "*" || sign === "~") unpaired.push(from + index);
      }
    } else if (type === "image") toEscape.add(from);
    else if (String(type) === "literalAutolink") addresses.push([from, to]);
    else if (/^(strong|emphasis|strikethrough)$/.test(type) && isPartOfName(text, from, to)) {
      hasNames = true;
      for (let at = from; text[at] === text[from]; at++) toEscape.add(at);
      for (let at = to - 1; text[at] === text[from]; at--) toEscape.add(at);
    } else if (type === "codeFencedFenceSequence" && open[0] === "codeFenced")
      // One within a list or a quotation ends with that.
      unclosedFence = unclosedFence ? "" : text.slice(from, to);
    open.push(type);
  }
  for (const at of hasNames ? unpaired : []) toEscape.add(at);
  const inserts = [...toEscape].map((at): [number, string] => [at, "\\"]);
  for (const [from, to] of addresses) {
    // A bare address would take in a backslash that follows it.
    const rest = text.slice(to, to + 200).split(/\s/)[0] ?? "";
    if (!rest.split("").some((_, at) => toEscape.has(to + at))) continue;
    if (/^http/i.test(text.slice(from, to))) inserts.unshift([to, ">"], [from, "<"]);
    else inserts.unshift([to, " "]);
  }
  const escaped = withInserts(text, inserts);
  return unclosedFence ? `${escaped}\n${unclosedFence}` : escaped;
}

function withInserts(text: string, inserts: [at: number, insert: string][]): string {
  let [result, copied] = ["", 0];
  for (const [at, insert] of inserts.sort(([a], [b]) => a - b)) {
    result += text.slice(copied, at) + insert;
    copied = at;
  }
  return result + text.slice(copied);
}

/** Whether what parses as emphasis is more likely a name, a path, a pattern or a product. */
function isPartOfName(text: string, from: number, to: number): boolean {
  const marked = text.slice(from, to);
  if (/^__\w+__$|^~[^~]/.test(marked)) return true;
  const touchesBefore = /[\w/.]/.test(text[from - 1] ?? "");
  const touchesAfter = /^(?:[\w/]|\.\w)/.test(text.slice(to, to + 2));
  return marked.startsWith("_") ? touchesBefore || touchesAfter : touchesBefore && touchesAfter;
}
