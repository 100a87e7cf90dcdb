import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, readJson } from "@offshoot/disk";
import * as z from "zod";
import { EXTENSION_NAME } from "./install-extension.ts";

const settingsSchema = z.object({
  extensions: z.array(z.unknown()).default([]),
  packages: z.array(z.unknown()).default([]),
});

/** Whether pi's own folder, or a project's `.pi`, has any extension to load. */
export function namesExtensions(folder: string): boolean {
  // Our own has no say in a fork.
  if (bestEffort(() => readdirSync(join(folder, "extensions")))?.some((name) => name !== EXTENSION_NAME))
    return true;
  // pi loads nothing from settings that are missing or cannot be read.
  const settings = readJson(join(folder, "settings.json"), settingsSchema);
  return settings !== undefined && settings.extensions.length + settings.packages.length > 0;
}
