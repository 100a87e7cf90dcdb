import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isHeld, look, namesIn, pathKey, tryLock, whileLocked } from "@offshoot/disk";
import type { GitCall, GitResult } from "../git.ts";
import { makeGitDirectory, type Objects } from "./objects.ts";

/** Says that a turn or a command is running in a folder, and keeps its objects until its session names them. */
export interface Mark {
  keep(ids: readonly string[]): void;
  release(): void;
}

/** What the store knows of one working folder: an index, so that only changed files are read, and its restores. */
export class Folder {
  readonly objects: Objects;
  readonly root: string;
  readonly directory: string;

  constructor(objects: Objects, root: string) {
    this.objects = objects;
    this.root = root;
    this.directory = join(objects.directory, "folders", pathKey(root));
  }

  /** One process at a time looks at a folder or changes it. */
  use<Result>(work: () => Promise<Result>): Promise<Result> {
    // git holds this whenever it writes objects.
    const indexLock = join(this.directory, "index.lock");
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
      env: { GIT_DIR: this.directory, GIT_WORK_TREE: this.root },
    });
  }

  mark(): Mark {
    const path = join(this.directory, "running", randomUUID());
    const unlock = tryLock(path);
    return {
      keep: (ids) => appendFileSync(`${path}.ids`, `${ids.join(" ")} `),
      release: () => {
        for (const file of [`${path}.ids`, path]) rmSync(file, { force: true });
        unlock?.();
      },
    };
  }

  get isBusy(): boolean {
    return marksIn(this.directory).length > 0;
  }
}

/** The ids that each live mark keeps. Those of dead processes are swept up. */
export function marksIn(directory: string): string[][] {
  const running = join(directory, "running");
  return namesIn(running)
    .filter((name) => !name.endsWith(".ids"))
    .flatMap((name) => {
      const path = join(running, name);
      if (isHeld(path)) return [idsKeptBy(path)];
      for (const file of [`${path}.ids`, path]) rmSync(file, { force: true });
      return [];
    });
}

function idsKeptBy(mark: string): string[] {
  try {
    return readFileSync(`${mark}.ids`, "latin1").trim().split(" ");
  } catch {
    // It has none yet; or it has just been released, and its session has them.
    return [];
  }
}
