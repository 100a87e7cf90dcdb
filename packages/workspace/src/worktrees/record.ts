import { join, sep } from "node:path";
import { canonical, look, namesIn, readJson, within, writePrivateJson } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { snapshotSchema } from "@offshoot/session-format/internal";
import * as z from "zod";
import { type HeadStep, headStepSchema, readHeadSteps } from "../store/head-moves.ts";
import { Objects } from "../store/objects.ts";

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
  /** The session that it was made for. */
  owner: z.string().optional(),
  /** The files that it was made from, and the command that set it up. */
  source: snapshotSchema.optional(),
  setUp: z.string().optional(),
  /** Its files once it was first set up, which is where its session's work begins. */
  base: snapshotSchema.optional(),
  /** Its files once it was last set up, and when that was. Absent if that never finished. */
  ready: z.object({ tree: z.string(), leftOut: z.string(), time: z.number().optional() }).optional(),
  /** Each run of a check in it. One that was killed has no `endTime`, and no `end` until the next work there. */
  checks: z
    .array(
      z.object({
        start: snapshotSchema,
        end: snapshotSchema.optional(),
        time: z.number(),
        endTime: z.number().optional(),
      }),
    )
    .optional(),
  /** Each time that it came back with other files than it was freed with, since no checkpoint had them. */
  returns: z.array(z.object({ start: snapshotSchema, end: snapshotSchema, time: z.number() })).optional(),
  /** Where `HEAD` has been, up to the last time that it was freed. git's own log goes with the folder. */
  headSteps: z.array(headStepSchema).optional(),
  /** Set while its folder is freed: the files that it had, and how far bringing them back has got. */
  freed: z
    .object({
      files: snapshotSchema,
      operationId: z.string().optional(),
      returning: z.enum(["filling", "setting up"]).optional(),
    })
    .optional(),
  /** The operation that cleared it away, until all of it is back. */
  clearedBy: z.string().optional(),
  /** The git branch that went with it then. */
  shelvedBranch: z.object({ name: z.string(), tip: z.string() }).optional(),
  /** The left-out paths that were moved out of it then, and the name of the folder that has them. */
  setAside: z.object({ name: z.string().regex(/^[\w-]+$/), paths: z.array(z.string()) }).optional(),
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

/** Does nothing for a folder that is no worktree of ours. */
export function updateWorktreeRecord(
  root: string,
  change: (record: WorktreeRecord) => Partial<WorktreeRecord>,
): void {
  const record = readWorktreeRecord(root);
  if (record) saveWorktreeRecord({ ...record, ...change(record) });
}

function recordedRoots(home: string): string[] {
  const folder = worktreesFolder(home);
  return namesIn(folder).flatMap((name) => (name.endsWith(".json") ? join(folder, name.slice(0, -5)) : []));
}

/** A folder whose record cannot be read is not listed, and so is never removed. */
export function listWorktrees(home: string): WorktreeRecord[] {
  return recordedRoots(home).flatMap((root) => readWorktreeRecord(root) ?? []);
}

/** A record that cannot be read may refer to any checkpoint. */
export function requireReadableRecords(home: string): void {
  const unread = recordedRoots(home).find((root) => !readWorktreeRecord(root) && look(`${root}.json`));
  if (unread)
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `Nothing was collected, since ${unread}.json is damaged, or from a newer Offshoot. Upgrade, or move it away.`,
    );
}

/** The project that a worktree was first copied from; any other root is its own. */
export function originOf(root: string): string {
  return readWorktreeRecord(root)?.origin ?? root;
}

/** Where `HEAD` has been in a folder, oldest first, even if it is a worktree that has been freed. */
export async function headStepsIn(root: string): Promise<HeadStep[]> {
  return [...(readWorktreeRecord(root)?.headSteps ?? []), ...(look(root) ? await readHeadSteps(root) : [])];
}

/** When checks ran in a worktree. One that was killed reaches to the next, or else to `now`. */
export function checksIn(
  record: WorktreeRecord | undefined,
  now: Snapshot,
): { start: Snapshot; end: Snapshot; time: number }[] {
  return (record?.checks ?? []).map(({ start, end, time }, index, all) => ({
    start,
    end: end ?? all[index + 1]?.start ?? now,
    time,
  }));
}

/** A worktree's files once it was first set up. Release 0.1.0 recorded only their ids, and may have collected them. */
export function baseOf(
  objects: Objects,
  { root, repository, head, base, ready }: WorktreeRecord,
): Snapshot | undefined {
  const found =
    base ??
    (ready && ready.time === undefined
      ? { root, subfolder: "", repository, head, tree: ready.tree, leftOut: ready.leftOut }
      : undefined);
  return found && objects.has(found.tree) && objects.has(found.leftOut) ? found : undefined;
}

export function claimWorktree(root: string, owner: string): void {
  updateWorktreeRecord(root, () => ({ owner }));
}

/** What a worktree was made from and what its set-up made of that; undefined if it was made for another session. */
export function startOfWorktree(
  home: string,
  root: string,
  sessionId: string,
): { source?: Snapshot; base?: Snapshot } | undefined {
  const record = readWorktreeRecord(root);
  if (!record || (record.owner ?? sessionId) !== sessionId) return undefined;
  return { source: record.source, base: baseOf(new Objects(home), record) };
}
