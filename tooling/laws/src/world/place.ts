import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import type { File, Files } from "../model/files.ts";
import { Ledger, type State } from "../model/ledger.ts";

const HAS_MODES = process.platform !== "win32";

/** A real folder: the project, or a worktree. */
export class Place {
  readonly name: string;
  readonly folder: string;
  /** What the folder is in the project. Empty, but for a worktree of a subfolder. */
  readonly prefix: string;
  readonly ledger: Ledger;
  /** Its files when it was last set up. */
  asSetUp: Files;
  /** Set from when it is freed until it is seen again. */
  freed?: { operationId: string | undefined };

  constructor(name: string, folder: string, prefix: string, state: Omit<State, "files">) {
    this.name = name;
    this.folder = folder;
    this.prefix = prefix;
    this.asSetUp = this.read();
    this.ledger = new Ledger({ ...state, files: this.asSetUp });
  }

  get exists(): boolean {
    return existsSync(this.folder);
  }

  onDisk(path: string): string {
    return join(this.folder, posix.relative(`/${this.prefix}`, `/${path}`));
  }

  /** The model's name for a path from some folder. */
  pathOf(folder: string, path: string): string {
    return posix.join("/", this.prefix, ...relative(this.folder, folder).split(sep), path).slice(1);
  }

  read(): Files {
    const files = new Map<string, File>();
    const folders = [this.folder];
    for (const folder of folders)
      for (const name of readdirSync(folder).sort()) {
        if (name === ".git") continue;
        const stats = statSync(join(folder, name));
        if (stats.isDirectory()) folders.push(join(folder, name));
        else
          files.set(this.pathOf(folder, name), {
            text: readFileSync(join(folder, name), "utf8"),
            isPrivate: HAS_MODES && (stats.mode & 0o044) === 0,
            isExecutable: HAS_MODES && (stats.mode & 0o100) > 0,
          });
      }
    return files;
  }

  /** Runs git in the project's root. Undefined if it fails. */
  git(...args: string[]): string | undefined {
    return gitIn(this.onDisk(this.ledger.now.root), ...args);
  }
}

/** Undefined if it fails. */
export function gitIn(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** What is checked out in a folder. */
export function headIn(cwd: string): Pick<State, "head" | "branch"> {
  const [head, branch] = gitIn(cwd, "rev-parse", "HEAD", "--abbrev-ref", "HEAD")?.split("\n") ?? [];
  return { head, branch };
}
