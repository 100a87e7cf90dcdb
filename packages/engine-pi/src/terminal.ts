import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { requireContinuable, SessionFiles } from "@offshoot/runtime";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionManager, StoreOptions } from "@offshoot/session-manager";
import { piCommand } from "./pi-files.ts";

/**
 * Hands the terminal to pi's own interface on a session, holding the session's lock until pi ends.
 * Resolves with pi's exit status.
 *
 * @param piArguments More options for pi.
 * @param store Where the session's operations are kept, if not in the usual place.
 */
export async function chatInPi(
  session: SessionManager,
  piArguments: readonly string[] = [],
  store?: StoreOptions,
): Promise<number> {
  requireContinuable(session);
  session.lock();
  try {
    // pi would upgrade an old file in place, with no backup, and would lose more than the damage of a damaged one.
    session.repair();
    // The extension tries again before each prompt, and says what is wrong.
    const catchUp = async (): Promise<void> => new SessionFiles(session, store).catchUp();
    await catchUp().catch(() => undefined);
    // pi starts from the last entry, so a cursor that is elsewhere needs an entry to stand on.
    if (session.getLeafId() !== session.tree.lastId) {
      const { customType, data } = OWN_ENTRIES.cursor.of({});
      session.appendCustomEntry(customType, data);
    }

    const pi = spawn(
      process.execPath,
      [piCommand(), "--session", session.getSessionFile() ?? "", ...piArguments],
      {
        cwd: session.getCwd(),
        stdio: "inherit",
      },
    );
    const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
    // On Windows the console tells pi itself, and `kill` would end it outright. There we only outlast it.
    const forward = (signal: NodeJS.Signals): boolean => process.platform === "win32" || pi.kill(signal);
    for (const signal of signals) process.on(signal, forward);
    try {
      await once(pi, "exit");
      // Our lock kept out whatever was done to this session after pi had left it for another.
      session.refresh();
      await catchUp().catch(() => undefined);
      return pi.exitCode ?? 128 + (pi.signalCode ? constants.signals[pi.signalCode] : 0);
    } finally {
      for (const signal of signals) process.off(signal, forward);
    }
  } finally {
    session.close();
  }
}
