import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const IS_POSIX = process.platform !== "win32";
/** A process may start another just as it is found. */
const ROUNDS = 5;

/** Ends every process that has a variable with this value, which even a daemon inherits. Only Linux lets us read it. */
export function endMarkedProcesses(variable: string, value: string): void {
  const mark = `\0${variable}=${value}\0`;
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

/** Ends a child that was started as `detached`, with its process group. */
export function endGroup({ pid, exitCode }: ChildProcess): void {
  try {
    if (pid && IS_POSIX) process.kill(-pid, "SIGKILL");
    else if (pid && exitCode === null)
      spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" }).on("error", () => undefined);
  } catch {
    // It has ended.
  }
}
