// The setting by which other agents' sessions are followed into a store. It is here, below the importers,
// so that a command can ask whether it is on without loading them.
import { join } from "node:path";
import { canonical, look, readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import type { SessionStore } from "./session-store.ts";

type StoreFolders = Pick<SessionStore, "home" | "sessionsDir">;

/** It names sessions folders, so that a project with a folder of its own never gets every session on the machine. */
const settingSchema = z.object({ version: z.literal(1), sessionsDirs: z.array(z.string()) });

const settingPath = (home: string): string => join(home, "following.json");

/** Whether the sessions of Claude Code and Codex appear in this store with no import step. */
export function isFollowing({ home, sessionsDir }: StoreFolders): boolean {
  const setting = look(settingPath(home)) && readJson(settingPath(home), settingSchema);
  return setting?.sessionsDirs.some((folder) => canonical(folder) === canonical(sessionsDir)) ?? false;
}

/** Turns following on or off for this store. The sessions that are already there stay. */
export function setFollowing({ home, sessionsDir }: StoreFolders, isOn: boolean): void {
  const path = settingPath(home);
  if ((readJson(path, z.object({ version: z.number() }))?.version ?? 1) > 1)
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `${path} was written by a newer Offshoot. Upgrade Offshoot, or remove the file.`,
    );
  const others = (readJson(path, settingSchema)?.sessionsDirs ?? []).filter(
    (folder) => canonical(folder) !== canonical(sessionsDir),
  );
  writePrivateJson(path, { version: 1, sessionsDirs: isOn ? [...others, sessionsDir] : others });
}
