import { constants } from "node:os";
import { SIGNALS } from "./context.ts";

/** A terminal's Ctrl-C arrives twice when the launcher passes it on too. */
const SAME_SIGNAL_MS = 500;

/** Aborts at the first signal, so that the caller can shut down in order. A later signal ends the process. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  let firstAt: number | undefined;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      firstAt ??= performance.now();
      if (performance.now() - firstAt > SAME_SIGNAL_MS) process.exit();
      stopping.abort();
    });
  }
  return stopping.signal;
}
