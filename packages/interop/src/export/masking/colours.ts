// A terminal's colour codes can stand in the middle of a secret, as `grep --color` puts them.

import type { Found } from "./rules.ts";

/** A code for a colour or a cursor, as it is or as JSON and shells write it, and one that opens or closes a link. */
const CODE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  /(?:(?:\x1b|\\u001[bB]|\\x1[bB]|\\033|\\e|\^\[)\[|\x9b)[\d;:?]{0,40}[A-Za-z]|\x1b\([AB0]|\x1b[=>78]|\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)/g;

export function withoutColours(text: string): string {
  return text.replace(CODE, "");
}

/** Runs `find` on the text as a terminal shows it, and gives places in the text as it is. */
export function findThroughColours(text: string, find: (plain: string) => Found[]): Found[] {
  const codes = [...text.matchAll(CODE)];
  if (codes.length === 0) return find(text);

  const plain = withoutColours(text);
  const places = new Uint32Array(plain.length);
  let [from, to] = [0, 0];
  for (const { index, 0: code } of [...codes, { index: text.length, 0: "" }]) {
    while (from < index) places[to++] = from++;
    from += code.length;
  }
  const shown = find(plain).map(({ kind, start, end }) => ({
    kind,
    start: places[start] ?? 0,
    end: (places[end - 1] ?? 0) + 1,
  }));
  // A code may also be all that parts a secret from the word before it, and a link's address is never shown.
  const parted = text.replace(CODE, (code) =>
    code[1] === "]" ? code.replace(/\p{Cc}/gu, "\n") : "\n".repeat(code.length),
  );
  return [...shown, ...find(parted)];
}
