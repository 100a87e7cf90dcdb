// What a search asks for. The index finds it, and the web app marks it.
import { OffshootError } from "./errors.ts";

const MAX_QUERY_LENGTH = 1000;
/** Fewer letters than this begin too many words. */
const SHORTEST_PREFIX = 3;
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

/**
 * Every term must be found. Quotes keep words together, a final `*` matches any ending, and the rest is text.
 * @param prefixes Lets a term that is not in quotes have any ending too.
 */
export function parseQuery(query: string, prefixes = false): Phrase[] {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `A search can be up to ${MAX_QUERY_LENGTH} characters long. Use fewer words.`,
    );
  }
  const terms = query.normalize().match(/"[^"]*"\*?|\S+/g) ?? [];
  return [...new Set(terms)]
    .map((term) => {
      const words = spaceOut(term).match(WORD) ?? [];
      const mayGoOn = prefixes && !term.endsWith('"') && (words.at(-1)?.length ?? 0) >= SHORTEST_PREFIX;
      return { words, prefix: mayGoOn || term.endsWith("*") };
    })
    .filter(({ words }) => words.length > 0);
}

/** Finds any of the phrases in a text that has been through `withoutAccents`. */
export function patternOf(phrases: readonly Phrase[]): RegExp {
  const sources = phrases.map(({ words, prefix }) => {
    const spaced = (word: string | undefined): boolean => /^[\p{Script=Latin}\p{N}]/u.test(word ?? "");
    const start = spaced(words[0]) ? "(?<![a-z0-9])" : "";
    const end = prefix ? "[a-z0-9]*" : spaced(words.at(-1)) ? "(?![a-z0-9])" : "";
    return start + words.map(withoutAccents).join(String.raw`[^\p{L}\p{N}]*`) + end;
  });
  return new RegExp(sources.join("|"), "giu");
}

/** Keeps the length, so that a position in the result is one in the text. */
export function withoutAccents(text: string): string {
  return text.replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize("NFD").charAt(0));
}
