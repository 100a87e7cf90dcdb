import { constants } from "node:os";
import { raise } from "../raise.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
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

/**
 * Lets a write of a second or two finish before Ctrl-C takes effect, so that it leaves no temporary file.
 * A signal with a listener is delivered only when the event loop turns.
 */
export function withoutInterruption<Result>(write: () => Result): Result {
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, raiseAgain);
  };
  const raiseAgain = (signal: NodeJS.Signals): void => {
    stopListening();
    raise(signal);
  };
  for (const signal of SIGNALS) process.on(signal, raiseAgain);
  try {
    return write();
  } finally {
    setImmediate(() => setImmediate(stopListening));
  }
}
