import { rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { snapshotSchema } from "@offshoot/session-format/internal";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { packWhenDue } from "../packing/pack-when-due.ts";
import type { Folder } from "./folder.ts";
import { LeftOut } from "./left-out.ts";
import { noteModes, touchedFiles } from "./modes.ts";
import { type Objects, SPARE_BYTES } from "./objects.ts";
import { joinPaths, splitPaths } from "./paths.ts";
import type { Project } from "./project.ts";
import { type SurveyOptions, survey } from "./survey.ts";

/** The folder's last snapshot, and what the next can reuse. Present only while the folder's index is exactly its tree. */
const stateSchema = z.object({
  version: z.literal(2),
  snapshot: snapshotSchema,
  rules: z.string(),
  tracked: z.array(z.string()),
  sparse: z.array(z.string()),
  unsettled: z.array(z.string()),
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
    return await update(folder, project, options);
  } catch (error) {
    if (!(error instanceof OffshootError && error.code === "GIT_FAILED")) throw error;
    // The index is only a cache, and may be what is wrong.
    forgetIndex(folder.directory);
    return update(folder, project, options);
  }
}

async function update(folder: Folder, project: Project, options: SurveyOptions): Promise<Snapshot> {
  const { objects, directory } = folder;
  let last = readState(directory);
  if (last && !hasSnapshot(objects, last.snapshot)) {
    forgetIndex(directory);
    last = undefined;
  }
  const listing = last
    ? touchedFiles(folder)
    : folder.git(["ls-files", "-z"]).then(({ stdout }) => splitPaths(stdout));
  const surveying = survey(folder, project, options, last);
  // If one fails, the other must not still be running when the folder is unlocked.
  await Promise.allSettled([listing, surveying]);
  const { add, remove, leftOut, bytes, ...rulings } = await surveying;
  const touched = [...(last?.unsettled ?? []), ...(await listing)];
  const { bavail, bsize } = statfsSync(directory);
  if (bytes > 0 && bytes + SPARE_BYTES > bavail * bsize)
    throw new OffshootError(
      "DISK_FULL",
      `The disk that holds ${objects.home} is nearly full. Free some space, or ${ADVICE.collectGarbage}.`,
    );

  for (const [path, mode] of last ? LeftOut.read(objects, last.snapshot.leftOut).modes : [])
    leftOut.modes.set(path, mode);
  const unsettled = await noteModes(folder.root, leftOut.modes, new Set([...touched, ...add]));
  for (const path of remove) leftOut.modes.delete(path);

  const writeTree = async (): Promise<string> => {
    if (last && add.length + remove.length === 0) return last.snapshot.tree;
    forgetState(directory);
    if (remove.length > 0)
      await folder.git(["update-index", "--force-remove", "-z", "--stdin"], { input: joinPaths(remove) });
    if (add.length > 0)
      await folder.git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
        input: joinPaths(add),
      });
    return String((await folder.git(["write-tree"])).stdout).trim();
  };
  const list = objects.write(leftOut.encode());
  const tree = await writeTree();
  objects.hold([tree]);

  const { root, subfolder, repository, repositoryId, head, branch, stashes } = project;
  const snapshot = { root, subfolder, repository, repositoryId, head, branch, stashes, tree, leftOut: list };
  writePrivateJson(
    join(directory, "state.json"),
    { version: 2, snapshot, ...rulings, unsettled },
    { durable: false },
  );
  if (tree !== last?.snapshot.tree || list !== last.snapshot.leftOut)
    await packWhenDue(objects, { files: add.length, bytes });
  return snapshot;
}
