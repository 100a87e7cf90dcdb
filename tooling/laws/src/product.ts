import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Experiments } from "@offshoot/experiments";
import type * as runtime from "@offshoot/runtime";
import type { OperationLog } from "@offshoot/session-files";
import type { SessionStore } from "@offshoot/session-manager";

const THIS_CHECKOUT = join(import.meta.dirname, "..", "..", "..");

/** All of Offshoot that a history uses. */
export interface Product
  extends Pick<typeof runtime, "CheckpointRecorder" | "SessionFiles" | "collectGarbage" | "forkWithFiles"> {
  Experiments: typeof Experiments;
  SessionStore: typeof SessionStore;
  /** Release 0.1.0 has none, and cannot bring back a worktree either. */
  OperationLog?: typeof OperationLog;
}

/** @param checkout Must have been built. */
export async function loadProduct(checkout: string = THIS_CHECKOUT): Promise<Product> {
  const entries = ["session-manager", "session-files", "runtime", "experiments"]
    .map((name) => join(checkout, "packages", name, "dist", "index.js"))
    .filter(existsSync);
  if (entries.length === 0) throw new Error(`${checkout} is not a built checkout of Offshoot.`);
  return Object.assign({}, ...(await Promise.all(entries.map((path) => import(pathToFileURL(path).href)))));
}
