import { type FileEntry, SessionManager } from "@earendil-works/pi-coding-agent";
import type { AgentHost } from "@offshoot/runtime";
import type { SessionEntry } from "@offshoot/session-format";
import { HOSTED } from "./checkpoint-hooks.ts";

/**
 * pi's own session manager, in memory, with each entry that it adds handed to `save`. No public event of
 * pi's covers every entry, so this replaces its internal `_persist`; the tests fail if that hook changes.
 */
export function createMirror(
  host: AgentHost,
  entries: readonly object[],
  save: (entry: SessionEntry) => void,
): SessionManager {
  // The two packages describe the same format, each in its own types.
  const mirror = SessionManager.inMemory(host.header.cwd, undefined, [
    host.header,
    ...entries,
  ] as FileEntry[]);
  if (host.leafId === null) mirror.resetLeaf();
  else mirror.branch(host.leafId);
  return Object.assign(mirror, { [HOSTED]: true, _persist: save, getSessionFile: () => host.file });
}
