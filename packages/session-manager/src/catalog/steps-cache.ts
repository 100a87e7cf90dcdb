import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, pathKey, writePrivate } from "@offshoot/disk";
import { seal, unseal } from "../cache/sealed.ts";
import type { Step } from "./steps.ts";

/** Raise this when steps, or the way that they are found, change. */
const STEPS_VERSION = 4;

export interface KnownSteps {
  /** All that they were worked out from. */
  state: string;
  steps: Step[];
  /** Those that descendants go on from. */
  entries: Whereabouts[];
}

/** An entry is in one of the session's own steps, or hangs from a message that the session inherited, or neither. */
export interface Whereabouts {
  entryId: string;
  stepId?: string;
  inheritedId?: string;
}

/** By the path of each member of one family. Forks repeat their history, so reading them all again is slow. */
export function loadSteps(home: string, rootPath: string): Map<string, KnownSteps> {
  return new Map(
    bestEffort(() => {
      const json = unseal(readFileSync(cachePath(home, rootPath)));
      return json && JSON.parse(json.toString());
    }),
  );
}

export function cacheSteps(home: string, rootPath: string, members: Map<string, KnownSteps>): void {
  const bytes = seal(Buffer.from(JSON.stringify([...members])));

  bestEffort(() => writePrivate(cachePath(home, rootPath), bytes, { durable: false }));
}

function cachePath(home: string, rootPath: string): string {
  return join(home, "cache", `steps-v${STEPS_VERSION}`, pathKey(rootPath));
}
