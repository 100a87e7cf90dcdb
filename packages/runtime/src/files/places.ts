// One checkpoint store serves every sessions folder, so collecting it has to know of them all.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { SessionStore } from "@offshoot/session-manager";

const placesIn = (home: string): string => join(home, "checkpoints", "v1", "places");

export function notePlace({ home, sessionsDir }: SessionStore, sessionFile: string): void {
  for (const place of sessionFile.startsWith(sessionsDir + sep)
    ? [sessionsDir]
    : [sessionsDir, dirname(sessionFile)]) {
    const path = join(placesIn(home), createHash("sha256").update(place).digest("hex").slice(0, 24));
    if (existsSync(path)) continue;
    mkdirSync(placesIn(home), { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.${process.pid}`, place, { flush: true });
    renameSync(`${path}.${process.pid}`, path);
  }
}

/** Every folder in which a session has been given a checkpoint, and the store's own. */
export function knownPlaces({ home, sessionsDir }: SessionStore): string[] {
  const names = existsSync(placesIn(home))
    ? readdirSync(placesIn(home)).filter((name) => !name.includes("."))
    : [];
  return [
    ...new Set([sessionsDir, ...names.map((name) => readFileSync(join(placesIn(home), name), "utf8"))]),
  ];
}
