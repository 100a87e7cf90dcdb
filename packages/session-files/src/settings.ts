import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { decodeText, describeFaults } from "@offshoot/session-format/internal/shared";
import type { SessionStore } from "@offshoot/session-manager";
import { CheckpointStore, type CheckpointStoreOptions } from "@offshoot/workspace";
import * as z from "zod";

const limit = z.number().positive().optional();
const settingsSchema = z.object({
  version: z.literal(1).default(1),
  checkpoints: z.boolean().default(true),
  maxFileMiB: limit,
  maxFiles: limit,
  maxChangedMiB: limit,
  worktreeSetup: z.string().optional(),
  agentSilenceSeconds: limit,
  /** The drivers check these, so that a mistake in one stops nothing else. */
  agents: z.unknown().optional(),
  /** Checked only when a sandbox is asked for. */
  sandbox: z.unknown().optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** The `settings.json` in a folder: Offshoot's home, or a project's `.offshoot`. */
export function readSettings(folder: string): Settings {
  const path = join(folder, "settings.json");
  try {
    const text = decodeText(readFileSync(path));
    return settingsSchema.parse(JSON.parse(text.trim() || "{}"));
  } catch (cause) {
    if (isMissing(cause)) return settingsSchema.parse({});
    const problem = cause instanceof z.ZodError ? describeFaults(cause) : cause;
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `${path} cannot be used: ${problem}. Mend it, or remove it.`,
      { cause },
    );
  }
}

export function openCheckpoints(store: SessionStore, sessionFile?: string): CheckpointStore {
  return new CheckpointStore(checkpointOptions(store, sessionFile));
}

/** Sessions may be kept inside a project, and a restore must never take back their entries. */
export function checkpointOptions(
  { home, sessionsDir }: Pick<SessionStore, "home" | "sessionsDir">,
  sessionFile?: string,
): CheckpointStoreOptions {
  const { maxFileMiB, maxFiles, maxChangedMiB } = readSettings(home);
  const bytes = (mebibytes: number | undefined): number | undefined => mebibytes && mebibytes * 2 ** 20;
  return {
    home,
    limits: { fileBytes: bytes(maxFileMiB), files: maxFiles, changedBytes: bytes(maxChangedMiB) },
    exclude: sessionFile ? [sessionsDir, sessionFile] : [sessionsDir],
  };
}
