import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import type { Objects } from "./objects.ts";
import { foldersAbove, type GitPath } from "./paths.ts";
import { UNKNOWN, type Version, withPrivateMode } from "./versions.ts";

const reasonSchema = z.enum(["ignored", "large", "repository", "unreadable", "sparse", "withheld"]);
const stampSchema = z.object({
  size: z.number(),
  time: z.number(),
  /** The start of the id that git would give its contents. Only small files have one. */
  digest: z.string().optional(),
});
const recordSchema = z.object({
  /** Version 1 has only `paths`. */
  version: z.literal([1, 2]),
  paths: z.array(z.tuple([z.string(), reasonSchema])),
  watched: z.array(z.string()).default([]),
  stamps: z.array(z.tuple([z.string(), stampSchema])).default([]),
  modes: z.array(z.tuple([z.string(), z.number()])).default([]),
});

export type Reason = z.infer<typeof reasonSchema>;

/** Enough of a file to see that it has changed, without its contents. */
export type Stamp = z.infer<typeof stampSchema>;

/** What a snapshot knows of its folder beyond git's tree: what was there and was not saved, and what is private. */
export class LeftOut {
  /** The files and whole folders that were not saved. */
  readonly paths = new Map<GitPath, Reason>();
  /** Those of `paths` that were small enough to have a stamp for every file. */
  readonly watched = new Set<GitPath>();
  readonly stamps = new Map<GitPath, Stamp>();
  /** The permissions of the saved files, and of their folders, that not everyone may read. A folder ends in `/`. */
  readonly modes = new Map<GitPath, number>();

  static read(objects: Objects, id: string): LeftOut {
    const { data } = recordSchema.safeParse(JSON.parse(String(objects.read(id))));
    if (data) return LeftOut.#from(data, (path) => path);
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      "That checkpoint is from a newer Offshoot. Upgrade to use it.",
    );
  }

  static #from(
    record: Omit<z.infer<typeof recordSchema>, "version">,
    rename: (path: GitPath) => GitPath | undefined,
  ): LeftOut {
    const leftOut = new LeftOut();
    const copy = <Value>(entries: [GitPath, Value][], into: Map<GitPath, Value>): void => {
      for (const [path, value] of entries) {
        const name = rename(path);
        if (name !== undefined) into.set(name, value);
      }
    };
    copy(record.paths, leftOut.paths);
    copy(record.stamps, leftOut.stamps);
    copy(record.modes, leftOut.modes);
    for (const name of record.watched.flatMap((path) => rename(path) ?? [])) leftOut.watched.add(name);
    return leftOut;
  }

  /** The part that lies in one folder, with paths from there. */
  inside(folder: GitPath): LeftOut {
    const part = LeftOut.#from(this.#record(), (path) =>
      path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined,
    );
    const reason = this.reasonFor(folder);
    if (reason) part.paths.set("", reason);
    return part;
  }

  /** The one of `paths` that a path is, or lies in. */
  holderOf(path: GitPath): GitPath | undefined {
    return this.paths.size > 0
      ? ["", ...foldersAbove(path), path].find((each) => this.paths.has(each))
      : undefined;
  }

  reasonFor(path: GitPath): Reason | undefined {
    return this.paths.get(this.holderOf(path) ?? path);
  }

  /** All that is known of a file, given what the snapshot's tree has at its path. */
  versionOf(path: GitPath, inTree: Version): Version {
    if (inTree) return withPrivateMode(inTree, this.modes.get(path));
    const stamp = this.stamps.get(path);
    if (stamp) return `unsaved ${stamp.digest ?? `${stamp.size}@${stamp.time}`}`;
    const holder = this.holderOf(path);
    return holder === undefined || this.watched.has(holder) ? null : UNKNOWN;
  }

  /** The paths whose files have no stamps. */
  get unwatched(): GitPath[] {
    return [...this.paths.keys()].filter((path) => !this.watched.has(path));
  }

  encode(): string {
    return JSON.stringify({ version: 2, ...this.#record() });
  }

  #record(): Omit<z.infer<typeof recordSchema>, "version"> {
    const sorted = <Value>(map: Map<GitPath, Value>): [GitPath, Value][] =>
      [...map].sort(([a], [b]) => (a < b ? -1 : 1));
    const { paths, watched, stamps, modes } = this;
    return {
      paths: sorted(paths),
      watched: [...watched].sort(),
      stamps: sorted(stamps),
      modes: sorted(modes),
    };
  }
}
