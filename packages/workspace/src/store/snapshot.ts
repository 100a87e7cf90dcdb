import { createHash } from "node:crypto";
import { rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import * as z from "zod";
import type { Folder } from "./folder.ts";
import { joinPaths } from "./paths.ts";
import type { Project } from "./project.ts";
import { type SurveyOptions, survey } from "./survey.ts";

/** Sessions must still be able to write, after a checkpoint. */
const SPARE_BYTES = 64 * 2 ** 20;

/** Present only while the folder's index is exactly `tree`. */
const stateSchema = z.object({
  root: z.string(),
  tree: z.string(),
  rules: z.string(),
  tracked: z.array(z.string()),
});

export function readState(directory: string): z.infer<typeof stateSchema> | undefined {
  return readJson(join(directory, "state.json"), stateSchema);
}

export function forgetIndex(directory: string): void {
  for (const name of ["state.json", "index"]) rmSync(join(directory, name), { force: true });
}

export function blobId(bytes: Uint8Array): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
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
  const statePath = join(directory, "state.json");
  const last = readState(directory);
  if (last && !objects.has(last.tree)) forgetIndex(directory);
  const { add, remove, leftOut, bytes, rules, tracked } = await survey(folder, project, options, last);
  const { bavail, bsize } = statfsSync(directory);
  if (bytes > 0 && bytes + SPARE_BYTES > bavail * bsize)
    throw new OffshootError(
      "DISK_FULL",
      `The disk that holds ${objects.home} is nearly full. Free some space, or run offshoot gc.`,
    );

  const writeTree = async (): Promise<string> => {
    if (last && objects.has(last.tree) && add.length + remove.length === 0) return last.tree;
    rmSync(statePath, { force: true });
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

  const { root, subfolder, repository, head } = project;
  writePrivateJson(statePath, { root, tree, rules, tracked }, { durable: false });
  return { root, subfolder, repository, head, tree, leftOut: list };
}
