// What an entry of oh-my-pi's needs before pi's tools can use it: its images, and roles that they know.

import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { bestEffort, resolvePath } from "@offshoot/disk";
import { contentBlocks } from "@offshoot/session-format";
import { BLOB_PREFIX } from "@offshoot/session-format/internal";

const LARGEST_BLOB = 32 * 2 ** 20;
/** A sub-agent's file lies a few folders below its project's. */
const FOLDERS_UP = 6;
const BLOB = new RegExp(`(?<="data":")${BLOB_PREFIX}([0-9a-f]{64})(?=")`, "g");
const OWN_ROLE = /"role":"(?:developer|fileMention|pythonExecution)"/;

/** The same bytes if nothing in them needs to change. An image that is not found keeps its reference. */
export function selfContained(stored: Uint8Array, sessionPath: string): Uint8Array {
  const text = Buffer.from(stored.buffer, stored.byteOffset, stored.length).toString();
  let changed = text.replace(BLOB, (reference, hash: string) => readBlob(hash, sessionPath) ?? reference);
  if (OWN_ROLE.test(changed)) changed = withKnownRole(changed);
  return changed === text ? stored : Buffer.from(changed);
}

/** `blobs` is beside the `sessions` folder, or for a file that was moved, in oh-my-pi's usual place. */
function readBlob(hash: string, sessionPath: string): string | undefined {
  const folders = [dirname(sessionPath)];
  while (folders.length < FOLDERS_UP) folders.push(dirname(folders.at(-1) ?? ""));
  for (const folder of [...folders, resolvePath("~/.omp/agent")]) {
    const path = join(folder, "blobs", hash);
    const stats = bestEffort(() => statSync(path));
    if (stats?.isFile() && stats.size <= LARGEST_BLOB) return bestEffort(() => readFileSync(path, "base64"));
  }
  return undefined;
}

/** pi sends a model nothing of a role that it does not know, so these become custom messages. */
function withKnownRole(line: string): string {
  const entry = JSON.parse(line);
  const { role, content, files, code, output, excludeFromContext, timestamp } = Object(entry.message);
  let blocks: unknown[];
  if (role === "developer") blocks = contentBlocks(content);
  else if (role === "pythonExecution" && !excludeFromContext)
    blocks = contentBlocks(`The user ran this Python:\n${code}\n\nIts output:\n${output}`);
  else if (role === "fileMention" && Array.isArray(files))
    blocks = files
      .map(Object)
      .flatMap((file) => [
        ...contentBlocks(`The user attached ${file.path}:\n${file.content ?? ""}`),
        ...contentBlocks([file.image]),
      ]);
  else return line;
  const message = {
    role: "custom",
    customType: role,
    content: blocks,
    display: role !== "developer",
    timestamp,
  };
  return JSON.stringify({ ...entry, message });
}
