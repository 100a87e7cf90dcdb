import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { anyStatus } from "../git.ts";
import { changesBetween } from "../store/changes.ts";
import { type LineEdit, lineEdits, lineEditsInTrees } from "../store/line-edits.ts";
import type { Objects } from "../store/objects.ts";
import { type CheckpointStoreOptions, openStore } from "../store/open-store.ts";
import { readable } from "../store/paths.ts";
import { type Change, idOf, isFile, type Version } from "../store/versions.ts";
import { readTexts, type Text } from "./read-texts.ts";

/** A regular file's two contents, by their ids. Null stands for no file. */
export interface ContentChange {
  path: string;
  from: string | null;
  to: string | null;
}

export function contentChanges(changes: readonly Change[]): ContentChange[] {
  const contents = (version: Version): string | null => (isFile(version) ? idOf(version) : null);
  return changes
    .map(({ path, from, to }) => ({ path: readable(path), from: contents(from), to: contents(to) }))
    .filter(({ from, to }) => from !== to);
}

/** Reads the checkpoint store in bulk, for questions about thousands of checkpoints. */
export class SavedFiles {
  readonly #objects: Objects;

  constructor(options: CheckpointStoreOptions) {
    this.#objects = openStore(options).objects;
  }

  /** @param names Each is a version's id, or `<tree>:<path>`. */
  read(names: readonly string[]): Promise<Text[]> {
    const objects = this.#objects;
    return objects.use("shared", () =>
      readTexts((mode, input) => objects.git(["cat-file", mode], { input, answers: anyStatus }), names),
    );
  }

  /** Those of some trees that the store has. */
  async treesAmong(ids: readonly string[]): Promise<Set<string>> {
    if (ids.length === 0) return new Set();
    const call = { input: `${[...new Set(ids)].join("\n")}\n`, answers: anyStatus };
    const { stdout } = await this.#objects.use("shared", () =>
      this.#objects.git(["cat-file", "--batch-check"], call),
    );
    return new Set(String(stdout).match(/^\w+(?= tree )/gm));
  }

  /** What changed between each pair of snapshots. Undefined for a pair that cannot be read. */
  changes(pairs: readonly (readonly [Snapshot, Snapshot])[]): Promise<(ContentChange[] | undefined)[]> {
    return this.#objects.use("shared", async () => {
      // Where nothing but the files differs, their trees say it all, and one process can compare them.
      const plain = pairs.filter(([from, to]) => from.root === to.root && from.leftOut === to.leftOut);
      const compared = await this.#objects.compareAll(plain.map(([from, to]) => [from.tree, to.tree]));
      const results: (ContentChange[] | undefined)[] = [];
      for (const pair of pairs) {
        const [from, to] = pair;
        const changes =
          (plain.includes(pair) ? compared.get(`${from.tree} ${to.tree}`) : undefined) ??
          (await changesBetween(this.#objects, from, to).catch(unlessUnreadable));
        results.push(changes && contentChanges(changes));
      }
      return results;
    });
  }

  /**
   * Returns a function that gives the edits between two versions of a file. Those between each of some snapshots
   * and the next are found here, in one process; any other pair costs a process of its own.
   */
  async editFinder(
    snapshots: readonly Snapshot[],
    path: string,
  ): Promise<(from: string, to: string) => Promise<LineEdit[]>> {
    const objects = this.#objects;
    const pairs = snapshots
      .slice(1)
      .map(({ tree }, place) => [snapshots[place]?.tree ?? tree, tree] as const);
    // This fails if the diffs together are too long to hold, and each may still be short enough.
    const known = await objects
      .use("shared", () => lineEditsInTrees(objects, pairs, path))
      .catch(unlessUnreadable);
    return async (from, to) =>
      known?.get(`${from} ${to}`) ?? objects.use("shared", () => lineEdits(objects, from, to));
  }
}

function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof OffshootError)) throw error;
}
