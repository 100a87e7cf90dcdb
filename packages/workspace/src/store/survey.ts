import { accessSync, constants, writeFileSync } from "node:fs";
import { join } from "node:path";
import { canonical, look, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { runGit } from "../git.ts";
import type { Folder } from "./folder.ts";
import { LeftOut } from "./left-out.ts";
import { foldersAbove, type GitPath, isReachable, onDisk, splitPaths, toGitPath } from "./paths.ts";
import type { Project } from "./project.ts";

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

export interface Limits {
  /** A larger file is left out. */
  fileBytes: number;
  /** Past either of these, the checkpoint is skipped. The bytes are those of the files that have changed. */
  files: number;
  changedBytes: number;
}

export interface SurveyOptions {
  limits: Limits;
  /** Never saved, wherever they are. */
  exclude: readonly string[];
  /** Saved even if they are ignored. */
  include?: readonly GitPath[];
}

/** What the folder's index needs, to be as the folder is. */
export interface Survey {
  add: GitPath[];
  remove: GitPath[];
  leftOut: LeftOut;
  bytes: number;
  /** The ignore rules that the index then agrees with, apart from the `.gitignore` files that are in it. */
  rules: string;
  /** What is saved though those rules ignore it. */
  tracked: GitPath[];
}

export async function survey(
  folder: Folder,
  project: Project,
  options: SurveyOptions,
  last: Pick<Survey, "rules" | "tracked"> | undefined,
): Promise<Survey> {
  const { root } = folder;
  const { limits, include = [] } = options;
  const excluded = options.exclude.flatMap((path) => toGitPath(within(root, canonical(path)) ?? "") || []);
  const patterns = excluded.map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`);
  writeFileSync(
    join(folder.directory, "info", "exclude"),
    [project.excludes, ...patterns].join("\n"),
    "latin1",
  );

  const status = await folder.git(STATUS, {
    timeoutMs: LONGEST_LOOK_MS,
    maxOutputBytes: 2 ** 20 + limits.files * BYTES_PER_LISTED_FILE,
  });
  const lines = splitPaths(status.stdout);
  const leftOut = new LeftOut();
  const changed = new Set<GitPath>();
  const remove = new Set<GitPath>();
  // Our HEAD has no commit, so each file in the index is listed as added, and then by how it differs.
  for (const line of lines) {
    if (line.startsWith("A ")) continue;
    const [state, path] = [line[1], line.slice(3)];
    if (state === "!") leftOut.set(path.replace(/\/$/, ""), "ignored");
    else if (path.endsWith("/")) leftOut.set(path.slice(0, -1), "repository");
    else (state === "D" ? remove : changed).add(path);
  }
  if (lines.length - leftOut.size - remove.size > limits.files)
    throw tooMuch(root, `more than ${limits.files.toLocaleString("en")} files`);
  for (const [, path = ""] of status.stderr.matchAll(/could not open directory '(.*)\/'/g))
    leftOut.set(path, "unreadable");

  const isRuleFile = (path: GitPath): boolean => /(^|\/)\.gitignore$/.test(path);
  const ruleFiles = [...leftOut.keys()].filter(isRuleFile).map((path) => onDisk(root, path));
  const stamps = [project.index ?? "", ...ruleFiles].map((path) => look(path)?.ctimeMs);
  const rules = JSON.stringify([project.excludes, excluded, stamps, include]);
  const mayHaveChanged = rules !== last?.rules || [...changed, ...remove].some(isRuleFile);
  const ignored = mayHaveChanged
    ? await sortIgnored(folder, project, include)
    : { keep: last.tracked, drop: [] };
  for (const path of ignored.drop) {
    changed.delete(path);
    remove.add(path);
    if (look(onDisk(root, path))) leftOut.set(path, "ignored");
  }
  for (const path of ignored.keep) {
    if (leftOut.reasonFor(path) !== "ignored" || !isReachable(root, path)) continue;
    leftOut.delete(path);
    changed.add(path);
  }

  const add: GitPath[] = [];
  let bytes = 0;
  for (const path of changed) {
    const isExcluded = [...foldersAbove(path), path].some((each) => excluded.includes(each));
    const found = isExcluded ? "ignored" : measure(onDisk(root, path), limits);
    if (typeof found === "number") {
      add.push(path);
      bytes += found;
      if (bytes > limits.changedBytes)
        throw tooMuch(root, `more than ${Math.round(limits.changedBytes / 2 ** 20)} MiB of new files`);
    } else {
      remove.add(path);
      if (found) leftOut.set(path, found);
    }
  }
  return { add, remove: [...remove], leftOut, bytes, rules, tracked: ignored.keep };
}

/**
 * What git tracks is not ignored, whatever the rules say; and a file in our index may have become ignored.
 * Looking for those costs two more passes, so it is done only when a rule may have changed.
 */
async function sortIgnored(
  folder: Folder,
  { repository }: Project,
  include: readonly GitPath[],
): Promise<{ keep: GitPath[]; drop: GitPath[] }> {
  const listing = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
  const [tracked, indexed] = await Promise.all([
    repository ? runGit(listing, { cwd: folder.root }) : undefined,
    folder.git(listing),
  ]);
  const keep = new Set([...(tracked ? splitPaths(tracked.stdout) : []), ...include]);
  return { keep: [...keep], drop: splitPaths(indexed.stdout).filter((path) => !keep.has(path)) };
}

/** A file's size, or why it cannot be saved; undefined if it is no file. */
function measure(path: Buffer, limits: Limits): number | "large" | "unreadable" | "repository" | undefined {
  try {
    const stats = look(path);
    if (stats?.isSymbolicLink()) return stats.size;
    if (stats?.isDirectory()) return look(Buffer.concat([path, Buffer.from("/.git")])) && "repository";
    if (!stats?.isFile()) return undefined;
    accessSync(path, constants.R_OK);
    return stats.size > limits.fileBytes ? "large" : stats.size;
  } catch {
    return "unreadable";
  }
}

function tooMuch(root: string, what: string): OffshootError {
  return new OffshootError(
    "LIMIT_EXCEEDED",
    `${root} has ${what}. Name what need not be saved in a .gitignore, or raise the limit.`,
  );
}
