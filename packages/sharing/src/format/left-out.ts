// The list of what a checkpoint left out, as it travels: without the sizes, times and fingerprints that it has at home.
import type { GitPath } from "@offshoot/workspace/internal";
import * as z from "zod";
import type { Objects } from "../git/objects.ts";
import { LIMITS } from "./limits.ts";
import { parseJson } from "./manifest.ts";
import { isSafePath } from "./safe-paths.ts";

const reasonSchema = z.enum(["ignored", "large", "repository", "unreadable", "sparse", "withheld"]);
const listSchema = z.object({
  version: z.literal([1, 2]),
  paths: z.array(z.tuple([z.string(), reasonSchema])),
  /** The permissions of private files and folders. A folder ends in `/`. */
  modes: z.array(z.tuple([z.string(), z.int()])).default([]),
});

export type LeftOut = Omit<z.infer<typeof listSchema>, "version">;

/** Its paths are acted on, so any that is not safe is dropped. */
export async function readLeftOut(objects: Objects, id: string): Promise<LeftOut> {
  const bytes = await objects.read("blob", id, LIMITS.recordBytes);
  const { paths, modes } = parseJson(listSchema, bytes, "list of left-out files");
  return {
    paths: paths.filter(([path]) => isSafePath(path)),
    modes: modes.flatMap(([path, mode]) =>
      isSafePath(path.replace(/\/$/, "")) ? [[path, mode & 0o775]] : [],
    ),
  };
}

/** @param withheld More paths, which were taken out of the checkpoint's tree. */
export function writeLeftOut(
  objects: Objects,
  { paths, modes }: LeftOut,
  withheld: readonly GitPath[],
): string {
  const all = [...paths, ...withheld.filter(isSafePath).map((path) => [path, "withheld"] as const)];
  all.sort(([a], [b]) => (a < b ? -1 : 1));
  return objects.write("blob", JSON.stringify({ version: 2, paths: all, watched: [], stamps: [], modes }));
}
