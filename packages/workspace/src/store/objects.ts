import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { deflateSync, inflate, inflateSync } from "node:zlib";
import {
  bestEffort,
  isMissing,
  makePrivateFolder,
  namesIn,
  Pace,
  tryLock,
  whileLocked,
  writePrivate,
} from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { allEnded } from "../all-ended.ts";
import { anyStatus, type GitCall, type GitResult, NO_FILE, runGit } from "../git.ts";
import { Packs } from "../packs/packs.ts";
import { requireKnownFormat, upgrade } from "./format.ts";
import { type GitPath, splitPaths } from "./paths.ts";
import { Refs } from "./refs.ts";
import { type Change, idsIn, isId, parseChanges } from "./versions.ts";

/** These outrank every `.gitattributes`, so bytes go in and come out as they are. */
const ATTRIBUTES = "* -text -filter -ident -working-tree-encoding !eol !diff !merge\n";
/** Sessions must still be able to write, after a checkpoint. */
export const SPARE_BYTES: number = 64 * 2 ** 20;
const SYNCED_AT_ONCE = 16;
const IS_POSIX = process.platform !== "win32";
const SETTINGS = Object.entries({
  "core.fileMode": IS_POSIX,
  "core.protectNTFS": !IS_POSIX,
  "core.excludesFile": NO_FILE,
  "core.attributesFile": NO_FILE,
  "core.quotePath": false,
  // The version that `index-file.ts` reads. From git 2.40 it is written with no checksum, which only `git fsck` looks at.
  "index.version": 2,
  "index.skipHash": true,
}).flatMap(([name, value]) => ["-c", `${name}=${value}`]);

const hashOf = (...parts: (Uint8Array | string)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest("hex");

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
  /** A git directory. */
  readonly directory: string;
  readonly objectsFolder: string;
  readonly packs: Packs;
  readonly refs: Refs;
  /** What `compareAhead` has found, until `compare` is asked for it. */
  readonly #compared = new Map<string, Change[]>();

  constructor(home: string) {
    this.home = home;
    this.directory = join(home, "checkpoints", "v1");
    this.objectsFolder = join(this.directory, "objects");
    this.packs = new Packs(join(this.objectsFolder, "pack"));
    this.refs = new Refs(this.directory);
  }

  /** All else shares the store; collecting garbage has it `alone`. */
  use<Result>(mode: "shared" | "alone", work: () => Promise<Result>): Promise<Result> {
    return whileLocked(join(this.directory, "lock"), mode, async () => {
      requireKnownFormat(this.directory);
      makePrivateFolder(this.objectsFolder);
      // Only packing depends on it, and a full disk must not stop a read.
      bestEffort(() => upgrade(this.directory));
      makeGitDirectory(this.directory);
      return work();
    });
  }

  git(args: readonly string[], call: Partial<GitCall> = {}): Promise<GitResult> {
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"))),
      GIT_DIR: this.directory,
      GIT_OBJECT_DIRECTORY: this.objectsFolder,
      GIT_CONFIG_GLOBAL: NO_FILE,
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
      const store = this.objectsFolder;
      for (const prefix of release ? namesIn(store).filter((name) => name.length === 2) : [])
        for (const name of namesIn(join(store, prefix)))
          if (name.startsWith("tmp_obj_")) rmSync(join(store, prefix, name), { force: true });
    } finally {
      release?.();
    }
  }

  /** Where an object lies until it is packed. */
  pathOf(id: string): string {
    return join(this.objectsFolder, id.slice(0, 2), id.slice(2));
  }

  has(id: string): boolean {
    // In this order, since a loose object goes only once a pack has it.
    return isId(id) && (existsSync(this.pathOf(id)) || this.packs.find((pack) => pack.has(id)) === true);
  }

  /** Gives refs to trees and blobs that are in the store. They last until `gc` finds that nothing names them. */
  hold(ids: Iterable<string>): void {
    for (const id of ids) this.refs.add(id);
  }

  /** Written here and not by git, since starting a process costs more than all the rest. It is held. */
  write(contents: Uint8Array | string): string {
    const stored = Buffer.concat([
      Buffer.from(`blob ${Buffer.byteLength(contents)}\0`),
      Buffer.from(contents),
    ]);
    const id = hashOf(stored);
    if (!this.has(id))
      writePrivate(this.pathOf(id), deflateSync(stored), {
        durable: false,
        stagingFolder: this.objectsFolder,
      });
    this.hold([id]);
    return id;
  }

  /** Read here and not by git, since a restore may want thousands. Throws unless it is whole. */
  read(id: string): Buffer {
    return this.#contentsOf(
      id,
      bestEffort(() => inflateSync(readFileSync(this.pathOf(id)))),
    );
  }

  /** As `read`. A loose object is read off this thread. */
  async load(id: string): Promise<Buffer> {
    const stored = readFile(this.pathOf(id)).then((packed) => promisify(inflate)(packed));
    return this.#contentsOf(id, await stored.catch(() => undefined));
  }

  /** Before files are replaced: checks that both versions of each can be read, and are safe from a power cut. */
  async secure(changes: readonly Change[]): Promise<void> {
    const waiting = new Set(idsIn(changes)).values();
    const secureEach = async (): Promise<void> => {
      for (const id of waiting) {
        await this.load(id);
        // One that is not loose is in a pack, which was synced when it was made.
        const file = await open(this.pathOf(id)).catch((error) => {
          if (!isMissing(error)) throw error;
        });
        // Windows syncs only a file that is open for writing, and git's objects are read-only.
        await file?.sync().catch(() => undefined);
        await file?.close();
      }
    };
    await allEnded(Array.from({ length: SYNCED_AT_ONCE }, secureEach));
  }

  async compare(fromTree: string, toTree: string): Promise<Change[]> {
    if (fromTree === toTree) return [];
    const known = this.#compared.get(`${fromTree} ${toTree}`);
    this.#compared.delete(`${fromTree} ${toTree}`);
    if (known) return known;
    return parseChanges((await this.git(["diff-tree", "-r", "-z", "--no-renames", fromTree, toTree])).stdout);
  }

  /** Compares many pairs of trees in one process. A key is the two ids. It has none if any cannot be read. */
  async compareAll(pairs: readonly (readonly [string, string])[]): Promise<Map<string, Change[]>> {
    const { status, stdout } = await this.git(["diff-tree", "--stdin", "-r", "-z", "--no-renames"], {
      input: pairs.map(([from, to]) => `${from} ${to}\n`).join(""),
      answers: anyStatus,
    });
    const listings = stdout.toString("latin1").matchAll(/(\w{40} \w{40})\n((?::[^\0]*\0[^\0]*\0)*)/gy);
    return new Map(
      [...(status === 0 ? listings : [])].map(([, pair = "", listing = ""]) => [
        pair,
        parseChanges(Buffer.from(listing, "latin1")),
      ]),
    );
  }

  /** For a caller that is about to `compare` these pairs one by one, which would start git for each. */
  async compareAhead(pairs: readonly (readonly [string, string])[]): Promise<void> {
    const differing = pairs.filter(([from, to]) => from !== to);
    this.#compared.clear();
    if (differing.length < 2) return;
    for (const [pair, changes] of await this.compareAll(differing)) this.#compared.set(pair, changes);
  }

  /** The files that git takes to have been renamed, by their old paths. */
  async renames(fromTree: string, toTree: string): Promise<Map<GitPath, GitPath>> {
    const options = ["-r", "-z", "--find-renames", "--diff-filter=R", "--name-status"];
    const fields = splitPaths((await this.git(["diff-tree", ...options, fromTree, toTree])).stdout);
    return new Map(
      fields.flatMap((path, index) => (index % 3 === 1 ? [[path, fields[index + 1] ?? ""]] : [])),
    );
  }

  /** The version of each file in a tree. */
  async list(tree: string): Promise<Map<GitPath, string>> {
    const versions = new Map<GitPath, string>();
    for await (const line of new Pace().over(
      splitPaths((await this.git(["ls-tree", "-r", "-z", tree])).stdout),
    )) {
      const tab = line.indexOf("\t");
      versions.set(line.slice(tab + 1), line.slice(0, tab).replace(" blob", ""));
    }
    return versions;
  }

  /** @param loose The object's loose file, inflated. If that is not sound, a pack's copy may be. */
  #contentsOf(id: string, loose: Buffer | undefined): Buffer {
    if (loose && hashOf(loose) === id) return loose.subarray(loose.indexOf(0) + 1);
    const packed = this.packs.find((pack) => {
      const { type, contents } = pack.read(id) ?? {};
      return contents && hashOf(`${type} ${contents.length}\0`, contents) === id ? contents : undefined;
    });
    if (packed) return packed;
    throw new OffshootError(
      "NO_CHECKPOINT",
      `Part of a checkpoint is missing or damaged: the object ${id} in ${this.directory}.`,
    );
  }
}
