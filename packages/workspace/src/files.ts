import { readFileSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { OffshootError } from "@offshoot/session-format";
import { decodeText } from "@offshoot/session-format/internal/shared";
import { askGitAsync } from "./git.ts";

const MAX_TEXT_BYTES = 32 * 1024 * 1024;
const MAX_LISTED = 100_000;
/** Outside a repository nothing says what to ignore, and these are never what someone is looking for. */
const SKIPPED_FOLDERS = /^(\..*|node_modules|__pycache__)$/;

export interface FileList {
  /** From the folder, with forward slashes, sorted. */
  files: string[];
  truncated: boolean;
}

/** The files below a folder that git would not ignore, up to 100,000. */
export async function listFiles(folder: string): Promise<FileList> {
  const files = (await filesKnownToGit(folder)) ?? (await walk(folder));
  return { files: files.slice(0, MAX_LISTED).sort(), truncated: files.length > MAX_LISTED };
}

/** A text file's lines. UTF-16 with a byte order mark is text too. */
export function readLines(path: string): string[] {
  let bytes: Buffer | undefined;
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_TEXT_BYTES) bytes = readFileSync(path);
  } catch (cause) {
    throw new OffshootError("INVALID_ARGUMENT", `The file ${path} cannot be read. Check its path.`, {
      cause,
    });
  }
  const text = bytes && decodeText(bytes);
  if (text === undefined || text.includes("\0")) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${path} is not a text file of up to ${MAX_TEXT_BYTES / 2 ** 20} MiB. Choose another.`,
    );
  }
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** Undefined outside a repository, and in a folder that one ignores. */
async function filesKnownToGit(folder: string): Promise<string[] | undefined> {
  const list = async (...which: string[]): Promise<string[]> =>
    (await askGitAsync(folder, ["ls-files", "-z", ...which]))?.split("\0").slice(0, -1) ?? [];
  const [known, deleted] = await Promise.all([
    list("--cached", "--others", "--exclude-standard"),
    list("--deleted"),
  ]);
  const files = new Set(known.filter((path) => !path.endsWith("/")));
  for (const path of deleted) files.delete(path);
  return files.size > 0 ? [...files] : undefined;
}

/** Breadth first, so that the limit costs the deepest files. */
async function walk(root: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length > MAX_LISTED) break;
    for (const found of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      if (!found.isDirectory()) files.push(folder + found.name);
      else if (!SKIPPED_FOLDERS.test(found.name) && folders.length < MAX_LISTED)
        folders.push(`${folder}${found.name}/`);
    }
  }
  return files;
}
