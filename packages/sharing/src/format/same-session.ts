import { OffshootError, type SessionTree } from "@offshoot/session-format";

/**
 * Throws unless two copies under one id are one session: they have entries in common, and each id that both use is the
 * same entry. Only a checkpoint's time may differ, since following another agent can move one.
 */
export function requireSameSession(local: SessionTree, remote: SessionTree): void {
  const [here, there] = [local.shape, remote.shape];
  let common = 0;
  for (let place = 0; place < there.size; place++) {
    const match = here.find(there.id(place));
    if (match < 0) continue;
    const kind = there.kind(place);
    if (here.kind(match) !== kind || (kind !== "checkpoint" && here.time(match) !== there.time(place)))
      throw unrelated(`The entry ${there.id(place)} is another one on the remote than it is here.`);
    common++;
  }
  if (common === 0)
    throw unrelated("The remote's session and the one here have the same id, and nothing else in common.");
}

function unrelated(fault: string): OffshootError {
  return new OffshootError(
    "UNRELATED_SESSION",
    `${fault} They were not joined. Fork the one here, to give it an id of its own.`,
  );
}
