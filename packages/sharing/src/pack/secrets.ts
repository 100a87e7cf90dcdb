// Looks for secrets in the files that a push would send.
import type { Masker } from "@offshoot/interop/internal";
import { decodeText } from "@offshoot/session-format/internal/shared";
import { LIMITS } from "../format/limits.ts";
import type { Objects } from "../git/objects.ts";

const BATCH_CHARACTERS = 256 * 1024;
/** A secret may be known only by a name, or a key's first line, that stands before it. */
const CONTEXT_CHARACTERS = 1000;

/** Where a secret was found, and never the secret itself. */
export interface FoundSecret {
  path: string;
  kind: string;
  /** In the first version that has it. Absent for a binary file. */
  line?: number;
}

/** One to a line. */
export function listSecrets(secrets: Iterable<FoundSecret>): string {
  return [...secrets].map(({ path, line, kind }) => `${path}${line ? `:${line}` : ""}: ${kind}`).join("\n");
}

export interface Suspect {
  path: string;
  id: string;
  /** Versions of the file whose secrets are committed or shared already, and so are no news. The nearest first. */
  earlier: readonly string[];
  /** Where to note what is found, by path. */
  found: Map<string, FoundSecret>;
}

interface Waiting extends Suspect {
  /** The part of the file to search, and its first line. A binary file has no lines. */
  text: string;
  line: number | undefined;
}

/** Takes files one at a time, and searches them in batches. Call `finish` after the last. */
export class SecretSearch {
  readonly #objects: Objects;
  readonly #masker: Masker;
  #waiting: Waiting[] = [];
  #characters = 0;

  constructor(objects: Objects, masker: Masker) {
    this.#objects = objects;
    this.#masker = masker;
  }

  async add(file: Suspect): Promise<void> {
    if (file.found.has(file.path)) return;
    const { text: whole, isBinary } = await textOf(this.#objects, file.id);
    const [nearest] = whole.length > 4 * CONTEXT_CHARACTERS ? file.earlier : [];
    const [start, end] = changedPart(whole, nearest ? (await textOf(this.#objects, nearest)).text : "");
    this.#waiting.push({
      ...file,
      text: whole.slice(start, end),
      line: isBinary ? undefined : 1 + breaksBefore(whole, start),
    });
    this.#characters += end - start;
    if (this.#characters >= BATCH_CHARACTERS) await this.finish();
  }

  async finish(): Promise<void> {
    const files = this.#waiting;
    [this.#waiting, this.#characters] = [[], 0];
    const results = files.length > 0 ? await this.#masker.secretsIn(files) : [];
    for (const [place, { path, earlier, found, text, line }] of files.entries()) {
      let secrets = [...(results[place] ?? [])];
      for (const id of secrets.length > 0 ? earlier : []) {
        const old = (await textOf(this.#objects, id)).text;
        secrets = secrets.filter(([value]) => !old.includes(value));
      }
      const [first] = secrets
        .map(([value, kind]) => ({ kind, at: text.indexOf(value) }))
        .sort((a, b) => a.at - b.at);
      if (first && !found.has(path))
        found.set(path, { path, kind: first.kind, line: line && line + breaksBefore(text, first.at) });
    }
  }
}

/** From the first line that differs from an earlier version to the last, with what stands around them. */
function changedPart(text: string, earlier: string): [start: number, end: number] {
  const most = Math.min(text.length, earlier.length);
  let [head, tail] = [0, 0];
  while (head < most && text.charCodeAt(head) === earlier.charCodeAt(head)) head++;
  while (head + tail < most && text.at(-1 - tail) === earlier.at(-1 - tail)) tail++;
  const start = head > CONTEXT_CHARACTERS ? text.lastIndexOf("\n", head - CONTEXT_CHARACTERS) + 1 : 0;
  const end = text.indexOf("\n", text.length - tail + CONTEXT_CHARACTERS);
  return [start, end < 0 ? text.length : end];
}

function breaksBefore(text: string, end: number): number {
  return text.slice(0, end).split("\n").length - 1;
}

/** Of a binary file, such as a database, the runs of text in it. */
async function textOf(objects: Objects, id: string): Promise<{ text: string; isBinary: boolean }> {
  const text = decodeText(await objects.read("blob", id, LIMITS.fileBytes));
  const isBinary = text.includes("\0");
  return { text: isBinary ? (text.match(/[\t\n -~]{12,}/g) ?? []).join("\n") : text, isBinary };
}
