import type { WireSessionInfo } from "@offshoot/client";
import { baseName, folderNames } from "../ui/words.ts";

/** Returns a function that names a session's project as the sidebar does: by the folder of its family's root. */
export function projectNamer(
  sessions: readonly WireSessionInfo[],
): (session: Pick<WireSessionInfo, "cwd" | "parentPath">) => string {
  const byPath = new Map<string | null, WireSessionInfo>(sessions.map((session) => [session.path, session]));
  const names = folderNames(sessions.flatMap(({ cwd, parentPath }) => (byPath.has(parentPath) ? [] : cwd)));
  return (session) => {
    const line = new Set([session]);
    for (const each of line) line.add(byPath.get(each.parentPath) ?? each);
    const { cwd } = [...line].at(-1) ?? session;
    return names.get(cwd) ?? baseName(cwd);
  };
}
