// An agent's settings name only a small script in Offshoot's home, which starts the hook program. So they stay
// the same when Offshoot or Node moves, and Codex, which trusts a hook by its command, need not be asked again.
import { join } from "node:path";
import { writePrivate } from "@offshoot/disk";
import { DRIVEN_VARIABLE, type JournalAgent } from "@offshoot/session-files/internal";
import { hooksFolder } from "../activity.ts";
import { queuedFlagPrefix } from "../run/queued-flag.ts";

const NAME = "offshoot-hook";
const NOTE = "Written by Offshoot, version 1. Installing its hooks writes this again.";

/** Claude Code runs its hooks in Git Bash on Windows. */
const usesBatch = (agent: JournalAgent): boolean => process.platform === "win32" && agent === "codex";

export function launcherPath(home: string, agent: JournalAgent): string {
  return join(hooksFolder(home), agent, `${NAME}.${usesBatch(agent) ? "cmd" : "sh"}`);
}

export function isLauncherCommand(command: unknown): boolean {
  return typeof command === "string" && /[/\\]offshoot-hook\.(sh|cmd)\b/.test(command);
}

/** It prints nothing and ends with status 0, even when all that it names is gone. Its input is always read. */
export function launcherCommand(home: string, agent: JournalAgent, { onlyIfQueued = false } = {}): string {
  const path = launcherPath(home, agent);
  return usesBatch(agent)
    ? `cmd /d /c if exist "${path}" call "${path}" ${agent}`
    : `sh ${shellPath(path)} ${agent}${onlyIfQueued ? " queued" : ""} >/dev/null 2>&1 || cat >/dev/null`;
}

/** @param program The hook program's file. */
export function writeLauncher(home: string, agent: JournalAgent, program: string): void {
  const [node, cache] = [process.execPath, join(home, "cache", "compiled")];
  // The project's own options for Node could break the hook, and extra certificates slow its start.
  const lines = usesBatch(agent)
    ? [
        `@echo off\r\nrem ${NOTE}`,
        `if defined ${DRIVEN_VARIABLE} exit /b 0`,
        "setlocal & chcp 65001 >nul",
        'set "NODE_OPTIONS=" & set "NODE_EXTRA_CA_CERTS=" & set "NoDefaultCurrentDirectoryInExePath=1"',
        `set "NODE_COMPILE_CACHE=${batchText(cache)}" & set "OFFSHOOT_NODE=${batchText(node)}"`,
        'if not exist "%OFFSHOOT_NODE%" set "OFFSHOOT_NODE=node"',
        `"%OFFSHOOT_NODE%" "${batchText(program)}" %1 "${batchText(home)}" >nul 2>&1`,
        "exit /b 0\r\n",
      ].join("\r\n")
    : [
        `# ${NOTE}`,
        // A driver takes its own checkpoints.
        `[ -z "$${DRIVEN_VARIABLE}" ] || exit 1`,
        `[ "$2" != queued ] || [ -e ${shellPath(queuedFlagPrefix(home))}"$CLAUDE_PID" ] || exit 1`,
        "unset NODE_OPTIONS NODE_EXTRA_CA_CERTS",
        `export NODE_COMPILE_CACHE=${shellPath(cache)}`,
        `node=${shellPath(node)}`,
        '[ -x "$node" ] || node=node',
        `exec "$node" ${shellPath(program)} "$1" ${shellPath(home)}\n`,
      ].join("\n");
  writePrivate(launcherPath(home, agent), lines);
}

function shellPath(path: string): string {
  const slashed = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  return `'${slashed.replaceAll("'", `'"'"'`)}'`;
}

function batchText(path: string): string {
  return path.replaceAll("%", "%%");
}
