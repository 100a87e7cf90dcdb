import type { Checkpoint, Snapshot } from "@offshoot/session-format";
import type { CheckpointStore } from "@offshoot/workspace";

/** What an end checkpoint says of the work since its start. git forgets pulls in time, so ask at once. */
export async function factsAtEnd(
  checkpoints: CheckpointStore | undefined,
  from: Snapshot | undefined,
  to: Snapshot | undefined,
  wasShared: boolean | undefined,
): Promise<Pick<Checkpoint, "changed" | "shared" | "pulled">> {
  const [changes, pulled] =
    from && to && checkpoints
      ? await Promise.all([checkpoints.changes(from, to), checkpoints.pullsBetween(from, to)]).catch(() => [])
      : [];
  return {
    changed: changes?.length,
    ...(wasShared && { shared: true }),
    ...((from?.head !== to?.head || Boolean(pulled?.length)) && { pulled }),
  };
}
