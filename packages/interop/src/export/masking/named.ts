// Finds secrets by the name beside them. Each name is found once, and only a bounded stretch around it is read.

import { isSecret, JUDGED_LENGTH, type Tie } from "./judge.ts";
import { LINKS, type Site } from "./links.ts";
import { classOfName, NAME_HINT, type NameClass } from "./names.ts";
import { ENV_VALUE, type Found, NAMED_SECRET } from "./rules.ts";
import { isGenerated, isOrdinaryWord } from "./values.ts";

const LONGEST_NAME = 80;
const LOOK_BACK = 80;
const REACH = 100;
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
/** Up to a dozen words of one sentence, with addresses, small numbers and dashes among them. */
const PLAIN_WORDS =
  /(?:'s|[*`"']{0,2})[,:?!)]?(?: {1,3}(?:\(?(?:[A-Za-z][a-z']{0,14}(?:-[a-z]{1,14})?|[A-Z]{2,8}|[A-Z][a-z]{1,8}[A-Z][A-Za-z]{1,6}|\d{1,2}|[\w.]{1,30}@[a-z.]{1,40})\)?[,:?]?|!!\w{1,9}|[-–—/=→>]{1,2})(?= )){0,12} {1,3}(?:\*\*|\()?/y;
const NAMES_SOMETHING_ELSE =
  /\b(?:id|migration|commit|hash|sha|digest|fingerprint|version|in|at|by|from|user|named?|request)[ :]*$/i;
const IS_LABELLED = /(?:id|hash|public\w*|nonce|etag|state)[\\"']*(?: is |[:= ]+)[\\"']*$/i;
const IS_ID = /^(?:sha\d+-|(?:toolu|call|msg|req|pk)_)/;

interface Value {
  start: number;
  end: number;
  isQuoted: boolean;
}

export function findNamedSecrets(text: string): Found[] {
  const found: Found[] = [];
  const hints = new RegExp(NAME_HINT);
  for (let hint = hints.exec(text); hint; hint = hints.exec(text)) {
    const last = found.at(-1);
    if (last && hint.index >= last.start && hint.index < last.end) {
      hints.lastIndex = last.end;
      continue;
    }
    let [start, end] = [hint.index, hints.lastIndex];
    while (hint.index - start <= LONGEST_NAME && NAME_CHARACTER.test(text[start - 1] ?? "")) start--;
    while (NAME_CHARACTER.test(text[end] ?? "")) end++;
    // A line break that is written as `\n`.
    if (text[start - 1] === "\\" && /[nrt]/.test(text[start] ?? "") && start < hint.index) start++;
    const secret = end - start <= LONGEST_NAME ? secretAfter(text, start, end) : undefined;
    if (secret) found.push(secret);
    hints.lastIndex = end;
  }
  return found;
}

function secretAfter(text: string, nameStart: number, nameEnd: number): Found | undefined {
  const name = text.slice(nameStart, nameEnd);
  const line =
    text
      .slice(Math.max(0, nameStart - LOOK_BACK), nameStart)
      .split(/\n|\\n/)
      .at(-1) ?? "";
  const nameClass = classOfName(name, /(?<![A-Za-z])([A-Za-z]+)[ .]$/.exec(line)?.[1]);
  if (!nameClass) return undefined;
  const owner = line.endsWith(".") ? (/(?<![\w.-])[\w.-]+$/.exec(line)?.[0] ?? "") : "";
  const before = line.slice(0, line.length - owner.length);

  for (const { pattern, tieOf } of LINKS) {
    const link = matchAt(pattern, text, nameEnd);
    const found = link === undefined ? undefined : valueAt(text, nameEnd + link.length);
    if (link === undefined || !found) continue;
    const { start, end, isQuoted } = found;
    const value = text.slice(start, end);
    const site: Site = {
      name,
      nameClass,
      before,
      owner,
      link,
      value,
      isQuoted,
      after: text.slice(end, end + 40),
    };
    const tie: Tie | undefined = tieOf(site);
    if (!tie || !isSecret({ ...site, tie })) continue;
    return wholeOf(text, found, link === "=" && /^[A-Z\d_]+$/.test(name) ? ENV_VALUE : NAMED_SECRET);
  }
  const isSure = nameClass === "password" || nameClass === "secret";
  if (!isSure && !/\b(?:this|my|our|your|new) $/i.test(before)) return undefined;
  return secretInSentence(text, nameEnd, name, nameClass) ?? secretOnLine(text, nameStart, nameEnd);
}

/** The first word after a name that is not plain language, if that can only be the secret. */
function secretInSentence(text: string, from: number, name: string, nameClass: NameClass): Found | undefined {
  const words = matchAt(PLAIN_WORDS, text, from);
  const found = words && !NAMES_SOMETHING_ELSE.test(words) ? valueAt(text, from + words.length) : undefined;
  if (!found) return undefined;
  const value = text.slice(found.start, found.end);
  if (isOrdinaryWord(value)) return undefined;
  const isStrong = value.length >= 8 && /^(?=.*\d)(?=.*[A-Za-z]{3})[^-/.:=]+$/.test(value);
  const tie = nameClass === "password" && !/^pass$/i.test(name) && isStrong ? "loose" : "near";
  return isSecret({ name, nameClass, value, isQuoted: found.isQuoted, tie })
    ? wholeOf(text, found, NAMED_SECRET)
    : undefined;
}

/** A long run of random letters in both cases and digits, close to a name on its line. Hashes and ids are mostly hex. */
function secretOnLine(text: string, nameStart: number, nameEnd: number): Found | undefined {
  const from = Math.max(0, nameStart - REACH);
  const around = text.slice(from, nameEnd + REACH);
  for (const { index, 0: run } of around.matchAll(/(?<![\w+/.:\\-])[\w+/-]{24,}={0,2}/g)) {
    const start = from + index;
    const between = text.slice(Math.min(start, nameEnd), Math.max(start, nameStart));
    const label = around.slice(Math.max(0, index - 24), index);
    if ((index === 0 && from > 0) || /\n|\\n/.test(between) || IS_LABELLED.test(label) || IS_ID.test(run))
      continue;
    if (!/[a-z]/.test(run) || !/[A-Z]/.test(run) || !/\d/.test(run) || !isGenerated(run, 24)) continue;
    return {
      kind: NAMED_SECRET,
      start,
      end: start + (matchAt(/[\w+/=-]{1,8000}/y, text, start) ?? "").length,
    };
  }
  return undefined;
}

function wholeOf(text: string, { start, end, isQuoted }: Value, kind: string): Found {
  return {
    kind,
    start,
    end: isQuoted ? end : start + withoutPunctuation(matchAt(BARE_WHOLE, text, start) ?? "").length,
  };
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
  while (end > 0 && (value.startsWith("<") ? "." : ".:)]}>|").includes(value.charAt(end - 1))) end--;
  return value.slice(0, value.endsWith("**", end) ? end - 2 : end);
}

function matchAt(sticky: RegExp, text: string, at: number): string | undefined {
  sticky.lastIndex = at;
  return sticky.exec(text)?.[0];
}
