import { rmSync } from "node:fs";
import { join } from "node:path";
import { explainIo, pathKey, readJson, writePrivateJson } from "@offshoot/disk";
import { NO_ROW } from "@offshoot/session-format/internal";
import * as z from "zod";
import type { SessionFile } from "./file/session-file.ts";

const savedCursorSchema = z.object({
  version: z.literal(1),
  leafId: z.string().nullable(),
  /** The file's last entry at the time. Once that is no longer last, the file has grown. */
  lastId: z.string().nullable(),
});

/** The saved cursor if the file has not grown since, else the file's last entry. */
export function loadCursor(file: SessionFile): string | null {
  const { table } = file;
  const lastId = table.idOrNull(table.size - 1);
  const saved = readSavedCursor(file.home, file.index.header.id);
  if (saved?.lastId !== lastId) return lastId;
  return saved.leafId === null || table.find(saved.leafId) !== NO_ROW ? saved.leafId : lastId;
}

/** As it was saved, whether or not it still holds. */
export function readSavedCursor(
  home: string,
  sessionId: string,
): z.infer<typeof savedCursorSchema> | undefined {
  return readJson(cursorPath(home, sessionId), savedCursorSchema);
}

/** @param sessionId Another session with the same entries, if the cursor is for that one. */
export function saveCursor(file: SessionFile, leafId: string | null, sessionId = file.index.header.id): void {
  const lastId = file.table.idOrNull(file.table.size - 1);
  const path = cursorPath(file.home, sessionId);
  if (leafId === lastId) explainIo(`remove ${path}`, () => rmSync(path, { force: true }));
  else writePrivateJson(path, { version: 1, leafId, lastId });
}

/** By session id, so that the cursor survives a moved store and a stay in the trash. */
function cursorPath(home: string, sessionId: string): string {
  return join(home, "cursors", `${pathKey(sessionId)}.json`);
}
