import { decodeText } from "@offshoot/session-format/internal/shared";
import type { GitResult } from "../git.ts";

/** A larger file is not traced. */
export const MAX_TRACED_BYTES: number = 4 * 2 ** 20;
const BATCH_BYTES = 64 * 2 ** 20;

/** A file's text. Null if there is no such file; undefined if it is binary, too large or damaged. */
export type Text = string | null | undefined;

type CatFile = (mode: string, input: string) => Promise<GitResult>;

/** Undefined for a binary file. */
export function textOf(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes);
  return text.includes("\0") ? undefined : text;
}

/** Reads many files with few processes. A name is a blob's id, or `<tree or commit>:<path>`. */
export async function readTexts(catFile: CatFile, names: readonly string[]): Promise<Text[]> {
  if (names.length === 0) return [];
  const asked = names.map((name) => `${/[\n\r]/.test(name) ? "" : name}\n`).join("");
  const found = String((await catFile("--batch-check", asked)).stdout)
    .split("\n")
    .map((line) => /^([0-9a-f]{40,64}) blob (\d+)$/.exec(line));

  const texts = new Map<string, Text>();
  let [batch, bytes] = ["", 0];
  const flush = async (): Promise<void> => {
    if (batch)
      for (const [id, text] of parseBatch((await catFile("--batch", batch)).stdout)) texts.set(id, text);
    [batch, bytes] = ["", 0];
  };
  for (const [id, size] of new Map(found.map((match) => [match?.[1], Number(match?.[2])]))) {
    if (id === undefined || size > MAX_TRACED_BYTES) continue;
    batch += `${id}\n`;
    bytes += size;
    if (bytes > BATCH_BYTES) await flush();
  }
  await flush();
  return names.map((_, place) => (found[place] ? texts.get(found[place][1] ?? "") : null));
}

function* parseBatch(output: Buffer): Generator<[id: string, text: Text]> {
  for (let start = 0, end = output.indexOf(10); end > 0; end = output.indexOf(10, start)) {
    const [id = "", , size] = output.toString("latin1", start, end).split(" ");
    start = end + 1 + (size === undefined ? 0 : Number(size) + 1);
    // git stops in the middle of an object that is damaged.
    if (size !== undefined && start <= output.length) yield [id, textOf(output.subarray(end + 1, start - 1))];
  }
}
