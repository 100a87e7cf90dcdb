// `session.json`, in the commit that a shared session's ref names. See docs/formats.md.
import { OffshootError } from "@offshoot/session-format";
import { authorSchema, describeFaults } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { isSafePath } from "./safe-paths.ts";

export const MANIFEST_VERSION = 1;

/** It is part of a ref's name and of a file's. */
export const SESSION_ID = /^\w[\w-]{0,99}$/;
export const ENTRY_ID = /^[\w.:@+-]{1,200}$/;

const objectId = z.string().regex(/^[0-9a-f]{40}$/);
const sessionId = z.string().regex(SESSION_ID);
const entryId = z.string().regex(ENTRY_ID);
const time = z.iso.datetime().max(30);

/** All that travels of a session's header. */
const headerSchema = z.object({
  id: sessionId,
  timestamp: time,
  /** From the project's root to the session's folder, with forward slashes. */
  subfolder: z.string().refine(isSafeSubfolder, "It leads out of the project"),
  parentId: sessionId.optional(),
  forkPoint: entryId.nullable().optional(),
  static: z.boolean().optional(),
  worktree: z.boolean().optional(),
  imported: z
    .object({ from: z.string().max(100), revision: z.number().optional(), subagent: z.boolean().optional() })
    .optional(),
});

/** Where the chain of checkpoints' commits has got to, for the next push to go on from. */
const filesSchema = z.object({
  commit: objectId.optional(),
  /** The project's commit at the last checkpoint, and the nearest one before it that the remote has. */
  head: objectId.optional(),
  base: objectId.optional(),
  /** The paths that are left out of every checkpoint from here on. */
  withheld: z.array(z.string()),
  /** The ignored paths that an earlier checkpoint had, and which must therefore not seem deleted. */
  ignored: z.array(z.string()),
});

const manifestSchema = z.object({
  header: headerSchema,
  author: authorSchema,
  /** The cursor of whoever last added to the conversation. */
  leafId: entryId.nullable(),
  time,
  files: filesSchema,
});

const takenDownSchema = z.object({ takenDown: z.object({ by: authorSchema, time }) });

export type Manifest = z.infer<typeof manifestSchema>;
export type SharedHeader = Manifest["header"];
export type SharedFiles = Manifest["files"];
/** What stands in the place of a session that was taken down. */
export type TakenDown = z.infer<typeof takenDownSchema>;

export function isSafeSubfolder(path: string): boolean {
  return path === "" || (!/^[a-z]:|\\/i.test(path) && isSafePath(Buffer.from(path).toString("latin1")));
}

export function parseManifest(bytes: Buffer): Manifest | TakenDown {
  const stored = parseJson(z.looseObject({ version: z.number() }), bytes, "manifest");
  if (stored.version !== MANIFEST_VERSION)
    throw new OffshootError("UNSUPPORTED_VERSION", "A newer Offshoot pushed it. Upgrade to use it.");
  return "takenDown" in stored
    ? parseJson(takenDownSchema, bytes, "manifest")
    : parseJson(manifestSchema, bytes, "manifest");
}

export function parseJson<Value>(schema: z.ZodType<Value>, bytes: Buffer, name: string): Value {
  try {
    return schema.parse(JSON.parse(String(bytes)));
  } catch (cause) {
    throw unsafe(
      `Its ${name} is not valid: ${cause instanceof z.ZodError ? describeFaults(cause) : "no JSON"}.`,
    );
  }
}

/** For what Offshoot would never have pushed. */
export function unsafe(fault: string): OffshootError {
  return new OffshootError("UNSAFE_SESSION", `${fault} Ask whoever pushed it to take it down.`);
}
