// What an install did, so that a removal can take it back exactly and a status can tell what has moved since.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { readJson, writePrivateJson } from "@offshoot/disk";
import * as z from "zod";
import { type HookAgent, hooksFolder } from "../activity.ts";

const recordSchema = z.object({
  version: z.literal(1),
  /** When the hooks were added or last mended, in milliseconds since 1970. */
  time: z.number(),
  /** The file of Offshoot's that the agent runs. */
  program: z.string(),
  /** For each settings file, what it was like before. One user may have several, by `CLAUDE_CONFIG_DIR`. */
  files: z.record(
    z.string(),
    z.object({
      /** Set if there was no file. */
      madeFile: z.boolean().optional(),
      /** The folders that were made for it, outermost first. */
      madeFolders: z.array(z.string()).optional(),
      /** Its text, if that was only white space. */
      blank: z.string().optional(),
      empties: z.record(z.string(), z.string()).optional(),
    }),
  ),
});

export type InstallRecord = z.infer<typeof recordSchema>;
/** What one settings file was like before. */
export type FileRecord = InstallRecord["files"][string];

const pathOf = (home: string, agent: HookAgent): string => join(hooksFolder(home), agent, "installed.json");

export function readInstallRecord(home: string, agent: HookAgent): InstallRecord | undefined {
  return readJson(pathOf(home, agent), recordSchema);
}

export function writeInstallRecord(home: string, agent: HookAgent, record: InstallRecord): void {
  if (Object.keys(record.files).length > 0) writePrivateJson(pathOf(home, agent), record);
  else rmSync(pathOf(home, agent), { force: true });
}
