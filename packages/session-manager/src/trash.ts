import { closeSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  bestEffort,
  explainIo,
  look,
  makeFolders,
  moveFile,
  namesIn,
  readJson,
  writePrivateJson,
} from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { readName } from "@offshoot/session-format/internal";
import * as z from "zod";
import type { SessionInfo } from "./catalog/session-info.ts";
import { forgetCachedScan } from "./file/index-cache.ts";
import { openLocked } from "./file/lock.ts";
import type { SessionFile } from "./file/session-file.ts";
import { newUuid } from "./ids.ts";
import { firstPrompt } from "./titles.ts";

const RECORD = "record.json";
const SESSION = "session.jsonl";

const recordSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** Where the file was, and where restoring puts it. */
  path: z.string(),
  cwd: z.string(),
  name: z.string().nullable(),
  /** The name that it was given, else the start of its first prompt: for a fork, the first of its own. */
  title: z.string(),
  trashedAt: z.string(),
  /** The operation that it is a part of, if that did more than delete it. */
  partOf: z.string().optional(),
  /** Where it stood in its family. Release 0.1.0 did not record these. */
  created: z.string().optional(),
  parentSessionId: z.string().optional(),
});

export interface TrashedSession extends Omit<z.infer<typeof recordSchema>, "version"> {
  /** Tells apart the times that one session was trashed. */
  trashId: string;
}

/** @param listed How a list had it, which for a fork takes its parent to know. */
export function moveToTrash(file: SessionFile, listed?: SessionInfo, partOf?: string): TrashedSession {
  const { path, home } = file;
  const { id, cwd } = file.index.header;
  const name = readName(file) ?? null;
  const described = {
    id,
    path,
    cwd,
    name,
    title: listed?.shortTitle ?? name ?? firstPrompt(file),
    trashedAt: new Date().toISOString(),
    ...(partOf !== undefined && { partOf }),
    ...(listed && { created: listed.created }),
    ...(listed?.parentSessionId && { parentSessionId: listed.parentSessionId }),
  };
  const trashId = newUuid();
  const folder = join(home, "trash", trashId);

  const lock = explainIo(`remove ${path}`, () => openLocked(path, "hold"));
  try {
    // The record goes first, so that a file in the trash always says where it came from.
    writePrivateJson(join(folder, RECORD), { version: 1, ...described }, { stagingFolder: dirname(folder) });
    moveFile(path, join(folder, SESSION));
  } catch (error) {
    if (!look(join(folder, SESSION))) bestEffort(() => rmSync(folder, { recursive: true }));
    throw error;
  } finally {
    closeSync(lock);
  }
  forgetCachedScan(home, path);
  return { trashId, ...described };
}

/** Most recently trashed first. */
export function listTrash(home: string): TrashedSession[] {
  const trash = join(home, "trash");
  return explainIo(`read ${trash}`, () => namesIn(trash))
    .reverse()
    .flatMap((trashId) => {
      const record = readJson(join(trash, trashId, RECORD), recordSchema);
      if (!record || !look(join(trash, trashId, SESSION))) return [];
      const { version: _version, ...described } = record;
      return { trashId, ...described };
    });
}

/** The folders in the trash that hold a session, and whose record is damaged or of a later version. */
export function unreadableTrash(home: string): string[] {
  return namesIn(join(home, "trash"))
    .map((trashId) => join(home, "trash", trashId))
    .filter((folder) => look(join(folder, SESSION)) && !readJson(join(folder, RECORD), recordSchema));
}

export function trashedFile(home: string, trashId: string): string {
  return join(home, "trash", trashId, SESSION);
}

export function restoreFromTrash(home: string, { trashId, path }: TrashedSession): void {
  if (look(path)) {
    throw new OffshootError(
      "FILE_EXISTS",
      `There is already a file at ${path}. Move it away, then restore again.`,
    );
  }
  const folder = join(home, "trash", trashId);
  explainIo(`restore ${path}`, () => makeFolders(dirname(path)));
  moveFile(join(folder, SESSION), path);
  bestEffort(() => rmSync(folder, { recursive: true }));
}
