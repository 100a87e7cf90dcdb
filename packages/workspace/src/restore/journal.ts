import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { namesIn, readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";

const versionSchema = z.string().nullable();
const restoreSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** Whose restore it was: a session's id. */
  owner: z.string(),
  time: z.number(),
  /** The tree of all the files as they were. */
  before: z.string(),
  /** The restore that this one takes back. */
  undoes: z.string().optional(),
  /** The name of the merge that it made or took back. */
  merge: z.string().optional(),
  changes: z.array(z.object({ path: z.string(), from: versionSchema, to: versionSchema })),
  /** `interrupted` is one that was found `begun`; its `changes` are then those that had happened. */
  state: z.enum(["begun", "finished", "interrupted"]),
});

/** It is on the disk before any file is touched, so whatever part of it happened can be taken back. */
export type Restore = z.infer<typeof restoreSchema>;

export const restorePath = (directory: string, id: string): string =>
  join(directory, "restores", `${id}.json`);

/** Oldest first. */
export function readRestores(directory: string): Restore[] {
  const ids = namesIn(join(directory, "restores")).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);
  const restores = ids.map((id) => {
    const restore = readJson(restorePath(directory, id), restoreSchema);
    if (restore) return restore;
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `${restorePath(directory, id)} is damaged, or from a newer Offshoot. Upgrade, or move it away.`,
    );
  });
  return restores.sort((a, b) => a.time - b.time);
}

export function beginRestore(
  directory: string,
  fields: Pick<Restore, "owner" | "before" | "undoes" | "merge" | "changes">,
): Restore {
  const restore: Restore = { version: 1, id: randomUUID(), time: Date.now(), state: "begun", ...fields };
  writePrivateJson(restorePath(directory, restore.id), restore);
  return restore;
}

export function updateRestore(directory: string, restore: Restore): Restore {
  writePrivateJson(restorePath(directory, restore.id), restore);
  return restore;
}
