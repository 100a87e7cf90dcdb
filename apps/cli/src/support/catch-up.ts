import { followSessions, type ImportResult } from "@offshoot/interop";
import type { SessionStore } from "@offshoot/session-manager";
import { warn } from "../terminal/output.ts";
import { importProgress } from "./import-progress.ts";

/** Before another command, which goes ahead whatever happens here. */
export async function catchUp(store: SessionStore): Promise<void> {
  const { failed } = await takeIn(store).catch((error: Error) => ({ failed: [error] }));
  for (const { message } of failed) warn(`A session could not be followed. ${message}`);
}

export function takeIn(store: SessionStore, signal?: AbortSignal): Promise<ImportResult> {
  const { onProgress, end } = importProgress();
  return followSessions({ store, signal, onProgress }).finally(end);
}
