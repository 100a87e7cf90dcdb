// One checkpoint store serves every sessions folder, so collecting it has to know of them all.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { namesIn, pathKey, writePrivate } from "@offshoot/disk";
import type { SessionStore } from "@offshoot/session-manager";

const placesIn = (home: string): string => join(home, "checkpoints", "v1", "places");

export function notePlace({ home, sessionsDir }: SessionStore, sessionFile: string): void {
  for (const place of sessionFile.startsWith(sessionsDir + sep)
    ? [sessionsDir]
    : [sessionsDir, dirname(sessionFile)]) {
    const path = join(placesIn(home), pathKey(place));
    if (!existsSync(path)) writePrivate(path, place);
  }
}

/** Every folder in which a session has been given a checkpoint, and the store's own. */
export function knownPlaces({ home, sessionsDir }: SessionStore): string[] {
  const names = namesIn(placesIn(home)).filter((name) => !name.includes("."));
  return [
    ...new Set([sessionsDir, ...names.map((name) => readFileSync(join(placesIn(home), name), "utf8"))]),
  ];
}
