import { type Diagnostic, OffshootError } from "@offshoot/session-format";
import type { StoreProblem } from "./catalog/session-info.ts";
import type { SessionManager } from "./session-manager.ts";

export interface Checkup {
  /** How many sessions were looked at. */
  checked: number;
  /** As found before any repair. */
  diagnostics: (Diagnostic & { path: string })[];
  repaired: { path: string; backup: string }[];
  /** Files that could not be read, or could not be repaired. */
  problems: StoreProblem[];
}

export function checkSession(checkup: Checkup, path: string, session: SessionManager, repair: boolean): void {
  for (const diagnostic of session.getDiagnostics()) checkup.diagnostics.push({ ...diagnostic, path });
  const backup = repair ? session.repair().backup : undefined;
  if (backup) checkup.repaired.push({ path, backup });
}

/** One file that is locked or read-only does not stop the rest. */
export function checkEach(
  checkup: Checkup,
  paths: readonly string[],
  open: (path: string) => SessionManager,
  repair: boolean,
): void {
  for (const path of paths) {
    try {
      checkSession(checkup, path, open(path), repair);
    } catch (error) {
      if (!(error instanceof OffshootError)) throw error;
      checkup.problems.push({ path, code: error.code, message: error.message });
    }
  }
}
