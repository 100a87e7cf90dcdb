// A project's root moves when a repository is made or removed above or below the session's folder.
import { within } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { anyStatus } from "../git.ts";
import { originOf } from "../worktrees/record.ts";
import { LeftOut } from "./left-out.ts";
import type { Objects } from "./objects.ts";
import { type GitPath, toGitPath } from "./paths.ts";
import { type Change, EMPTY_TREE } from "./versions.ts";

/** A snapshot, or the part of it that lies in one folder. */
export interface View {
  tree: string;
  leftOut: LeftOut;
}

/** The way from one root down to another. A worktree stands for its origin. Empty unless one lies in the other. */
export function wayDown(outer: string, inner: string): GitPath {
  return outer === inner ? "" : toGitPath(within(originOf(outer), originOf(inner)) ?? "");
}

/** Whether one of two roots lies below the other, so that they give one file different paths. */
export function areNested(one: string, other: string): boolean {
  return wayDown(one, other) !== "" || wayDown(other, one) !== "";
}

/** Turns a path from one root into the path from another; undefined for a file that lies outside that. */
export function pathMapper(from: string, to: string): (path: GitPath) => GitPath | undefined {
  const [up, down] = [wayDown(to, from), wayDown(from, to)];
  if (up) return (path) => (path ? `${up}/${path}` : up);
  if (down) return (path) => (path.startsWith(`${down}/`) ? path.slice(down.length + 1) : undefined);
  return (path) => path;
}

/** Changes with paths from another root. Those that lie `outside` it keep their old paths. */
export function mapChanges<Any extends Change>(
  changes: readonly Any[],
  from: string,
  to: string,
): { inside: Any[]; outside: Any[] } {
  const [map, inside, outside]: [(path: GitPath) => GitPath | undefined, Any[], Any[]] = [
    pathMapper(from, to),
    [],
    [],
  ];
  for (const change of changes) {
    const path = map(change.path);
    if (path === undefined) outside.push(change);
    else inside.push({ ...change, path });
  }
  return { inside, outside };
}

/** Two snapshots, cut down to the folder that both cover, which is `root`. */
export async function align(
  objects: Objects,
  from: Snapshot,
  to: Snapshot,
): Promise<{ before: View; after: View; root: string }> {
  const up = wayDown(to.root, from.root);
  return {
    before: await viewOf(objects, from, wayDown(from.root, to.root)),
    after: await viewOf(objects, to, up),
    root: up ? from.root : to.root,
  };
}

async function viewOf(objects: Objects, snapshot: Snapshot, folder: GitPath): Promise<View> {
  const leftOut = LeftOut.read(objects, snapshot.leftOut);
  if (!folder) return { tree: snapshot.tree, leftOut };
  const input = Buffer.from(`${snapshot.tree}:${folder}\n`, "latin1");
  const { stdout } = await objects.git(["cat-file", "--batch-check"], { input, answers: anyStatus });
  return { tree: /^(\w{40}) tree /.exec(String(stdout))?.[1] ?? EMPTY_TREE, leftOut: leftOut.inside(folder) };
}
