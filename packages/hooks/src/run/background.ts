import { spawn } from "node:child_process";
import type { JournalKey } from "@offshoot/session-files/internal";

/** Starts this program again, for work that outlasts the hook. Returns its process id. */
export function startInBackground(
  job: "watch" | "warm",
  { agent, home, sessionId }: JournalKey,
  cwd = "",
): number | undefined {
  // It shares no pipe with the agent, which would wait for that to close, and stays out of the project's folder.
  const child = spawn(process.execPath, [process.argv[1] ?? "", agent, home, job, sessionId, cwd], {
    cwd: home,
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  child.on("error", () => undefined).unref();
  return child.pid;
}
