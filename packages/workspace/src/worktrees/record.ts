import { join, sep } from "node:path";
import { canonical, namesIn, readJson, within, writePrivateJson } from "@offshoot/disk";
import * as z from "zod";

const recordSchema = z.object({
  version: z.literal(1),
  /** The project that it was first copied from. */
  origin: z.string(),
  repository: z.string().optional(),
  branch: z.string().optional(),
  /** The commit that its branch started at. */
  head: z.string().optional(),
  /** Made for one command, and never worth keeping. */
  scratch: z.boolean().optional(),
  /** Its files once it was set up. Absent if that never finished. */
  ready: z.object({ tree: z.string(), leftOut: z.string() }).optional(),
});

export interface WorktreeRecord extends Omit<z.infer<typeof recordSchema>, "version"> {
  root: string;
}

export const worktreesFolder = (home: string): string => join(canonical(home), "worktrees");

export function worktreeHolding(home: string, path: string): string | undefined {
  const name = within(worktreesFolder(home), path)?.split(sep)[0];
  return name ? join(worktreesFolder(home), name) : undefined;
}

/** Each record lies beside its folder, so that nothing of ours is among the user's files. */
export function saveWorktreeRecord({ root, ...record }: WorktreeRecord): void {
  writePrivateJson(`${root}.json`, { version: 1, ...record });
}

export function readWorktreeRecord(root: string): WorktreeRecord | undefined {
  const record = readJson(`${root}.json`, recordSchema);
  return record && { ...record, root };
}

/** A folder whose record cannot be read is not listed, and so is never removed. */
export function listWorktrees(home: string): WorktreeRecord[] {
  const folder = worktreesFolder(home);
  return namesIn(folder).flatMap(
    (name) => (name.endsWith(".json") && readWorktreeRecord(join(folder, name.slice(0, -5)))) || [],
  );
}
