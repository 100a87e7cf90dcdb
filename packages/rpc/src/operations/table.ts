import { EXPERIMENTS } from "./experiments.ts";
import { HISTORY } from "./history.ts";
import { INTEROP } from "./interop.ts";
import type { Operation } from "./operation.ts";

/** By their `type` on standard input. */
export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(
  Object.entries({ ...EXPERIMENTS, ...HISTORY, ...INTEROP }),
);
