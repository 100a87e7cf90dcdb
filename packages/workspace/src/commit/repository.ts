import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { look, namesIn } from "@offshoot/disk";
import { anyStatus, dropGitRedirects, type GitCall, NO_FILE, runGit } from "../git.ts";
import type { Folder } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";
import { type GitPath, joinPaths, readable, splitPaths } from "../store/paths.ts";
import { type Change, idOf, isFile, parseChanges, type Version } from "../store/versions.ts";

const SCRATCH_PREFIX = "committing-";
/** A git that has outlived its Offshoot may still be committing from a younger one. */
const SCRATCH_KEPT_MS = 24 * 60 * 60 * 1000;

export interface IndexEntry {
  version: string;
  isUnmerged: boolean;
  /** By `assume-unchanged` or `skip-worktree`. */
  isHidden: boolean;
}

/**
 * The user's repository, with a scratch folder for indexes of our own. Its versions have its own ids, and have been
 * through its filters; `load` and `save` copy them to and from the store. Nothing here runs a hook.
 */
export class Repository {
  readonly root: string;
  readonly objects: Objects;
  readonly scratch: string;

  constructor({ root, objects, directory }: Folder) {
    this.root = root;
    this.objects = objects;
    for (const name of namesIn(directory).filter((each) => each.startsWith(SCRATCH_PREFIX)))
      if (Date.now() - (look(join(directory, name))?.mtimeMs ?? 0) > SCRATCH_KEPT_MS)
        rmSync(join(directory, name), { recursive: true, force: true });
    this.scratch = mkdtempSync(join(directory, SCRATCH_PREFIX));
  }

  [Symbol.dispose](): void {
    rmSync(this.scratch, { recursive: true, force: true });
  }

  /** `env` is added to the user's own. */
  async git(args: readonly string[], { env, ...call }: Partial<GitCall> = {}): Promise<Buffer> {
    const settings = ["-c", `core.hooksPath=${NO_FILE}`, "--no-optional-locks", "--literal-pathspecs"];
    const whole = { ...dropGitRedirects({ ...process.env }), LANGUAGE: "en", ...env };
    return (await runGit([...settings, ...args], { ...call, cwd: this.root, env: whole })).stdout;
  }

  async ask(args: readonly string[], call?: Partial<GitCall>): Promise<string> {
    return String(await this.git(args, call)).trim();
  }

  /** Undefined on a branch that has no commit yet. */
  async head(): Promise<string | undefined> {
    return (
      (await this.ask(["rev-parse", "--verify", "--quiet", "HEAD"], { answers: anyStatus })) || undefined
    );
  }

  /** No commit stands for no files. */
  async compare(from: string | undefined, to: string | undefined): Promise<Change[]> {
    if (from === to) return [];
    const empty = from && to ? "" : await this.ask(["hash-object", "-t", "tree", "--stdin"]);
    return parseChanges(
      await this.git(["diff-tree", "-r", "-z", "--no-renames", from ?? empty, to ?? empty]),
    );
  }

  /** The paths in which the index or the files differ from `HEAD`, and those that are neither tracked nor ignored. */
  async uncommitted(): Promise<Set<GitPath>> {
    const lines = splitPaths(await this.git(["status", "--porcelain", "-z", "--no-renames", "-uall"]));
    return new Set(lines.map((line) => line.slice(3).replace(/\/$/, "")));
  }

  /** @param index One from `makeIndex`; by default the user's own. */
  async readIndex(index?: string): Promise<Map<GitPath, IndexEntry>> {
    const lines = splitPaths(
      await this.git(["ls-files", "--stage", "-v", "-z"], { env: indexVariable(index) }),
    );
    return new Map(
      lines.map((line) => {
        const tab = line.indexOf("\t");
        const [tag = "", mode, id, stage] = line.slice(0, tab).split(" ");
        const entry = { version: `${mode} ${id}`, isUnmerged: stage !== "0", isHidden: /[a-zS]/.test(tag) };
        return [line.slice(tab + 1), entry];
      }),
    );
  }

  /** Returns the path of a new index that holds a commit's files. */
  async makeIndex(commit: string | undefined): Promise<string> {
    const index = join(mkdtempSync(join(this.scratch, "index-")), "index");
    await this.git(["-c", "core.splitIndex=false", "read-tree", commit ?? "--empty"], {
      env: indexVariable(index),
    });
    return index;
  }

  async updateIndex(changes: readonly Change[], index?: string): Promise<void> {
    if (changes.length === 0) return;
    await this.git(["update-index", "-z", "--index-info"], {
      env: indexVariable(index),
      input: indexInfo(changes),
    });
  }

  /** Puts working files in an index of ours as `git add` would, but stores no contents. */
  async addWorkingFiles(paths: readonly GitPath[], index: string): Promise<void> {
    const options = ["--add", "--remove", "--replace", "--info-only", "-z", "--stdin"];
    await this.git(["update-index", ...options], { env: indexVariable(index), input: joinPaths(paths) });
  }

  /** Copies one of the repository's versions to the store. */
  async load(version: Version): Promise<Version> {
    if (!version || this.objects.has(idOf(version))) return version;
    return withId(version, this.objects.write(await this.git(["cat-file", "blob", idOf(version)])));
  }

  /** Copies some of the store's versions to the repository. */
  async save(versions: readonly Version[]): Promise<Version[]> {
    const ids = [...new Set(versions.flatMap((version) => (version ? idOf(version) : [])))];
    if (ids.length === 0) return [...versions];
    for (const id of ids) writeFileSync(join(this.scratch, id), await this.objects.load(id));
    const input = ids.map((id) => `${join(this.scratch, id)}\n`).join("");
    const saved = (await this.ask(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input })).split(
      "\n",
    );
    const newIds = new Map(ids.map((id, place) => [id, saved[place] ?? id]));
    return versions.map((version) => version && withId(version, newIds.get(idOf(version)) ?? ""));
  }

  /** A checkpoint's raw bytes as git would commit them at a path: after its clean filter and its line-ending rules. */
  async clean(path: GitPath, version: Version): Promise<Version> {
    if (!isFile(version)) return version;
    // Among objects of our own, so that a preview leaves nothing in the repository.
    const env = { GIT_OBJECT_DIRECTORY: join(this.scratch, "objects") };
    mkdirSync(env.GIT_OBJECT_DIRECTORY, { recursive: true });
    const hashing = ["-c", "core.safecrlf=false", "hash-object", "-w", "--stdin", `--path=${readable(path)}`];
    const id = await this.ask(hashing, { env, input: await this.objects.load(idOf(version)) });
    if (this.objects.has(id)) return withId(version, id);
    return withId(version, this.objects.write(await this.git(["cat-file", "blob", id], { env })));
  }
}

export const withId = (version: string, id: string): string => `${version.slice(0, 6)} ${id}`;

/** Points git at an index from `makeIndex`. With none, git uses the user's own. */
export const indexVariable = (index: string | undefined): NodeJS.ProcessEnv =>
  index ? { GIT_INDEX_FILE: index } : {};

/** What `git update-index -z --index-info` reads. Removals come first, since a folder may take a file's place. */
export function indexInfo(changes: readonly Change[]): Buffer {
  const removals = changes.flatMap(({ path, from, to }) => (from && !to ? `0 ${idOf(from)}\t${path}` : []));
  return joinPaths([...removals, ...changes.flatMap(({ path, to }) => (to ? `${to}\t${path}` : []))]);
}
