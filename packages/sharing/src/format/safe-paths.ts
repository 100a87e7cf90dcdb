// Which paths may be in a shared session. The rules hold on every system, since nobody knows where it will be pulled.
import { type GitPath, readable } from "@offshoot/workspace/internal";

const LONGEST_NAME = 255;
export const LONGEST_LINK = 4096;

/** False for a name that some system would take for this folder, the one above, or git's own. */
export function isSafeName(name: GitPath): boolean {
  if (name === "" || name.length > LONGEST_NAME || /[/\0]/.test(name)) return false;
  // macOS ignores some characters in a name. Windows ignores dots and spaces at its end, and has short names and streams.
  const folded = readable(name)
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toUpperCase();
  return !folded.split("\\").some((part) => /^(\.\.? *|(\.GIT|GIT~\d+)[. ]*(:.*)?)$/s.test(part));
}

export function isSafePath(path: GitPath): boolean {
  return path.split("/").every(isSafeName);
}

/**
 * Whether a link stays in the project. It may climb only at its start, since after a name that is itself a link, `..`
 * could be anywhere.
 * @param depth How many folders deep the link lies.
 */
export function staysInside(target: GitPath, depth: number): boolean {
  if (/^([/\\]|[a-z]:)/i.test(target)) return false;
  const parts = target.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const names = parts.slice(parts.lastIndexOf("..") + 1);
  const climbs = parts.slice(0, parts.length - names.length);
  return climbs.length <= depth && climbs.every((part) => part === "..") && names.every(isSafeName);
}
