import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { devNull } from "node:os";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { makePrivateFolder, namesIn, tryLock, whileLocked, writePrivate } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { type GitCall, type GitResult, runGit } from "../git.ts";
import { type GitPath, splitPaths } from "./paths.ts";

/** These outrank every `.gitattributes`, so bytes go in and come out as they are. */
const ATTRIBUTES = "* -text -filter -ident -working-tree-encoding !eol !diff !merge\n";
const IS_POSIX = process.platform !== "win32";
const SETTINGS = Object.entries({
  "core.fileMode": IS_POSIX,
  "core.protectNTFS": !IS_POSIX,
  "core.excludesFile": devNull,
  "core.attributesFile": devNull,
  "core.quotePath": false,
}).flatMap(([name, value]) => ["-c", `${name}=${value}`]);

/** A file's mode and contents, as git names them: `100644 <id>`. Null for no file. */
export type Version = string | null;

export interface Change {
  path: GitPath;
  from: Version;
  to: Version;
}

export const modeOf = (version: string): string => version.slice(0, 6);
export const idOf = (version: string): string => version.slice(7);

/** The contents on both sides of each change. */
export function idsIn(changes: readonly Change[]): string[] {
  return changes.flatMap(({ from, to }) => [from, to].flatMap((version) => (version ? idOf(version) : [])));
}

/** Makes a folder into a git directory that has no settings and no hooks. */
export function makeGitDirectory(path: string): void {
  if (existsSync(join(path, "HEAD"))) return;
  for (const name of ["refs", "info"]) makePrivateFolder(join(path, name));
  writePrivate(join(path, "info", "attributes"), ATTRIBUTES, { durable: false });
  writePrivate(join(path, "HEAD"), "ref: refs/heads/none\n", { durable: false });
}

/** The git objects of all checkpoints. Nothing of the user's git set-up reaches them. */
export class Objects {
  readonly home: string;
  readonly directory: string;

  constructor(home: string) {
    this.home = home;
    this.directory = join(home, "checkpoints", "v1");
  }

  /** All else shares the store; collecting garbage has it `alone`. */
  use<Result>(mode: "shared" | "alone", work: () => Promise<Result>): Promise<Result> {
    return whileLocked(join(this.directory, "lock"), mode, () => {
      makePrivateFolder(join(this.directory, "objects"));
      makeGitDirectory(this.directory);
      return work();
    });
  }

  git(args: readonly string[], call: Partial<GitCall> = {}): Promise<GitResult> {
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"))),
      GIT_DIR: this.directory,
      GIT_OBJECT_DIRECTORY: join(this.directory, "objects"),
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_LITERAL_PATHSPECS: "1",
      LC_ALL: "C",
      ...call.env,
    };
    return runGit([...SETTINGS, ...args], { cwd: this.directory, ...call, env });
  }

  /** Removes the objects that a killed git had half written, unless someone is using the store. `gc` does so too. */
  sweep(): void {
    const release = tryLock(join(this.directory, "lock"));
    try {
      const store = join(this.directory, "objects");
      for (const prefix of release ? namesIn(store).filter((name) => name.length === 2) : [])
        for (const name of namesIn(join(store, prefix)))
          if (name.startsWith("tmp_obj_")) rmSync(join(store, prefix, name), { force: true });
    } finally {
      release?.();
    }
  }

  /** Objects are never packed, so each is a file. */
  pathOf(id: string): string {
    return join(this.directory, "objects", id.slice(0, 2), id.slice(2));
  }

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  /** Written here and not by git, since starting a process costs more than all the rest. */
  write(contents: Uint8Array | string): string {
    const stored = Buffer.concat([
      Buffer.from(`blob ${Buffer.byteLength(contents)}\0`),
      Buffer.from(contents),
    ]);
    const id = createHash("sha1").update(stored).digest("hex");
    if (!this.has(id))
      writePrivate(this.pathOf(id), deflateSync(stored), {
        durable: false,
        stagingFolder: join(this.directory, "objects"),
      });
    return id;
  }

  /** Read here and not by git, since a restore may want thousands. Throws unless it is whole. */
  read(id: string): Buffer {
    try {
      const stored = inflateSync(readFileSync(this.pathOf(id)));
      if (createHash("sha1").update(stored).digest("hex") === id)
        return stored.subarray(stored.indexOf(0) + 1);
    } catch {
      // Reported below.
    }
    throw new OffshootError(
      "NO_CHECKPOINT",
      `Part of a checkpoint is missing or damaged, at ${this.pathOf(id)}.`,
    );
  }

  /** Before files are replaced: checks that both versions of each can be read, and are safe from a power cut. */
  async secure(changes: readonly Change[]): Promise<void> {
    for (const id of new Set(idsIn(changes))) {
      this.read(id);
      const file = await open(this.pathOf(id));
      // Windows cannot sync a file that is open for reading.
      await file.sync().catch(() => undefined);
      await file.close();
    }
  }

  async compare(fromTree: string, toTree: string): Promise<Change[]> {
    if (fromTree === toTree) return [];
    const fields = splitPaths(
      (await this.git(["diff-tree", "-r", "-z", "--no-renames", fromTree, toTree])).stdout,
    );
    const version = (mode?: string, id?: string): Version => (Number(mode) === 0 ? null : `${mode} ${id}`);
    return Array.from({ length: fields.length / 2 }, (_, index) => {
      const [fromMode, toMode, fromId, toId] = fields[2 * index]?.slice(1).split(" ") ?? [];
      return {
        path: fields[2 * index + 1] ?? "",
        from: version(fromMode, fromId),
        to: version(toMode, toId),
      };
    });
  }
}
