import { accessSync, constants, type Stats, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, canonical, look, Pace, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { allEnded } from "../all-ended.ts";
import { runGit } from "../git.ts";
import { mayBeAfter } from "./file-times.ts";
import type { Folder } from "./folder.ts";
import { digestOfPaths } from "./index-file.ts";
import type { LeftOut } from "./left-out.ts";
import { foldersAbove, type GitPath, isAmong, isReachable, onDisk, splitPaths, toGitPath } from "./paths.ts";
import type { Project } from "./project.ts";
import { readStatus } from "./status.ts";
import { watchLeftOut } from "./watch.ts";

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
}

/** What git's rules say of the folder. Finding it out takes more passes, so it is kept until a rule may have changed. */
export interface Rulings {
  /** Stands for the rules, apart from the `.gitignore` files that are in our index. */
  rules: string;
  /** What is saved though the rules ignore it, since the repository tracks it. */
  tracked: GitPath[];
  /** What a sparse checkout keeps off the disk. */
  sparse: GitPath[];
}

/** What the folder's index needs, to be as the folder is. */
export interface Survey extends Rulings {
  /** With each file's size. */
  add: Map<GitPath, number>;
  remove: GitPath[];
  /** Files whose permissions may have changed, besides those to add. */
  touched: GitPath[];
  leftOut: LeftOut;
  bytes: number;
}

/** Offshoot's own files and folders, as paths from a project's root. */
export function excludedIn(root: string, { exclude }: SurveyOptions): Set<GitPath> {
  return new Set(exclude.flatMap((path) => toGitPath(within(root, canonical(path)) ?? "") || []));
}

/** @param tree What the folder's index holds, if that is as the last snapshot left it. */
export async function survey(
  folder: Folder,
  project: Project,
  options: SurveyOptions,
  last: Rulings | undefined,
  tree: string | undefined,
): Promise<Survey> {
  const { root } = folder;
  const { limits } = options;
  const excluded = excludedIn(root, options);
  const patterns = [...excluded].map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`);
  writeFileSync(
    join(folder.directory, "info", "exclude"),
    [project.excludes, ...patterns].join("\n"),
    "latin1",
  );
  const [{ changed, remove, touched, leftOut, files }, trackedPaths] = await allEnded([
    readStatus(folder, { tree, mostFiles: limits.files }),
    stampOfTracked(project),
  ]);
  if (files > limits.files) throw tooMuch(root, `more than ${limits.files.toLocaleString("en")} files`);

  const isRuleFile = (path: GitPath): boolean => /(^|\/)\.gitignore$/.test(path);
  const ruleFiles = [...leftOut.paths.keys()].filter(isRuleFile).map((path) => onDisk(root, path));
  let rules = JSON.stringify([project.excludes, [...excluded], trackedPaths, ruleFiles.map(changeStamp)]);
  const mayHaveChanged = rules !== last?.rules || [...changed, ...remove].some(isRuleFile);
  const { tracked, sparse, dropped } = mayHaveChanged
    ? await applyRules(folder, project)
    : { ...last, dropped: [] };
  // If the repository's index changed meanwhile, these rulings are not those of its stamp.
  if (mayHaveChanged && stampOfTracked(project) !== trackedPaths) rules = "";
  for (const path of dropped) {
    changed.delete(path);
    remove.add(path);
    if (look(onDisk(root, path))) leftOut.paths.set(path, "ignored");
  }
  for (const path of tracked) {
    if (leftOut.reasonFor(path) !== "ignored" || !isReachable(root, path)) continue;
    leftOut.paths.delete(path);
    changed.add(path);
  }
  for (const path of sparse) if (!look(onDisk(root, path))) leftOut.paths.set(path, "sparse");

  const add = new Map<GitPath, number>();
  let bytes = 0;
  for await (const path of new Pace().over(changed)) {
    const found = isAmong(excluded, path) ? "ignored" : measure(onDisk(root, path), limits);
    if (typeof found === "object") {
      add.set(path, found.size);
      bytes += found.size;
      if (bytes > limits.changedBytes)
        throw tooMuch(root, `more than ${Math.round(limits.changedBytes / 2 ** 20)} MiB of new files`);
    } else {
      remove.add(path);
      if (found) leftOut.paths.set(path, found);
    }
  }
  watchLeftOut(root, leftOut, new Set([...excluded, ...tracked.filter((path) => !remove.has(path))]));
  return { add, remove: [...remove], touched, leftOut, bytes, rules, tracked, sparse };
}

/** Differs whenever the repository may track other paths. Staging or committing an edit seldom changes it. */
function stampOfTracked({ index }: Project): number | string | undefined {
  return index && (bestEffort(() => digestOfPaths(index)) ?? bestEffort(() => changeStamp(index)));
}

/** Differs whenever a file may have changed. A second write within one tick of the disk's clock keeps the file's time. */
function changeStamp(path: string | Buffer): number | string | undefined {
  const [changed, now] = [look(path)?.ctimeMs, Date.now()];
  return changed !== undefined && mayBeAfter(changed, now) ? `unsettled at ${now}` : changed;
}

/** What git tracks is not ignored, whatever the rules say; and a file in our index may have become ignored. */
async function applyRules(
  folder: Folder,
  { repository, isSparse }: Project,
): Promise<Omit<Rulings, "rules"> & { dropped: GitPath[] }> {
  const listing = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
  const [theirs, ours, sparse] = await allEnded([
    repository ? runGit(listing, { cwd: folder.root }) : undefined,
    folder.git(listing),
    isSparse ? sparsePaths(folder.root) : [],
  ]);
  const tracked = new Set(theirs ? splitPaths(theirs.stdout) : []);
  return {
    tracked: [...tracked],
    sparse,
    dropped: splitPaths(ours.stdout).filter((path) => !tracked.has(path)),
  };
}

/** The outermost folders, or the files, that the repository tracks and has been told to keep off the disk. */
async function sparsePaths(root: string): Promise<GitPath[]> {
  const missing = new Set<GitPath>();
  for await (const line of new Pace().over(
    splitPaths((await runGit(["ls-files", "-z", "-t"], { cwd: root })).stdout),
  )) {
    const path = line.slice(2);
    if (line[0] !== "S" || isAmong(missing, path)) continue;
    const outermost = [...foldersAbove(path), path].find((each) => !look(onDisk(root, each)));
    if (outermost) missing.add(outermost);
  }
  return [...missing];
}

/** A file that can be saved, or why it cannot be; undefined if it is no file. */
function measure(path: Buffer, limits: Limits): Stats | "large" | "unreadable" | "repository" | undefined {
  try {
    const stats = look(path);
    if (stats?.isSymbolicLink()) return stats;
    if (stats?.isDirectory()) return look(Buffer.concat([path, Buffer.from("/.git")])) && "repository";
    if (!stats?.isFile()) return undefined;
    accessSync(path, constants.R_OK);
    return stats.size > limits.fileBytes ? "large" : stats;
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
