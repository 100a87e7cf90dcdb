import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bestEffort } from "@offshoot/disk";
import type { JournalAgent } from "@offshoot/session-files/internal";

/** Between a hook and its agent there are only shells. */
const FURTHEST_ANCESTOR = 4;

interface ProcessFacts {
  name: string;
  parent: number;
  /** It has ended, and its parent has not yet asked how. */
  isZombie?: boolean;
}

/** The agent that started this hook. Undefined where the system does not say, as for Codex on Windows. */
export function findAgentProcess(agent: JournalAgent): number | undefined {
  if (agent === "claude" && Number(process.env.CLAUDE_PID) > 0) return Number(process.env.CLAUDE_PID);
  let pid = process.ppid;
  for (let step = 0; step < FURTHEST_ANCESTOR && process.platform !== "win32"; step++) {
    const facts = process.platform === "linux" ? readProc(pid) : askPs(pid);
    if (!facts) break;
    if (facts.name.startsWith(agent)) return pid;
    pid = facts.parent;
  }
  return undefined;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !readProc(pid)?.isZombie;
  } catch (error) {
    return Object(error).code === "EPERM";
  }
}

function readProc(pid: number): ProcessFacts | undefined {
  const stat =
    process.platform === "linux" ? bestEffort(() => readFileSync(`/proc/${pid}/stat`, "utf8")) : "";
  const [, name, state, parent] = /\((.*)\) (\S) (\d+)/s.exec(stat ?? "") ?? [];
  return name === undefined ? undefined : { name, parent: Number(parent), isZombie: state === "Z" };
}

function askPs(pid: number): ProcessFacts | undefined {
  const line = bestEffort(() => execFileSync("/bin/ps", ["-o", "ppid=", "-o", "comm=", "-p", String(pid)]));
  const [, parent, path] = /(\d+) +(.+)/.exec(String(line ?? "")) ?? [];
  return path === undefined ? undefined : { name: basename(path), parent: Number(parent) };
}
