// The operation log's records. Each folder has its own, one file for each operation.
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { namesIn, readJson, sweepTemporaries, writePrivateJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { snapshotSchema } from "@offshoot/session-format/internal";
import * as z from "zod";
import { Folder } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";

const versionSchema = z.string().nullable();
const commonSchema = z.object({
  version: z.literal(1),
  id: z.string().regex(/^[\w-]+$/),
  /** Whose operation it was: a session's id. */
  owner: z.string(),
  time: z.number(),
  /** The name of the merge that it made or took back. */
  merge: z.string().optional(),
  changes: z.array(z.object({ path: z.string(), from: versionSchema, to: versionSchema })),
  /** `interrupted` is one that was found `begun`; its `changes` are then those that had happened. */
  state: z.enum(["begun", "finished", "interrupted"]),
});
const moveSchema = z.object({
  /** The entries that the cursor was at, and goes to. */
  from: z.string().nullable(),
  to: z.string().nullable(),
  /** The prompt that is given back. */
  promptId: z.string().optional(),
  /** Whether the files go to exactly that point of the conversation. */
  filesMatch: z.boolean(),
});
const operationSchema = commonSchema.extend({
  /** An undo has the action of what it takes back. */
  action: z.enum(["restore", "rewind", "merge", "free", "delete", "keep"]),
  /** The project's root at the time. */
  root: z.string(),
  /** The operations that this one takes back: one, and any earlier tries at it. */
  undoes: z.array(z.string()),
  /** What it was about, for people: the point that was restored, or the title of a session. */
  subject: z.string().optional(),
  /** Set on a restore that took back a set-up which was cut short, and so none of its owner's work. */
  ofSetUp: z.boolean().optional(),
  /** All the files as they were. An operation that changes none has no need of it. */
  before: snapshotSchema.optional(),
  /** For a rewind: what it does to the conversation, which follows once the record is `finished`. */
  move: moveSchema.optional(),
  /** For one that a session's own shell command ran: that command's pass, and all the files as they were left. */
  pass: z.string().optional(),
  after: snapshotSchema.optional(),
  /** For the keeping of one run: the other sessions, each with its file and the root of its worktree. */
  cleared: z
    .array(z.object({ sessionId: z.string(), path: z.string(), worktree: z.string().optional() }))
    .optional(),
  /** In a record that began as release 0.1.0's: the tree of those files. */
  beforeTree: z.string().optional(),
});
/** Release 0.1.0 kept restores and merges in `restores/`. */
const restoreSchema = commonSchema.extend({ before: z.string(), undoes: z.string().optional() });

/** It is on the disk before any file is touched, so whatever part of it happened can be taken back. */
export type OperationRecord = z.infer<typeof operationSchema>;

/** A move of a session's cursor. It is kept here, and made by whoever writes the session. */
export type CursorMove = z.infer<typeof moveSchema>;

export type NewOperation = Omit<OperationRecord, "version" | "id" | "time" | "root" | "beforeTree"> &
  Partial<Pick<OperationRecord, "id" | "time">>;

/** The files that a record may be in. It is written to the first. */
export function recordFiles(directory: string, id: string): [string, string] {
  return [join(directory, "operations", `${id}.json`), join(directory, "restores", `${id}.json`)];
}

/** One folder's records, oldest first. @param root For those that do not name it. */
export function readOperations(directory: string, root: string): OperationRecord[] {
  const names = ["operations", "restores"].flatMap((folder) => namesIn(join(directory, folder)));
  // An operation that was killed at its last step may never be run again, so the next write cannot be left to do this.
  sweepTemporaries(join(directory, "operations"), names);
  const ids = new Set(names.flatMap((name) => /^([^.].*)\.json$/.exec(name)?.[1] ?? []));
  return [...ids].map((id) => readOperation(directory, id, root)).sort((a, b) => a.time - b.time);
}

function readOperation(directory: string, id: string, root: string): OperationRecord {
  const [path, oldPath] = recordFiles(directory, id);
  const record = readJson(path, operationSchema);
  if (record) return record;
  const old = readJson(oldPath, restoreSchema);
  if (!old)
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `The record of operation ${id} in ${directory} is damaged, or from a newer Offshoot. Upgrade, or move it away.`,
    );
  const { before, undoes, ...same } = old;
  const action = old.merge === undefined ? "restore" : "merge";
  return { ...same, action, root, undoes: undoes === undefined ? [] : [undoes], beforeTree: before };
}

/** The records of every root that a session's folder can have had: itself, and each folder above it. Oldest first. */
export function operationsAround(objects: Objects, cwd: string): OperationRecord[] {
  const roots = [cwd];
  for (const root of roots) if (dirname(root) !== root) roots.push(dirname(root));
  return roots
    .flatMap((root) => readOperations(new Folder(objects, root).directory, root))
    .sort((a, b) => a.time - b.time);
}

let lastTime = 0;

export function addOperation({ objects, root }: Folder, fields: NewOperation): OperationRecord {
  // Records are ordered by time, and two can fall in one millisecond.
  lastTime = Math.max(Date.now(), lastTime + 1);
  const { id = randomBytes(4).toString("hex"), time = lastTime } = fields;
  return saveOperation(objects, { version: 1, ...fields, id, time, root });
}

export function saveOperation(objects: Objects, record: OperationRecord): OperationRecord {
  const [path, oldPath] = recordFiles(new Folder(objects, record.root).directory, record.id);
  writePrivateJson(path, record);
  if (record.beforeTree) rmSync(oldPath, { force: true });
  return record;
}
