import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, readJson } from "@offshoot/disk";
import * as z from "zod";

/** The settings that are read only as an agent starts, and that decide where its requests go. */
const settingsSchema = z
  .object({
    defaultProvider: z.unknown(),
    defaultModel: z.unknown(),
    enabledModels: z.unknown(),
    httpProxy: z.unknown(),
    httpIdleTimeoutMs: z.unknown(),
  })
  .partial();

/** Leaves out a sign-in's tokens, which pi renews as it goes. */
const credentialsSchema = z.record(z.string(), z.object({ key: z.unknown(), env: z.unknown() }).partial());

/** Text that changes when the user sets up a model, a key or a proxy. What an agent itself writes leaves it alone. */
export function setupStamp(cwd: string, agentDir: string): string {
  const settingsIn = (folder: string): unknown =>
    readJson(join(folder, "settings.json"), settingsSchema) ?? {};
  return JSON.stringify([
    bestEffort(() => readFileSync(join(agentDir, "models.json"), "utf8")),
    readJson(join(agentDir, "auth.json"), credentialsSchema) ?? {},
    settingsIn(agentDir),
    settingsIn(join(cwd, ".pi")),
  ]);
}
