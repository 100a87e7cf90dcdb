import { readdirSync, readFileSync } from "node:fs";
import { bestEffort, look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import type { Folder } from "../store/folder.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Objects } from "../store/objects.ts";
import { foldersAbove, type GitPath, isAmong, isReachable, onDisk } from "../store/paths.ts";
import type { Project } from "../store/project.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import { Spelling } from "../store/spelling.ts";
import { excludedIn, type SurveyOptions } from "../store/survey.ts";
import { fileVersion, UNKNOWN, type Version } from "../store/versions.ts";

/** A project that one operation has to itself. */
export interface OpenProject {
  folder: Folder;
  project: Project;
  surveying: SurveyOptions;
}

/** A project's files as an operation finds them, saved before it plans anything. */
export class Present {
  readonly objects: Objects;
  readonly root: string;
  readonly snapshot: Snapshot;
  readonly leftOut: LeftOut;
  /** Offshoot's own files, should they lie in the project. */
  readonly excluded: ReadonlySet<GitPath>;
  readonly #saved: ReadonlyMap<GitPath, string>;
  readonly #largestBytes: number;
  readonly #spelling: Spelling;

  private constructor({ folder, surveying }: OpenProject, snapshot: Snapshot, saved: Map<GitPath, string>) {
    this.objects = folder.objects;
    this.root = folder.root;
    this.snapshot = snapshot;
    this.leftOut = LeftOut.read(folder.objects, snapshot.leftOut);
    this.excluded = excludedIn(folder.root, surveying);
    this.#saved = saved;
    this.#largestBytes = surveying.limits.fileBytes;
    this.#spelling = new Spelling(folder.root);
  }

  static async of(open: OpenProject): Promise<Present> {
    const snapshot = await takeSnapshot(open.folder, open.project, open.surveying);
    return new Present(open, snapshot, await open.folder.objects.list(snapshot.tree));
  }

  /** A file that is not there counts as unsaved too, if its place is one that checkpoints leave out. */
  versionOf(path: GitPath): Version {
    const version = this.leftOut.versionOf(path, this.#saved.get(path) ?? null);
    return version === null && this.leftOut.reasonFor(path) ? UNKNOWN : version;
  }

  /** Saves a file that git ignores, so that it can be replaced. It stays unsaved if it is no ordinary small file. */
  saveIgnored(path: GitPath): Version {
    if (this.leftOut.reasonFor(path) !== "ignored" || isAmong(this.excluded, path)) return UNKNOWN;
    const stats = isReachable(this.root, path) ? look(onDisk(this.root, path)) : undefined;
    if (!stats) return null;
    const isSmall = stats.isFile() && stats.size <= this.#largestBytes;
    const bytes = isSmall ? bestEffort(() => readFileSync(onDisk(this.root, path))) : undefined;
    if (!bytes) return UNKNOWN;
    return fileVersion(this.objects.write(bytes), stats.mode);
  }

  /** Whether a new file can go here, once some are deleted, without passing through a link or displacing anything. */
  hasRoom(path: GitPath, deleted: ReadonlySet<GitPath>): boolean {
    // A name that is not listed is one that the disk has only cached.
    const goes = (at: GitPath): boolean => deleted.has(this.#spelling.of(at)) || !this.#spelling.isListed(at);
    for (const above of foldersAbove(path)) {
      const stats = look(onDisk(this.root, above));
      if (!stats?.isDirectory()) return !stats || goes(above);
    }
    const isCleared = (at: GitPath): boolean => {
      const stats = look(onDisk(this.root, at));
      if (!stats?.isDirectory()) return !stats || goes(at);
      return readdirSync(onDisk(this.root, at), "latin1").every((name) => isCleared(`${at}/${name}`));
    };
    return isCleared(path);
  }
}
