import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Real session files and awkward inputs that are not ours to ship. Tests that need them skip without them. */
export const sharedFolder: string =
  process.env.OFFSHOOT_SHARED ?? fileURLToPath(new URL("../../../../shared", import.meta.url));

export const hasSharedFiles: boolean = existsSync(join(sharedFolder, "corpus"));

/** The session files in a subfolder; none if it is absent. */
export function sharedFiles(subfolder: string): string[] {
  const folder = join(sharedFolder, subfolder);
  const names = hasSharedFiles ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => join(folder, name));
}
