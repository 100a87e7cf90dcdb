import type { SetUpProgress } from "@offshoot/client";
import type { SetUpWatcher } from "@offshoot/workspace";
import type { Controls } from "./operation.ts";

/** Makes a set-up command's output the operation's progress, and stops it with the operation. */
export function watchSetUp({ signal, onProgress }: Controls<SetUpProgress>): SetUpWatcher {
  return {
    signal,
    onStart: (command) => onProgress({ command, output: "" }),
    onOutput: (output) => onProgress({ output }),
  };
}
