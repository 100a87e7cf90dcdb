import { dirname } from "node:path";
import { bestEffort } from "@offshoot/disk";
import type { SessionHeader } from "@offshoot/session-format";
import { SessionReader } from "@offshoot/session-format/internal";
import { Discovery } from "../catalog/discover.ts";
import { readBytes } from "../file/byte-source.ts";
import { withOpenFile } from "../file/open-file.ts";
import { idInPath, type ParentLink, parentLinkOf } from "../ids.ts";
import type { StoreLocation } from "../store-location.ts";

const HEADER_BYTES = 64 * 1024;

/** Prime Agent's depth of recursion: the session's own, else that of its nearest ancestor with one, else 0. */
export function rlmDepthOf(header: SessionHeader, path: string, store: StoreLocation): number {
  const discovery = new Discovery();
  const findParent = ({ path: named, id }: ParentLink): SessionHeader | undefined => {
    const atPath = named === undefined ? undefined : peekHeader(named);
    if (atPath || id === undefined) return atPath;
    const candidates = [...discovery.inFolder(dirname(path)), ...discovery.inStore(store.sessionsDir)];
    const moved = candidates.find((candidate) => idInPath(candidate) === id);
    return moved === undefined ? undefined : peekHeader(moved);
  };

  const followed = new Set<string>();
  for (let current: SessionHeader | undefined = header; current; ) {
    if (current.rlmDepth !== undefined) return current.rlmDepth;
    const link = parentLinkOf(current);
    if (!link || followed.has(JSON.stringify(link))) break;
    followed.add(JSON.stringify(link));
    current = findParent(link);
  }
  return 0;
}

function peekHeader(path: string): SessionHeader | undefined {
  return bestEffort(() => {
    const reader = new SessionReader(path);
    withOpenFile(path, (file) => reader.read(readBytes(file, 0, Math.min(file.size, HEADER_BYTES)), 0));
    return reader.finish().header;
  });
}
