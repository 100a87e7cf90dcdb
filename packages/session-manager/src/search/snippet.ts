import type { Phrase } from "./query.ts";

const BEFORE = 40;
const LENGTH = 160;

export interface Snippet {
  /** The text around the first match, on one line. */
  snippet: string;
  /** Where the query's words are in `snippet`, as [start, end) in UTF-16 units. */
  matches: [number, number][];
}

/** Returns a function that cuts a snippet from a text. It ignores case and accents, as the index does. */
export function snippetMaker(phrases: readonly Phrase[]): (text: string) => Snippet {
  const sources = phrases.map(({ words, prefix }) => {
    const spaced = (word: string | undefined): boolean => /^[\p{Script=Latin}\p{N}]/u.test(word ?? "");
    const start = spaced(words[0]) ? "(?<![a-z0-9])" : "";
    const end = prefix ? "[a-z0-9]*" : spaced(words.at(-1)) ? "(?![a-z0-9])" : "";
    return start + words.map(withoutAccents).join(String.raw`[^\p{L}\p{N}]*`) + end;
  });
  const pattern = new RegExp(sources.join("|"), "giu");

  return (whole) => {
    const text = whole.normalize();
    const exact = text.search(pattern);
    const found = exact >= 0 ? exact : Math.max(0, withoutAccents(text).search(pattern));
    const start = Math.max(0, found - BEFORE);
    const end = start + LENGTH;
    const middle = text
      .slice(start, end)
      .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/gu, "")
      .replace(/\s+/g, " ")
      .trim();
    const snippet = `${start > 0 ? "…" : ""}${middle}${end < text.length ? "…" : ""}`;
    const matches = [...withoutAccents(snippet).matchAll(pattern)];
    return { snippet, matches: matches.map(({ index, 0: match }) => [index, index + match.length]) };
  };
}

/** Keeps the length, so that a position in the result is one in the text. */
function withoutAccents(text: string): string {
  return text.replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize("NFD").charAt(0));
}
