import { useEffect, useRef, useState } from "react";

export interface Work<Result> {
  isRunning: boolean;
  result?: Result;
  error?: unknown;
  /** Takes the place of any that is still running. */
  start(work: (signal: AbortSignal) => Promise<Result>): void;
  /** Stops it, and forgets how the last one ended. */
  reset(): void;
}

/** A request that stops when its component goes. Unlike a mutation it is in no cache, so a key that it sends is not kept. */
export function useWork<Result>(): Work<Result> {
  const [state, setState] = useState<Omit<Work<Result>, "start" | "reset">>({ isRunning: false });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const reset = (): void => {
    running.current?.abort();
    setState({ isRunning: false });
  };
  const start: Work<Result>["start"] = (work) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ isRunning: true });
    work(signal).then(
      (result) => signal.aborted || setState({ isRunning: false, result }),
      (error) => signal.aborted || setState({ isRunning: false, error }),
    );
  };
  return { ...state, start, reset };
}
