import { constants } from "node:os";

/**
 * Gives this process a signal: its listeners run, and if it has none it ends.
 * On Windows `process.kill` would end it without them, or throw for SIGHUP.
 */
export function raise(signal: NodeJS.Signals): void {
  if (process.platform !== "win32") process.kill(process.pid, signal);
  else if (!process.emit(signal, signal)) process.exit(128 + constants.signals[signal]);
}
