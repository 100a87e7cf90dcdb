import type { OpenProject } from "../operations/present.ts";
import { Folder } from "./folder.ts";
import { Objects } from "./objects.ts";
import { findProject } from "./project.ts";
import type { Limits, SurveyOptions } from "./survey.ts";

const DEFAULT_LIMITS: Limits = { fileBytes: 20 * 2 ** 20, files: 200_000, changedBytes: 2 ** 30 };

export interface CheckpointStoreOptions {
  /** The store is in `checkpoints/` here, and worktrees in `worktrees/`. */
  home: string;
  limits?: Partial<Limits>;
  /** Files and folders never to save or restore, should they lie in a project. */
  exclude?: readonly string[];
}

/** The saved objects, and the rules for what goes into them. */
export interface Store {
  objects: Objects;
  surveying: SurveyOptions;
}

export function openStore({ home, limits, exclude = [] }: CheckpointStoreOptions): Store {
  const given = Object.entries(limits ?? {}).filter(([, value]) => value !== undefined);
  return {
    objects: new Objects(home),
    surveying: { limits: { ...DEFAULT_LIMITS, ...Object.fromEntries(given) }, exclude: [home, ...exclude] },
  };
}

/** Runs work that has a folder's project to itself. */
export async function inProject<Result>(
  { objects, surveying }: Store,
  cwd: string,
  work: (open: OpenProject) => Promise<Result>,
): Promise<Result> {
  const project = await findProject(cwd, objects.home);
  const folder = new Folder(objects, project.root);
  return folder.use(() => work({ folder, project, surveying }));
}
