import { type FileEntry, SessionManager } from "@earendil-works/pi-coding-agent";
import { Pace } from "@offshoot/disk";
import type { AgentHost } from "@offshoot/runtime";
import type { SessionEntry } from "@offshoot/session-format";
import { entriesIn } from "@offshoot/session-format/internal/shared";
import { HOSTED } from "./checkpoint-hooks.ts";

/**
 * pi's own session manager, in memory, with each entry that it adds handed to `save`. No public event of
 * pi's covers every entry, so this replaces its internal `_persist`; the tests fail if that hook changes.
 */
export async function createMirror(
  host: AgentHost,
  save: (entry: SessionEntry) => void,
): Promise<SessionManager> {
  // The two packages describe the same format, each in its own types.
  const entries = [host.header, ...(await entriesOf(host))] as FileEntry[];
  const mirror = SessionManager.inMemory(host.header.cwd, undefined, entries);
  if (host.leafId === null) mirror.resetLeaf();
  else mirror.branch(host.leafId);
  return Object.assign(mirror, { [HOSTED]: true, _persist: save, getSessionFile: () => host.file });
}

/** pi needs every entry. A long session takes seconds to parse, in which a server must go on answering. */
async function entriesOf(host: AgentHost): Promise<SessionEntry[]> {
  if (!host.session) return host.entries;
  const [entries, pace]: [SessionEntry[], Pace] = [[], new Pace()];
  for (const [, entry] of entriesIn(host.session.tree)) {
    entries.push(entry);
    if (pace.isDue) await pace.pause();
  }
  return entries;
}
