import type { ChildProcess } from "node:child_process";
import { once } from "node:events";

/** What a program has started in the background may hold its output open for ever. */
const LONGEST_DRAIN_MS = 200;

export interface Output {
  /** Call it once the program has exited. It waits briefly for the rest of the output. */
  drain(): Promise<void>;
  /** The end of the standard output and error so far. */
  tail(): string;
}

/** Follows what a program prints, and keeps the last of it. */
export function followOutput(
  child: ChildProcess,
  keptCharacters: number,
  onOutput?: (text: string) => void,
): Output {
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-keptCharacters);
      onOutput?.(text);
    });
  const closed = new Promise((resolve) => child.once("close", resolve));
  return {
    drain: async () =>
      void (await Promise.race([closed, once(AbortSignal.timeout(LONGEST_DRAIN_MS), "abort")])),
    tail: () => output.toWellFormed(),
  };
}
