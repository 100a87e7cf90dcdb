// What was written in a sandbox must not get to run outside it, by way of git.
import { dirname } from "node:path";
import { bestEffort, canonical, look, writePrivateJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { anyStatus, runUsersGit } from "../git.ts";

/** These run none of a project's files. Another filter may well be one of its scripts. */
const KNOWN_FILTER = /^"?(\S*\/)?git-(lfs|crypt)"? /;

/** In a file of its own, since the record is written afresh once the set-up has run. */
export function noteSandboxed(root: string): void {
  writePrivateJson(`${root}.sandboxed`, { version: 1 });
}

export const wasSandboxed = (root: string): boolean => look(`${root}.sandboxed`) !== undefined;

/** The worktree that a folder is in, if that has ever been in a sandbox. */
export function sandboxedRootOf(folder: string): string | undefined {
  for (let at = canonical(folder); at !== dirname(at); at = dirname(at))
    if (bestEffort(() => wasSandboxed(at))) return at;
  return undefined;
}

/** Options for a git that reads a worktree's files. If it was sandboxed, they turn off the user's filters. */
export async function withoutUntrustedPrograms(root: string): Promise<string[]> {
  if (!wasSandboxed(root)) return [];
  const pattern = String.raw`^filter\..+\.(clean|smudge|process)$`;
  const listed = await runUsersGit(root, ["config", "-z", "--get-regexp", pattern], anyStatus);
  return listed.split("\0").flatMap((setting) => {
    const [key, command = ""] = setting.split("\n");
    if (!key || KNOWN_FILTER.test(command)) return [];
    return ["-c", `${key}=`, "-c", key.replace(/\w+$/, "required=false")];
  });
}

/** A commit runs the project's hooks and filters. */
export function requireNeverSandboxed(root: string): void {
  if (wasSandboxed(root))
    throw new OffshootError(
      "UNTRUSTED_REPOSITORY",
      `The files in ${root} were written in a sandbox, and a commit there could run them as hooks. Merge the session, and commit in its parent.`,
    );
}
