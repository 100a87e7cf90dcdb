// The small files that Offshoot keeps for itself.

import { readFileSync } from "node:fs";
import { decodeText } from "@offshoot/session-format/internal/shared";
import type * as z from "zod";
import { type AtomicOptions, writeAtomically } from "./atomic-file.ts";
import { PRIVATE_FOLDER } from "./folders.ts";
import { bestEffort } from "./io-errors.ts";

type PrivateOptions = Pick<AtomicOptions, "durable" | "stagingFolder">;

/** Whole or not at all, and for its owner alone. */
export function writePrivate(
  path: string,
  contents: string | Uint8Array,
  options: PrivateOptions = {},
): void {
  const bytes = typeof contents === "string" ? Buffer.from(contents) : contents;
  writeAtomically(path, (write) => write(bytes), { ...options, folderMode: PRIVATE_FOLDER });
}

export function writePrivateJson(path: string, value: object, options?: PrivateOptions): void {
  writePrivate(path, `${JSON.stringify(value)}\n`, options);
}

/** Undefined if the file is missing, unreadable or of another shape. */
export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  return bestEffort(() => schema.parse(JSON.parse(decodeText(readFileSync(path)))));
}
