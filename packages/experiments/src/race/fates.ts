import { existsSync } from "node:fs";
import { bestEffort } from "@offshoot/disk";
import { standingMerges } from "@offshoot/session-files/internal";
import type { Lab } from "../lab.ts";
import type { RaceRecord } from "./record.ts";

/** What has become of the runs' sessions since, by their ids. The record does not say, since an undo can change it. */
export interface Fates {
  merged: ReadonlySet<string>;
  deleted: ReadonlySet<string>;
}

export function fatesOf({ store }: Lab, { parent, attempts }: RaceRecord): Fates {
  const forks = attempts.flatMap(({ fork }) => fork ?? []);
  const session = bestEffort(() => store.open(existsSync(parent.file) ? parent.file : parent.sessionId));
  const isMerged = (id: string): boolean =>
    session !== undefined && standingMerges(session, id, "any branch").length > 0;
  return {
    merged: new Set(forks.map(({ sessionId }) => sessionId).filter(isMerged)),
    deleted: new Set(forks.flatMap(({ file, sessionId }) => (existsSync(file) ? [] : sessionId))),
  };
}
