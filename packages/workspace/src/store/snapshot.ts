import { rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { look, readJson, stampOf, writePrivateJson } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { snapshotSchema } from "@offshoot/session-format/internal";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { allEnded } from "../all-ended.ts";
import { copyPacked, removeCopies, saveBeside } from "../packing/copy-packed.ts";
import { packWhenDue } from "../packing/pack-when-due.ts";
import type { Folder } from "./folder.ts";
import { LeftOut } from "./left-out.ts";
import { noteModes } from "./modes.ts";
import { type Objects, SPARE_BYTES } from "./objects.ts";
import { joinPaths } from "./paths.ts";
import type { Project } from "./project.ts";
import { type Survey, type SurveyOptions, survey } from "./survey.ts";

/** The folder's last snapshot, and what the next can reuse. Present only while the folder's index is exactly its tree. */
const stateSchema = z.object({
  version: z.literal(2),
  snapshot: snapshotSchema,
  rules: z.string(),
  tracked: z.array(z.string()),
  sparse: z.array(z.string()),
  unsettled: z.array(z.string()),
  /** The stamp of the index, as that snapshot left it. */
  index: z.string().optional(),
});

export function readState(directory: string): z.infer<typeof stateSchema> | undefined {
  return readJson(join(directory, "state.json"), stateSchema);
}

/** Call it before the index changes. */
export function forgetState(directory: string): void {
  rmSync(join(directory, "state.json"), { force: true });
}

export function forgetIndex(directory: string): void {
  forgetState(directory);
  rmSync(join(directory, "index"), { force: true });
}

export function hasSnapshot(
  objects: Objects,
  { tree, leftOut }: Pick<Snapshot, "tree" | "leftOut">,
): boolean {
  return objects.has(tree) && objects.has(leftOut);
}

/** Saves the folder's files. It either has all that it does not name as left out, or it throws. */
export async function takeSnapshot(
  folder: Folder,
  project: Project,
  options: SurveyOptions,
): Promise<Snapshot> {
  try {
    return await update(folder, project, options, project.repository);
  } catch (error) {
    if (!(error instanceof OffshootError && error.code === "GIT_FAILED")) throw error;
    // The index is only a cache, and may be what is wrong. So may the objects that were copied.
    forgetIndex(folder.directory);
    return update(folder, project, options);
  }
}

/** @param copyFrom The repository whose packed objects may be copied. */
async function update(
  folder: Folder,
  project: Project,
  options: SurveyOptions,
  copyFrom?: string,
): Promise<Snapshot> {
  const { objects, directory } = folder;
  let last = readState(directory);
  // After a kill, the index may name copied objects that never reached the store.
  if (removeCopies(folder) || (last && !hasSnapshot(objects, last.snapshot))) {
    forgetIndex(directory);
    last = undefined;
  }
  const { bavail, bsize } = statfsSync(directory);
  const room = bavail * bsize - SPARE_BYTES;
  // Only the index shows a `chmod`, and only once. A snapshot that failed may have passed one, and on a full disk git
  // fails to write the index without saying so.
  const indexed = room > 0 && last?.index === stampOfIndex(folder) ? last?.snapshot.tree : undefined;
  const { add, remove, touched, leftOut, bytes, ...rulings } = await survey(
    folder,
    project,
    options,
    last,
    indexed,
  );
  if (bytes > 0 && bytes > room)
    throw new OffshootError(
      "DISK_FULL",
      `The disk that holds ${objects.home} is nearly full. Free some space, or ${ADVICE.collectGarbage}.`,
    );

  for (const [path, mode] of last ? LeftOut.read(objects, last.snapshot.leftOut).modes : [])
    leftOut.modes.set(path, mode);
  const [{ tree, loose }, unsettled] = await allEnded([
    last && add.size + remove.length === 0
      ? { tree: last.snapshot.tree, loose: { files: 0, bytes: 0 } }
      : writeTree(folder, { add, remove, bytes }, copyFrom),
    noteModes(folder.root, leftOut.modes, new Set([...(last?.unsettled ?? []), ...touched, ...add.keys()])),
  ]);
  for (const path of remove) leftOut.modes.delete(path);
  const list = objects.write(leftOut.encode());
  objects.hold([tree]);

  const { root, subfolder, repository, repositoryId, head, branch, stashes } = project;
  const snapshot = { root, subfolder, repository, repositoryId, head, branch, stashes, tree, leftOut: list };
  writePrivateJson(
    join(directory, "state.json"),
    { version: 2, snapshot, ...rulings, unsettled, index: stampOfIndex(folder) },
    { durable: false },
  );
  if (tree !== last?.snapshot.tree || list !== last.snapshot.leftOut) await packWhenDue(objects, loose);
  return snapshot;
}

function stampOfIndex({ indexFile }: Folder): string {
  const stats = look(indexFile);
  return stats ? stampOf(stats) : "";
}

/** Brings the folder's index up to date, and saves it as a tree. `loose` is roughly what that leaves to be packed. */
async function writeTree(
  folder: Folder,
  { add, remove, bytes }: Pick<Survey, "add" | "remove" | "bytes">,
  copyFrom: string | undefined,
): Promise<{ tree: string; loose: { files: number; bytes: number } }> {
  forgetState(folder.directory);
  if (remove.length > 0)
    await folder.git(["update-index", "--force-remove", "-z", "--stdin"], { input: joinPaths(remove) });
  const save = (env?: NodeJS.ProcessEnv): Promise<unknown> =>
    folder.git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
      input: joinPaths(add.keys()),
      env,
    });
  const copied = copyFrom ? await copyPacked(folder, copyFrom, add) : undefined;
  if (copied) await saveBeside(folder, copied, save);
  else if (add.size > 0) await save();
  return {
    tree: String((await folder.git(["write-tree"])).stdout).trim(),
    loose: { files: add.size - (copied?.files ?? 0), bytes: bytes - (copied?.bytes ?? 0) },
  };
}
