// Left to itself, V8 trades hundreds of megabytes for a little speed. A library must not change that for its host, but a command may.
import { setFlagsFromString } from "node:v8";

/** For work that makes much short-lived garbage, such as a long parse. */
export function keepYoungHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** For a process that runs all day. A long session leaves copies of its context behind at every turn. */
export function keepHeapSmall(): void {
  keepYoungHeapSmall();
  setFlagsFromString("--heap-growing-percent=45");
}
