import { type Lab, openParent, type Posting, type Start } from "@offshoot/experiments/internal";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import type { Parcel, Parcels } from "@offshoot/sharing/internal";

/** The branch up to the race's start, and then a checkpoint of the starting files. No other branch goes, and no other files. */
export function packStart(
  lab: Lab,
  parcels: Parcels,
  start: Start,
  { leaveOut, allow }: Posting,
): Promise<Parcel> {
  const parent = openParent(lab, start);
  const branch = SessionManager.inMemory(parent.getCwd());
  for (const entry of parent.getBranch()) branch.appendEntry(entry);
  const { customType, data } = OWN_ENTRIES.checkpoint.of({ phase: "start", snapshot: start.snapshot });
  branch.appendCustomEntry(customType, data);
  return parcels.packFirst(branch, { leaveOut, allow });
}
