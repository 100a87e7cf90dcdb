// Looks for secrets in the files that a push would send.
import type { Masker } from "@offshoot/interop/internal";
import { decodeText } from "@offshoot/session-format/internal/shared";
import { type GitPath, readable } from "@offshoot/workspace/internal";
import { LIMITS } from "../format/limits.ts";
import type { Objects } from "../git/objects.ts";

/** It never holds the secret. */
export interface FoundSecret {
  path: string;
  kind: string;
  /** In the first version that has it. Absent for a binary file. */
  line?: number;
}

/** @param earlier Versions of the file whose secrets are committed or shared already, and so are no news. */
export async function newSecretIn(
  objects: Objects,
  masker: Masker,
  file: { path: GitPath; id: string },
  earlier: readonly string[],
): Promise<FoundSecret | undefined> {
  const path = readable(file.path);
  const { text, isBinary } = await textOf(objects, file.id);
  let secrets = [...(await masker.secretsIn(path, text))];
  for (const id of secrets.length > 0 ? earlier : []) {
    const old = (await textOf(objects, id)).text;
    secrets = secrets.filter(([value]) => !old.includes(value));
  }
  const [first] = secrets.sort(([a], [b]) => text.indexOf(a) - text.indexOf(b));
  if (!first) return undefined;
  const [value, kind] = first;
  return { path, kind, ...(!isBinary && { line: text.slice(0, text.indexOf(value)).split("\n").length }) };
}

/** Of a binary file, such as a database, the runs of text in it. */
async function textOf(objects: Objects, id: string): Promise<{ text: string; isBinary: boolean }> {
  const text = decodeText(await objects.read("blob", id, LIMITS.fileBytes));
  const isBinary = text.includes("\0");
  return { text: isBinary ? (text.match(/[\t\n -~]{12,}/g) ?? []).join("\n") : text, isBinary };
}
