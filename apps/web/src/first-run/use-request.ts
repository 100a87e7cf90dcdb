import { useEffect, useRef, useState } from "react";

interface RequestHandle<Result> {
  isRunning: boolean;
  result?: Result;
  error?: unknown;
  /** Takes the place of any that is still running. */
  start(send: (signal: AbortSignal) => Promise<Result>): void;
  /** Stops it, and forgets how the last one ended. */
  reset(): void;
}

/** A request that stops when its component goes. Unlike a mutation it is in no cache, so a key that it sends is not kept. */
export function useRequest<Result>(): RequestHandle<Result> {
  const [state, setState] = useState<Omit<RequestHandle<Result>, "start" | "reset">>({ isRunning: false });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const reset = (): void => {
    running.current?.abort();
    setState({ isRunning: false });
  };
  const start: RequestHandle<Result>["start"] = (send) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ isRunning: true });
    send(signal).then(
      (result) => signal.aborted || setState({ isRunning: false, result }),
      (error) => signal.aborted || setState({ isRunning: false, error }),
    );
  };
  return { ...state, start, reset };
}
