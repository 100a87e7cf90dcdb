import { dirname } from "node:path";
import { canonical, look, within } from "@offshoot/disk";
import { checkpointOptions } from "@offshoot/session-files/internal";
import type { ListedSession, SessionStore } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { Repository, SavedFiles } from "@offshoot/workspace/internal";

export interface ProjectSession extends ListedSession {
  /** The top of the checkout that it works in. */
  root: string;
  /** Its folder is gone, so only its checkpoints can say whether that was a worktree of this project. */
  isUnplaced: boolean;
}

/** A repository with all its worktrees, or a plain folder with its forks. */
export interface Project {
  store: SessionStore;
  checkpoints: CheckpointStore;
  saved: SavedFiles;
  repository: Repository | undefined;
  /** The top of the checkout that the question is about. */
  root: string;
  /** The same from every worktree. */
  name: string;
  /** The commit that each worktree has checked out, by its folder. */
  heads: ReadonlyMap<string, string | undefined>;
  /** Each comes before the sessions that were copied from it. */
  sessions(): ProjectSession[];
}

export async function openProject(store: SessionStore, folder: string): Promise<Project> {
  const options = checkpointOptions(store);
  const checkpoints = new CheckpointStore(options);
  const repository = await Repository.around(folder, store.home);
  const root = repository?.root ?? checkpoints.worktreeOf(folder) ?? plainRoot(store, canonical(folder));
  const heads = (await repository?.worktrees()) ?? new Map<string, string>();
  return {
    store,
    checkpoints,
    saved: new SavedFiles(options),
    repository,
    root,
    name: repository?.directory ?? checkpoints.originOf(root),
    heads,
    sessions: () => sessionsIn(store, [...heads.keys(), root], repository),
  };
}

/** Outside a repository, the nearest folder that a session works in. */
function plainRoot(store: SessionStore, folder: string): string {
  const above = store.list({ project: folder }).sessions.map(({ cwd }) => canonical(cwd));
  return (
    above
      .filter((cwd) => within(cwd, folder) !== undefined)
      .sort()
      .at(-1) ?? folder
  );
}

function sessionsIn(
  store: SessionStore,
  roots: readonly string[],
  repository?: Repository,
): ProjectSession[] {
  const own = new Set(store.list({ project: roots[0] }).sessions.map(({ path }) => path));
  const all = store.list().sessions;
  const tops = new Set(roots);
  const folders = new Map(
    [...new Set(all.map(({ cwd }) => cwd))].map((cwd) => [
      cwd,
      { top: topOf(cwd, tops), isGone: !look(cwd) },
    ]),
  );
  const depths = new Map<string | null, number>();
  // The list has each fork under its parent.
  for (const { path, parentPath } of all) depths.set(path, (depths.get(parentPath) ?? 0) + 1);
  const depthOf = ({ path }: ListedSession): number => depths.get(path) ?? 0;

  return all
    .flatMap((session) => {
      const { top, isGone } = folders.get(session.cwd) ?? {};
      const isUnplaced = !own.has(session.path) && top === undefined;
      return isUnplaced && !(repository && isGone)
        ? []
        : { ...session, root: top ?? session.cwd, isUnplaced };
    })
    .sort(
      (a, b) =>
        Number(a.static) - Number(b.static) || depthOf(a) - depthOf(b) || (a.created < b.created ? -1 : 1),
    );
}

/** The one of `tops` that a folder is in, unless it is in another repository below that. */
function topOf(cwd: string, tops: ReadonlySet<string>): string | undefined {
  for (let folder = cwd && canonical(cwd); folder; folder = dirname(folder)) {
    if (tops.has(folder)) return folder;
    if (look(`${folder}/.git`) || dirname(folder) === folder) break;
  }
  return undefined;
}
