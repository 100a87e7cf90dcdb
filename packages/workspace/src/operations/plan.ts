import { Pace } from "@offshoot/disk";
import type { ConflictKind, KeptReason } from "@offshoot/session-format";
import type { FullChange } from "../store/full-changes.ts";
import type { LeftOut } from "../store/left-out.ts";
import { byPath, type GitPath, isAmong, liesIn, readable } from "../store/paths.ts";
import { Newcomers } from "../store/spelling.ts";
import type { Change } from "../store/versions.ts";
import { hasChangedSince } from "../store/watch.ts";
import type { Present } from "./present.ts";

/** With more changed files than this, a left-out folder is named in their place. */
const MOST_NAMED_IN_FOLDER = 10;

/** What an operation would do to the files, and all that it must say of what it would not. */
export class Plan {
  changes: Change[] = [];
  /** The paths of `changes` in which someone else's edit is kept. */
  readonly merged: Set<GitPath> = new Set();
  readonly conflicts: Map<GitPath, ConflictKind> = new Map();
  readonly warnings: string[] = [];
  /** The permissions to give to private folders that have to be made again. */
  readonly folderModes: Map<GitPath, number> = new Map();
  /** The git branch on which the work was done, if another is checked out. */
  otherBranch: string | undefined;
  readonly #kept = new Map<GitPath, { reason: KeptReason; holder: GitPath }>();

  /** Drops the changes, the conflicts and the notes of every file that is not one of some paths, or in one. */
  limitTo(paths: ReadonlySet<GitPath>): void {
    this.changes = this.changes.filter(({ path }) => isAmong(paths, path));
    for (const path of this.conflicts.keys()) if (!isAmong(paths, path)) this.conflicts.delete(path);
    for (const path of this.#kept.keys()) {
      const holdsOne = [...paths].some((each) => liesIn(path, each));
      if (!holdsOne && !isAmong(paths, path)) this.#kept.delete(path);
    }
  }

  /** Notes a file that would have changed, and is left as it is. */
  keep(path: GitPath, reason: KeptReason, holder: GitPath = path): void {
    if (!this.#kept.has(path)) this.#kept.set(path, { reason, holder });
  }

  /** Notes a change that cannot be made, since a side of it was left out of a checkpoint, or the file now is. */
  keepLeftOut({ path, leftOut }: Pick<FullChange, "path" | "leftOut">, now: LeftOut): void {
    this.keep(path, now.reasonFor(path) ?? leftOut?.reason ?? "ignored", now.holderOf(path) ?? leftOut?.path);
  }

  /** Notes the left-out paths that were too large to watch, if anything in them has changed since a time. */
  async keepUnwatched(
    root: string,
    leftOut: LeftOut,
    time: number,
    excluded: ReadonlySet<GitPath>,
  ): Promise<void> {
    for (const path of leftOut.unwatched)
      if (await hasChangedSince(root, path, time, (each) => isAmong(excluded, each)))
        this.keep(path, leftOut.reasonFor(path) ?? "ignored");
  }

  /** Of two modes for one folder, the first that is learned holds. */
  learnFolderModes({ modes }: LeftOut): void {
    for (const [path, mode] of modes)
      if (path.endsWith("/") && !this.folderModes.has(path)) this.folderModes.set(path, mode);
  }

  /** Drops the changes that change nothing, and those that something is in the way of. Returns the latter's paths. */
  async fit(present: Present): Promise<GitPath[]> {
    const wanted = this.changes.filter(({ from, to }) => from !== to).sort(byPath);
    const deleted = new Set(wanted.flatMap(({ path, to }) => (to ? [] : path)));
    const blocked: GitPath[] = [];
    const newcomers = new Newcomers(present.root);
    this.changes = [];
    for await (const change of new Pace().over(wanted)) {
      if (change.from || (present.hasRoom(change.path, deleted) && newcomers.claim(change.path)))
        this.changes.push(change);
      else blocked.push(change.path);
    }
    return blocked;
  }

  get conflictKinds(): Record<string, ConflictKind> {
    return Object.fromEntries([...this.conflicts].map(([path, kind]) => [readable(path), kind]));
  }

  get kept(): { path: string; reason: KeptReason }[] {
    const counts = new Map<GitPath, number>();
    for (const { holder } of this.#kept.values()) counts.set(holder, (counts.get(holder) ?? 0) + 1);
    const named = new Map<GitPath, KeptReason>();
    for (const [path, { reason, holder }] of this.#kept) {
      const isWhole =
        reason === "repository" || this.#kept.has(holder) || (counts.get(holder) ?? 0) > MOST_NAMED_IN_FOLDER;
      named.set(isWhole ? holder : path, reason);
    }
    return [...named].map(([path, reason]) => ({ path: readable(path) || ".", reason })).sort(byPath);
  }
}
