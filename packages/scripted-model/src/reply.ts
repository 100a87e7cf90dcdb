export interface Reply {
  thinking?: string;
  text?: string;
  /** Codex keeps some of its tools in a `namespace`. One that takes plain text is given the argument `script`. */
  call?: { name: string; namespace?: string; arguments: object };
  /** Answer with this HTTP status and an error. */
  status?: number;
  /** Milliseconds between words. */
  pace?: number;
  /** After sending the text, wait for this before finishing. */
  until?: Promise<unknown>;
  /** After sending the text, drop the connection. */
  drop?: boolean;
  /** Ten in and five out, by default. */
  tokens?: { input: number; output: number };
}

export const DEFAULT_TOKENS = { input: 10, output: 5 };

/** The pieces in which a text is streamed: each word, with the space after it. */
export function wordsIn(text: string | undefined): string[] {
  return text?.split(/(?<= )/) ?? [];
}
