import { OffshootError } from "@offshoot/session-format";

const MAX_QUERY_LENGTH = 1000;
/** Chinese, Japanese and Thai put no spaces between words, and Korean joins particles to them. */
const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** Words that must stand together, in order. With `prefix`, the last may go on. */
export interface Phrase {
  words: string[];
  prefix: boolean;
}

/** Makes each character of a script without spaces a word, so that any run of them is found as a phrase. */
export function spaceOut(text: string): string {
  return text.replace(UNSPACED, " $& ");
}

/** Every term must be found. Quotes keep words together, a final `*` matches any ending, and the rest is text. */
export function parseQuery(query: string): Phrase[] {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `A search can be up to ${MAX_QUERY_LENGTH} characters long. Use fewer words.`,
    );
  }
  const terms = query.normalize().match(/"[^"]*"\*?|\S+/g) ?? [];
  return [...new Set(terms)]
    .map((term) => ({ words: spaceOut(term).match(WORD) ?? [], prefix: term.endsWith("*") }))
    .filter(({ words }) => words.length > 0);
}

/** Words hold only letters and digits, so nothing that a user types can become FTS5 syntax. */
export function toMatchExpression(phrases: readonly Phrase[]): string {
  return phrases.map(({ words, prefix }) => `"${words.join(" ")}"${prefix ? "*" : ""}`).join(" ");
}
