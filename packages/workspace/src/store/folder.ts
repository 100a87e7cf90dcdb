import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
  bestEffort,
  isHeld,
  look,
  namesIn,
  pathKey,
  tryLock,
  whileLocked,
  writePrivate,
} from "@offshoot/disk";
import type { GitCall, GitResult } from "../git.ts";
import { makeGitDirectory, type Objects } from "./objects.ts";

/** The variable by which a session's shell command shows that it is the work under way, and need not wait for itself. */
export const PASS_VARIABLE = "OFFSHOOT_COMMAND";

/**
 * Says that a folder is in use, and keeps its objects until its session names them. A `work` mark is for a turn or
 * a command, which may write there. A `hold` only keeps the folder from being freed.
 */
export interface Mark {
  keep(ids: readonly string[]): void;
  /** Whether other work has been under way in the folder at any time since the mark was made. */
  wasShared(): boolean;
  /** Lets the processes that have this pass run operations, though the work is under way. With none, nobody may. */
  admit(pass: string | undefined): void;
  release(): void;
}

/** A lease is a work mark for work that no one process lasts through. It runs out unless it is renewed this often. */
export const LEASE_MS = 5000;
const LEASE_PREFIX = "lease-";

/** What the store knows of one working folder: an index, so that only changed files are read, and its operations. */
export class Folder {
  readonly objects: Objects;
  readonly root: string;
  readonly directory: string;
  readonly indexFile: string;

  constructor(objects: Objects, root: string) {
    this.objects = objects;
    this.root = root;
    this.directory = join(objects.directory, "folders", pathKey(root));
    this.indexFile = join(this.directory, "index");
  }

  /** One process at a time looks at a folder or changes it. */
  use<Result>(work: () => Promise<Result>): Promise<Result> {
    // git holds this whenever it writes objects.
    const indexLock = `${this.indexFile}.lock`;
    if (look(indexLock)) this.objects.sweep();
    return this.objects.use("shared", () =>
      whileLocked(join(this.directory, "lock"), "alone", () => {
        makeGitDirectory(this.directory);
        // Left by a git that was killed: any that is running would be under our lock.
        rmSync(indexLock, { force: true });
        return work();
      }),
    );
  }

  git(args: readonly string[], call: Partial<GitCall> = {}): Promise<GitResult> {
    return this.objects.git(args, {
      ...call,
      cwd: this.root,
      env: { GIT_DIR: this.directory, GIT_WORK_TREE: this.root, ...call.env },
    });
  }

  /** @param lease Makes the mark a lease of this name, or renews that. */
  mark(kind: "work" | "hold", lease?: string): Mark {
    const path = join(this.directory, "running", lease ? LEASE_PREFIX + lease : `${kind}-${randomUUID()}`);
    const others = kind === "work" ? this.#workMarks().filter((each) => each !== path) : [];
    const unlock = lease ? undefined : tryLock(path);
    if (lease) renew(path);
    if (others.length > 0) for (const each of [...others, path]) writeFileSync(`${each}.shared`, "");
    return {
      keep: (ids) => {
        appendFileSync(`${path}.ids`, `${ids.join(" ")} `);
        if (lease) renew(path);
      },
      wasShared: () => look(`${path}.shared`) !== undefined,
      admit: (pass) => (pass ? writeFileSync(`${path}.pass`, pass) : rmSync(`${path}.pass`, { force: true })),
      release: () => {
        removeMark(path);
        unlock?.();
      },
    };
  }

  /** Unlike `mark`, this looks at no other mark, and so needs no lock. */
  lease(name: string): { renew(): void; isFresh(): boolean; release(): void } {
    const path = join(this.directory, "running", LEASE_PREFIX + name);
    return { renew: () => renew(path), isFresh: () => isFresh(path), release: () => removeMark(path) };
  }

  /** Whether a turn or a command is running here. */
  get isBusy(): boolean {
    return this.#workMarks().length > 0;
  }

  /** This process's pass, if all the work that is running here admits it. */
  get pass(): string | undefined {
    const [pass, marks] = [process.env[PASS_VARIABLE], this.#workMarks()];
    const admits = (mark: string): boolean => bestEffort(() => readFileSync(`${mark}.pass`, "utf8")) === pass;
    return pass && marks.length > 0 && marks.every(admits) ? pass : undefined;
  }

  /** Whether anything at all is using the folder. */
  get isMarked(): boolean {
    return liveMarks(this.directory).length > 0;
  }

  #workMarks(): string[] {
    return liveMarks(this.directory).filter((path) => !basename(path).startsWith("hold-"));
  }
}

/** The store's directory for each folder that it knows. */
export function folderDirectories(objects: Objects): string[] {
  const folders = join(objects.directory, "folders");
  return namesIn(folders).map((name) => join(folders, name));
}

/** The ids that each live mark keeps. */
export function marksIn(directory: string): string[][] {
  return liveMarks(directory).map(idsKeptBy);
}

/** The marks of dead processes are swept up. */
function liveMarks(directory: string): string[] {
  const running = join(directory, "running");
  return namesIn(running)
    .filter((name) => !name.includes("."))
    .flatMap((name) => {
      const path = join(running, name);
      if (name.startsWith(LEASE_PREFIX) ? isFresh(path) : isHeld(path)) return path;
      removeMark(path);
      return [];
    });
}

function renew(lease: string): void {
  writePrivate(lease, "", { durable: false });
}

function isFresh(lease: string): boolean {
  return Math.abs(Date.now() - (look(lease)?.mtimeMs ?? 0)) < LEASE_MS;
}

function removeMark(path: string): void {
  for (const ending of [".ids", ".shared", ".pass", ""]) rmSync(path + ending, { force: true });
}

function idsKeptBy(mark: string): string[] {
  try {
    return readFileSync(`${mark}.ids`, "latin1").trim().split(" ");
  } catch {
    // It has none yet; or it has just been released, and its session has them.
    return [];
  }
}
