// Checkpoints hold raw bytes, and see no commit that is made between two of them. This puts a history in git's terms.
import { CONFLICT, mergeVersions } from "../operations/three-way.ts";
import type { GitPath } from "../store/paths.ts";
import { idOf, isFile, isLink, isUnsaved, type Version } from "../store/versions.ts";
import type { FileHistory, FileState } from "./file-history.ts";
import type { Repository } from "./repository.ts";

/** The files of `HEAD` and of earlier commits, as versions in the store. */
export class CommittedFiles {
  readonly #repository: Repository;
  readonly #head: string | undefined;
  readonly #atHead: ReadonlyMap<GitPath, { version: string }>;
  /** For each commit, its files that differ from `HEAD`'s. Undefined for one that git no longer has. */
  readonly #earlier = new Map<string | undefined, Map<GitPath, Version> | undefined>();

  constructor(
    repository: Repository,
    head: string | undefined,
    atHead: ReadonlyMap<GitPath, { version: string }>,
  ) {
    this.#repository = repository;
    this.#head = head;
    this.#atHead = atHead;
  }

  /** Undefined if that is not known, or if the path is a submodule's. */
  async at(commit: string | undefined, path: GitPath): Promise<Version | undefined> {
    if (!this.#earlier.has(commit)) {
      const changes = await this.#repository.compare(commit, this.#head).catch(() => undefined);
      this.#earlier.set(commit, changes && new Map(changes.map((change) => [change.path, change.from])));
    }
    const differing = this.#earlier.get(commit);
    const version = differing?.has(path) ? differing.get(path) : (this.#atHead.get(path)?.version ?? null);
    const isKnown = differing && version !== undefined && (!version || isFile(version) || isLink(version));
    return isKnown ? this.#repository.load(version) : undefined;
  }
}

/**
 * A file's states after the repository's filters. They begin with the committed file that the session found, and
 * include what was committed in the middle of a turn.
 * @param keepsRawBytes Whether git leaves this file's bytes as they are.
 */
export async function statesAsCommitted(
  repository: Repository,
  committed: CommittedFiles,
  { path, formerPaths, states: raw }: FileHistory,
  keepsRawBytes: boolean,
): Promise<FileState[]> {
  const first = raw.find(({ maker }) => maker)?.maker?.start;
  const found = first && (await committed.at(first.head, formerPaths[0] ?? path));
  const states: FileState[] = found === undefined ? [] : [{ version: found }];
  for (const { version, maker } of raw) {
    const before = states.at(-1)?.version ?? null;
    if (maker?.start && maker.end && maker.start.head !== maker.end.head && !isUnsaved(before)) {
      const [from, to] = [
        await committed.at(maker.start.head, path),
        await committed.at(maker.end.head, path),
      ];
      const midway =
        from === undefined || !to ? CONFLICT : await mergeVersions(repository.objects, from, before, to);
      if (midway !== CONFLICT) states.push({ version: midway, maker });
    }
    states.push({ version: keepsRawBytes ? version : await repository.clean(path, version), maker });
  }
  return states;
}

/** Once a file is committed with CRLF, git's automatic rules let it be. `hash-object` does not know that. */
export async function hasCrlf({ objects }: Repository, version: Version): Promise<boolean> {
  return isFile(version) && (await objects.load(idOf(version))).includes("\r\n");
}
