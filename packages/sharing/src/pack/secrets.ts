// Looks for secrets in the files that a push would send.
import type { Masker } from "@offshoot/interop/internal";
import { decodeText } from "@offshoot/session-format/internal/shared";
import { LIMITS } from "../format/limits.ts";
import type { Objects } from "../git/objects.ts";

const BATCH_CHARACTERS = 256 * 1024;

/** It never holds the secret. */
export interface FoundSecret {
  path: string;
  kind: string;
  /** In the first version that has it. Absent for a binary file. */
  line?: number;
}

export interface Suspect {
  path: string;
  id: string;
  /** Versions of the file whose secrets are committed or shared already, and so are no news. */
  earlier: readonly string[];
  /** Where to note what is found, by path. */
  found: Map<string, FoundSecret>;
}

/** Takes files one at a time, and searches them in batches. Call `finish` after the last. */
export class SecretSearch {
  readonly #objects: Objects;
  readonly #masker: Masker;
  #waiting: (Suspect & { text: string; isBinary: boolean })[] = [];
  #characters = 0;

  constructor(objects: Objects, masker: Masker) {
    this.#objects = objects;
    this.#masker = masker;
  }

  async add(file: Suspect): Promise<void> {
    if (file.found.has(file.path)) return;
    const contents = await textOf(this.#objects, file.id);
    this.#waiting.push({ ...file, ...contents });
    this.#characters += contents.text.length;
    if (this.#characters >= BATCH_CHARACTERS) await this.finish();
  }

  async finish(): Promise<void> {
    const files = this.#waiting;
    [this.#waiting, this.#characters] = [[], 0];
    const results = files.length > 0 ? await this.#masker.secretsIn(files) : [];
    for (const [place, { path, earlier, found, text, isBinary }] of files.entries()) {
      let secrets = [...(results[place] ?? [])];
      for (const id of secrets.length > 0 ? earlier : []) {
        const old = (await textOf(this.#objects, id)).text;
        secrets = secrets.filter(([value]) => !old.includes(value));
      }
      const [first] = secrets
        .map(([value, kind]) => ({ kind, at: text.indexOf(value) }))
        .sort((a, b) => a.at - b.at);
      if (!first || found.has(path)) continue;
      const line = isBinary ? undefined : text.slice(0, first.at).split("\n").length;
      found.set(path, { path, kind: first.kind, line });
    }
  }
}

/** Of a binary file, such as a database, the runs of text in it. */
async function textOf(objects: Objects, id: string): Promise<{ text: string; isBinary: boolean }> {
  const text = decodeText(await objects.read("blob", id, LIMITS.fileBytes));
  const isBinary = text.includes("\0");
  return { text: isBinary ? (text.match(/[\t\n -~]{12,}/g) ?? []).join("\n") : text, isBinary };
}
