import { existsSync, readdirSync, readFileSync } from "node:fs";

/** A process may start another just as it is found. */
const ROUNDS = 5;

/**
 * Ends what a session's commands left running. pi puts the session's id in the environment of each, and that is
 * inherited even by a daemon. Only Linux lets us read it.
 */
export function endProcesses(sessionId: string): void {
  const mark = `\0PI_SESSION_ID=${sessionId}\0`;
  const end = (pid: number): boolean => {
    try {
      return (
        `\0${readFileSync(`/proc/${pid}/environ`, "latin1")}`.includes(mark) && process.kill(pid, "SIGKILL")
      );
    } catch {
      // It has ended, or is someone else's.
      return false;
    }
  };
  for (let round = 0; round < ROUNDS && existsSync("/proc/self/environ"); round++) {
    const others = readdirSync("/proc")
      .map(Number)
      .filter((pid) => pid > 0 && pid !== process.pid);
    if (others.filter(end).length === 0) return;
  }
}
