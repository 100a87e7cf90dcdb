import { type Phrase, patternOf, withoutAccents } from "@offshoot/session-format/internal/shared";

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
  const pattern = patternOf(phrases);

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
