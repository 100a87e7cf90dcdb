// One checkpoint store serves every sessions folder, so freeing its space has to know of them all.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { namesIn, pathKey, within, writePrivate } from "@offshoot/disk";

interface Store {
  home: string;
  sessionsDir: string;
}

const placesIn = (home: string): string => join(home, "checkpoints", "v1", "places");

/** Notes the folder of a session that may refer to checkpoints. */
export function notePlace({ home, sessionsDir }: Store, sessionFile: string): void {
  const place = within(sessionsDir, sessionFile) === undefined ? dirname(sessionFile) : sessionsDir;
  const path = join(placesIn(home), pathKey(place));
  if (!existsSync(path)) writePrivate(path, place);
}

/** Every folder that has been noted, and the store's own. */
export function knownPlaces({ home, sessionsDir }: Store): string[] {
  // The guard is no place of ours. It is there to stop release 0.1.0's `gc`.
  const names = namesIn(placesIn(home)).filter((name) => !name.includes(".") && name !== "guard");
  return [
    ...new Set([sessionsDir, ...names.map((name) => readFileSync(join(placesIn(home), name), "utf8"))]),
  ];
}

export function forgetPlace({ home }: Store, place: string): void {
  rmSync(join(placesIn(home), pathKey(place)), { force: true });
}
