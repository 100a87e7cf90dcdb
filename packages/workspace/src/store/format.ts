// Format 1, of release 0.1.0, has loose objects and no refs. Format 2 may have packs, in the same folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, canonical, look, readJson, writePrivate, writePrivateJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";

const formatSchema = z.object({ version: z.literal(2) });

/** git deletes no object here. That covers those with no ref: a checkpoint's that is being taken, and release 0.1.0's. */
const CONFIG = "[core]\n\trepositoryformatversion = 1\n[extensions]\n\tpreciousObjects = true\n";
const UNREADABLE_SESSION = { type: "session", version: 1000, id: "upgrade", timestamp: "", cwd: "" };

const formatFile = (directory: string): string => join(directory, "format.json");

export function requireKnownFormat(directory: string): void {
  const path = formatFile(directory);
  if (look(path) && !readJson(path, formatSchema))
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `${path} is damaged, or from a newer Offshoot. Upgrade, or move it away.`,
    );
}

/** Brings a store to format 2. It only adds files, the version last, so it can be stopped and begun again at any point. */
export function upgrade(directory: string): void {
  stopOldCollector(directory);
  if (look(formatFile(directory))) return;
  writePrivate(join(directory, "config"), CONFIG);
  writePrivateJson(formatFile(directory), { version: 2 });
}

/**
 * Release 0.1.0's `gc` knows nothing of packs, journals or operations, and would remove what they need. But it removes
 * nothing while one of the store's places has a session from a newer version. So there is such a place.
 */
function stopOldCollector(directory: string): void {
  const [note, place] = [join(directory, "places", "guard"), join(canonical(directory), "guard")];
  if (bestEffort(() => readFileSync(note, "utf8")) === place) return;
  writePrivateJson(join(place, "this-store-needs-a-newer-offshoot.jsonl"), UNREADABLE_SESSION);
  writePrivate(note, place);
}
