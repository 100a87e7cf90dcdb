// Once the root has moved down, a file that the work moved in from further up cannot go back to its old path.
import { Pace } from "@offshoot/disk";
import type { Plan } from "../operations/plan.ts";
import { areMostlyIn, linesIn } from "../store/lines.ts";
import type { Objects } from "../store/objects.ts";
import { type GitPath, isAmong } from "../store/paths.ts";
import type { Change } from "../store/versions.ts";

/** Takes out of a plan the deletion of each file that is mostly one which the work removed outside the root. */
export async function keepMovedIn(
  plan: Plan,
  objects: Objects,
  outside: readonly Change[],
  included: ReadonlySet<GitPath>,
): Promise<void> {
  const stranded = new Set<string>();
  for await (const { from, to } of new Pace().over(outside))
    if (!to) for (const line of await linesIn(objects, from)) stranded.add(line);
  if (stranded.size === 0) return;
  const going: Change[] = [];
  for await (const change of new Pace().over(plan.changes)) {
    const isAtRisk = !change.to && !isAmong(included, change.path);
    if (isAtRisk && areMostlyIn(await linesIn(objects, change.from), stranded))
      plan.keep(change.path, "last copy");
    else going.push(change);
  }
  plan.changes = going;
}
