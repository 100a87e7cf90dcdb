// How a folder differs from our index of it, by one run of `git status`.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Folder } from "./folder.ts";
import { changedEntries, countOfEntries, pathsIn, readIndex } from "./index-file.ts";
import { LeftOut } from "./left-out.ts";
import { type GitPath, splitPaths } from "./paths.ts";
import { respelled } from "./spelling.ts";

const LONGEST_LOOK_MS = 30_000;
const BYTES_PER_LISTED_FILE = 300;
const STATUS = [
  "status",
  "--porcelain",
  "-z",
  "--no-renames",
  "--untracked-files=all",
  "--ignored=matching",
  "--ignore-submodules=all",
];

export interface Status {
  /** New or edited. */
  changed: Set<GitPath>;
  remove: Set<GitPath>;
  /** Files that may have new times though their contents are the same, as after a `chmod`. */
  touched: GitPath[];
  leftOut: LeftOut;
  /** How many files the folder has, apart from those that are left out. */
  files: number;
}

export interface StatusOptions {
  /** The tree that the index holds. Without it, every file counts as touched. */
  tree: string | undefined;
  /** Far past this many, it throws `LIMIT_EXCEEDED`. */
  mostFiles: number;
}

export async function readStatus(folder: Folder, { tree, mostFiles }: StatusOptions): Promise<Status> {
  const before = tree ? readIndex(folder.indexFile) : undefined;
  const { stdout, stderr } = await folder.git(STATUS, {
    env: tree ? withHeadAt(folder, tree) : undefined,
    timeoutMs: LONGEST_LOOK_MS,
    maxOutputBytes: 2 ** 20 + mostFiles * BYTES_PER_LISTED_FILE,
  });
  const [changed, remove, leftOut] = [new Set<GitPath>(), new Set<GitPath>(), new LeftOut()];
  const fresh: GitPath[] = [];
  // A line's second letter says how the file differs from the index.
  for (const line of splitPaths(stdout)) {
    const [state, path] = [line[1], line.slice(3)];
    if (state === " ") continue;
    if (state === "!") leftOut.paths.set(path.replace(/\/$/, ""), "ignored");
    else if (path.endsWith("/")) leftOut.paths.set(path.slice(0, -1), "repository");
    else if (state === "D") remove.add(path);
    else {
      changed.add(path);
      if (state === "?") fresh.push(path);
    }
  }
  for (const [, path = ""] of stderr.matchAll(/could not open directory '(.*)\/'/g))
    leftOut.paths.set(path, "unreadable");

  const index = readIndex(folder.indexFile);
  const files = countOfEntries(index) + fresh.length - remove.size;
  for (const path of fresh.length > 0 ? respelled(folder.root, pathsIn(index), fresh) : []) {
    changed.delete(path);
    remove.add(path);
  }
  // git does not list a file that has only new times, but it writes those to the index.
  const touched = changedEntries(before, index) ?? pathsIn(index);
  return { changed, remove, touched, leftOut, files };
}

/**
 * The variables that give git a `HEAD` like the index, so that it does not list every file as added.
 * The folder's own `HEAD` must have no commit, since release 0.1.0 counts on that list.
 */
function withHeadAt({ directory, indexFile }: Folder, tree: string): NodeJS.ProcessEnv {
  const beside = join(directory, "last");
  mkdirSync(beside, { recursive: true });
  // To write over a file would wait for the disk.
  rmSync(join(beside, "HEAD"), { force: true });
  writeFileSync(join(beside, "HEAD"), `${tree}\n`);
  return { GIT_DIR: beside, GIT_COMMON_DIR: directory, GIT_INDEX_FILE: indexFile };
}
