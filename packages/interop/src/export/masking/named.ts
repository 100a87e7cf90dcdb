// Finds secrets by the name beside them. Each name is found once, and only a bounded stretch around it is read.

import { isSecret, JUDGED_LENGTH, type Tie } from "./judge.ts";
import { LINKS, type Site } from "./links.ts";
import { classOfName, NAME_HINT } from "./names.ts";
import { ENV_VALUE, type Found, NAMED_SECRET } from "./rules.ts";

const LONGEST_NAME = 80;
const LOOK_BACK = 80;
const NAME_CHARACTER = /[\w-]/;
/** With the prefix of a raw or byte string. In JSON within a text, the quotes have backslashes. */
const OPENING_QUOTE = /(?:[bruf@L]|br|rb)?(\\?["'`]|"""|[“‘])(?!["'`])/y;
const QUOTED: Record<string, RegExp> = {
  '"': /(?:[^"\\\n]|\\.){1,4000}(?=")/y,
  "'": /(?:[^'\\\n]|\\.){1,4000}(?=')/y,
  "`": /[^`\n]{1,4000}(?=`)/y,
  '"""': /[^"]{1,4000}(?=""")/y,
  "“": /[^“”\n]{1,4000}(?=”)/y,
  "‘": /[^‘’\n]{1,4000}(?=’)/y,
};
const ESCAPED_QUOTED = /[^"'`\n]{1,4000}(?=\\["'`])/y;
/** It ends where the next field of a URL or a connection string begins, or a closing tag. */
const BARE_CHARACTER = String.raw`(?:[^\s"'\x60\\&;,<\]]|\](?!\()|&(?![\w.[\]-]{1,40}=|&|amp;)|[;,](?![\w ]{1,40}=|[\s"'\\]|$)|<(?!\/))`;
const BARE_START = new RegExp(`${BARE_CHARACTER}{1,${JUDGED_LENGTH}}`, "y");
const BARE_WHOLE = new RegExp(`${BARE_CHARACTER}{1,8000}`, "y");

interface Value {
  start: number;
  end: number;
  isQuoted: boolean;
}

export function findNamedSecrets(text: string): Found[] {
  const found: Found[] = [];
  const hints = new RegExp(NAME_HINT);
  for (let hint = hints.exec(text); hint; hint = hints.exec(text)) {
    let [start, end] = [hint.index, hints.lastIndex];
    while (hint.index - start <= LONGEST_NAME && NAME_CHARACTER.test(text[start - 1] ?? "")) start--;
    while (NAME_CHARACTER.test(text[end] ?? "")) end++;
    // A line break that is written as `\n`.
    if (text[start - 1] === "\\" && /[nrt]/.test(text[start] ?? "") && start < hint.index) start++;
    const secret = end - start <= LONGEST_NAME ? secretAfter(text, start, end) : undefined;
    if (secret) found.push(secret);
    hints.lastIndex = secret?.end ?? end;
  }
  return found;
}

function secretAfter(text: string, nameStart: number, nameEnd: number): Found | undefined {
  const name = text.slice(nameStart, nameEnd);
  const before = text.slice(Math.max(0, nameStart - LOOK_BACK), nameStart).split(/\n|\\n/).at(-1) ?? "";
  const nameClass = classOfName(name, /(?<![A-Za-z])([A-Za-z]+)[ .]$/.exec(before)?.[1]);
  if (!nameClass) return undefined;

  for (const { pattern, tieOf } of LINKS) {
    const link = matchAt(pattern, text, nameEnd);
    const found = link === undefined ? undefined : valueAt(text, nameEnd + link.length);
    if (link === undefined || !found) continue;
    const { start, end, isQuoted } = found;
    const value = text.slice(start, end);
    const site: Site = { name, nameClass, before, link, value, isQuoted, after: text.slice(end, end + 40) };
    const tie: Tie | undefined = tieOf(site);
    if (!tie || !isSecret({ ...site, tie })) continue;
    return {
      kind: link === "=" && /^[A-Z\d_]+$/.test(name) ? ENV_VALUE : NAMED_SECRET,
      start,
      end: isQuoted ? end : start + withoutPunctuation(matchAt(BARE_WHOLE, text, start) ?? "").length,
    };
  }
  return undefined;
}

function valueAt(text: string, at: number): Value | undefined {
  OPENING_QUOTE.lastIndex = at;
  const [opening = "", quote] = OPENING_QUOTE.exec(text) ?? [];
  const start = at + opening.length;
  const quoted = quote && matchAt(QUOTED[quote] ?? ESCAPED_QUOTED, text, start);
  if (quoted) return { start, end: start + quoted.length, isQuoted: true };
  // A quote that never closes was cut off, and what follows it is read as if it had none.
  const bare = withoutPunctuation(matchAt(BARE_START, text, start) ?? "");
  return bare ? { start, end: start + bare.length, isQuoted: false } : undefined;
}

/** Without the marks that close the sentence or the brackets around it. */
function withoutPunctuation(value: string): string {
  let end = value.length;
  while (end > 0 && ".:)]}>|".includes(value.charAt(end - 1))) end--;
  return value.slice(0, value.endsWith("**", end) ? end - 2 : end);
}

function matchAt(sticky: RegExp, text: string, at: number): string | undefined {
  sticky.lastIndex = at;
  return sticky.exec(text)?.[0];
}
