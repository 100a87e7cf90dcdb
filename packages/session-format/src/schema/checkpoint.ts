import * as z from "zod";

/** Checked, since a session may come from anyone, and these become arguments to git. */
const objectId = z.string().regex(/^[0-9a-f]{40}$/);
const commitId = z.string().regex(/^[0-9a-f]{40,64}$/);

export const snapshotSchema = z.object({
  /** The project's folder: the top of its repository, or the session's own folder. */
  root: z.string(),
  /** From the root to the session's folder. */
  subfolder: z.string().refine((path) => !path.split(/[/\\]/).includes("..")),
  /** The git directory, and the commit that was checked out. */
  repository: z.string().optional(),
  head: commitId.optional(),
  /** The git branch that was checked out; `HEAD` if none was. */
  branch: z.string().optional(),
  /** The latest commits in git's stash, if it has any. */
  stashes: z.array(commitId).optional(),
  /** Tells this git directory from another that is later made at the same path. */
  repositoryId: z.string().optional(),
  /** In the checkpoint store: the files, and the list of what was left out. */
  tree: objectId,
  leftOut: objectId,
  /** It was taken on another machine, and pulled. `root` is then this machine's folder, which never had these files. */
  elsewhere: z.boolean().optional(),
});

/** A project's files at one moment. */
export type Snapshot = z.infer<typeof snapshotSchema>;

export const checkpointDataSchema = z.object({
  version: z.literal(1),
  /** Just before a prompt or the user's shell command, or when that has ended. */
  phase: z.enum(["start", "end"]),
  snapshot: snapshotSchema.optional(),
  /** Why there is no snapshot. */
  missing: z.string().optional(),
  /** At an end: how many files differ from the start. */
  changed: z.number().optional(),
  /** At an end: another session was working in the folder for some of the time. */
  shared: z.boolean().optional(),
  /** At an end: each move of `HEAD`, from and to, that brought in commits which the turn did not make. */
  pulled: z.array(z.tuple([commitId, commitId])).optional(),
  /**
   * At the end of a shell command that itself ran operations, such as a restore: what it changed after each one.
   * `snapshot` is then from just before the first, so that no operation counts as the command's work.
   */
  resumed: z.array(z.object({ time: z.number(), start: snapshotSchema, end: snapshotSchema })).optional(),
});

export interface Checkpoint extends Omit<z.infer<typeof checkpointDataSchema>, "version"> {
  entryId: string;
  /** Milliseconds since 1970. */
  time: number;
}
