import type { Pace } from "@offshoot/disk";
import type { SessionManager } from "@offshoot/session-manager";
import { Findings } from "./findings.ts";
import { isHandedOver } from "./known-sessions.ts";
import { withTranscripts } from "./open.ts";
import { forEachEntry, type Origin, PROVENANCE } from "./transcript.ts";

/**
 * For each entry that a file of Claude Code's or Codex's gives, the records that it was made from, in file order.
 * @param session The file's session in the store, if it has one. Records that were handed over with it are skipped.
 */
export function originsOf(
  path: string,
  session: SessionManager | undefined,
  pace: Pace,
): Promise<Map<string, Origin[]>> {
  const wasHandedOver = (_: string, entryId: string | null): boolean => isHandedOver(session, entryId);
  const reading = { path, findings: new Findings(), pace, advance: () => undefined, wasHandedOver };
  return withTranscripts(reading, {}, async (transcripts) => {
    const origins = new Map<string, Origin[]>();
    const transcript =
      transcripts.find(({ header }) => header.id === session?.getSessionId()) ?? transcripts[0];
    if (transcript)
      await forEachEntry(transcript, pace, ({ id, [PROVENANCE]: provenance }) => {
        if (provenance?.origins.length) origins.set(id, provenance.origins);
      });
    return origins;
  });
}
