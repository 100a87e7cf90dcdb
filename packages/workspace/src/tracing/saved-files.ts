import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { anyStatus } from "../git.ts";
import { changesBetween } from "../store/changes.ts";
import type { Objects } from "../store/objects.ts";
import { type CheckpointStoreOptions, openStore } from "../store/open-store.ts";
import { readable } from "../store/paths.ts";
import { type Change, idOf, isFile, parseChanges, type Version } from "../store/versions.ts";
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
      const compared = await this.#compareTrees(plain.map(([from, to]) => `${from.tree} ${to.tree}`));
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

  async #compareTrees(pairs: readonly string[]): Promise<Map<string, Change[]>> {
    const { status, stdout } = await this.#objects.git(["diff-tree", "--stdin", "-r", "-z", "--no-renames"], {
      input: pairs.map((pair) => `${pair}\n`).join(""),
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
}

function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof OffshootError)) throw error;
}
