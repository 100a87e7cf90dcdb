import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type * as z from "zod";
import { writeAtomically } from "./atomic-file.ts";
import { bestEffort } from "./io-errors.ts";

/** Sessions hold source code and secrets, and so does all that is made from them. */
export const PRIVATE_FOLDER = 0o700;

/** A short file name that stands for a path. */
export function pathKey(path: string): string {
  return createHash("sha256").update(path).digest("hex").slice(0, 24);
}

export function writePrivateJson(path: string, value: object): void {
  const bytes = Buffer.from(`${JSON.stringify(value)}\n`);
  writeAtomically(path, (write) => write(bytes), { folderMode: PRIVATE_FOLDER });
}

/** Undefined if the file is missing, unreadable or of another shape. */
export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  return bestEffort(() => schema.parse(JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""))));
}
