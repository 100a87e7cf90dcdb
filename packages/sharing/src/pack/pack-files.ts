// A session's checkpoints as a chain of commits. git then sends each as its difference from the one before, and the
// first as its difference from a commit of the project's that the other side has.
import { sep } from "node:path";
import type { Pace } from "@offshoot/disk";
import type { Masker } from "@offshoot/interop/internal";
import type { Snapshot } from "@offshoot/session-format";
import { type GitPath, isAmong, readable } from "@offshoot/workspace/internal";
import { readLeftOut, writeLeftOut } from "../format/left-out.ts";
import { isSafeSubfolder, type SharedFiles } from "../format/manifest.ts";
import { isSafePath, LONGEST_LINK, staysInside } from "../format/safe-paths.ts";
import { CHECKPOINT_MESSAGE, checkpointCommits } from "../format/shared-session.ts";
import type { Objects } from "../git/objects.ts";
import { GITLINK, MODES, type TreeEntry } from "../git/tree-format.ts";
import { type ChangedFile, changedFiles, fileAt, withoutPaths } from "../git/trees.ts";
import { type FoundSecret, SecretSearch } from "./secrets.ts";

/** What the user should know of the files that go. Paths start at the project's root. */
export class FileReport {
  readonly neverCommitted: Set<string> = new Set();
  /** Committed files that go with changes which are not. */
  readonly edited: Set<string> = new Set();
  /** Files that go as they were committed, since the other side lacks the commit. */
  readonly unpushed: Set<string> = new Set();
  readonly leftOut: Set<string> = new Set();
  /** In what is not committed, and in commits that the other side lacks. */
  readonly secrets: Map<string, FoundSecret> = new Map();
  readonly committedSecrets: Map<string, FoundSecret> = new Map();
}

export interface FilePackerOptions {
  objects: Objects;
  /** The project's commit now. What it has counts as committed. */
  head: string | undefined;
  /** The nearest commit at or before one that the other side has. */
  baseOf(commit: string): Promise<string | undefined>;
  leaveOut: ReadonlySet<GitPath>;
  /** Files that may go although they seem to hold a secret. */
  allow: ReadonlySet<GitPath>;
  report: FileReport;
  pace: Pace;
}

export class FilePacker {
  /** The lists of what was left out, which must travel too. */
  readonly lists: Set<string> = new Set();
  readonly #options: FilePackerOptions;
  readonly #search: SecretSearch;
  readonly #withheld: Set<GitPath>;
  readonly #ignored: Set<GitPath>;
  #last: Pick<SharedFiles, "commit" | "head" | "base">;
  readonly #commitTrees = new Map<string | undefined, string | undefined>();

  constructor(options: FilePackerOptions, masker: Masker, earlier: SharedFiles | undefined) {
    const { withheld = [], ignored = [], ...last } = earlier ?? {};
    this.#options = options;
    this.#search = new SecretSearch(options.objects, masker);
    this.#withheld = new Set([...withheld, ...options.leaveOut]);
    this.#ignored = new Set(ignored);
    this.#last = last;
  }

  /** Completes the report. Returns where the chain has got to. */
  async finish(): Promise<SharedFiles> {
    await this.#search.finish();
    return { ...this.#last, withheld: [...this.#withheld].sort(), ignored: [...this.#ignored].sort() };
  }

  /**
   * Adds a snapshot to the chain. Returns it as it travels, with nothing that is true only of this machine.
   * @param follows The tree before it on its own branch, if that went earlier. Someone else's may have gone since.
   */
  async add(snapshot: Snapshot, time: number, follows: string | undefined): Promise<Snapshot> {
    const { objects, baseOf, report } = this.#options;
    const last = this.#last;
    const head = snapshot.head?.length === 40 ? snapshot.head : undefined;
    const base = head === last.head ? last.base : head && (await baseOf(head));
    const before = (follows && (await this.#commitOf(follows))) ?? last.commit;
    const previous = await this.#treeOf(before ?? base);

    const { tree, removed, changes } = await this.#shareable(snapshot.tree, previous);
    for (const path of removed) report.leftOut.add(readable(path));
    for (const change of changes) await this.#review(change, head, base);
    const newBase = base === last.base ? undefined : base;
    if (tree !== (await this.#treeOf(last.commit)) || newBase) {
      const parents = [...new Set([last.commit, before, newBase])].filter((parent) => parent !== undefined);
      last.commit = objects.writeCommit({ tree, parents, message: CHECKPOINT_MESSAGE }, time);
      this.#commitTrees.set(last.commit, tree);
    }
    this.#last = { commit: last.commit, head, base };

    const subfolder = snapshot.subfolder.replaceAll(sep, "/");
    const leftOut = await this.#listOf(snapshot, removed, changes);
    return {
      root: ".",
      subfolder: isSafeSubfolder(subfolder) ? subfolder : "",
      head,
      branch: snapshot.branch,
      tree,
      leftOut,
    };
  }

  /** A tree without what is withheld. So are names that a pull would refuse, and links that name a place on this machine. */
  async #shareable(
    whole: string,
    previous: string | undefined,
  ): Promise<{ tree: string; removed: GitPath[]; changes: ChangedFile[] }> {
    const { objects, pace } = this.#options;
    const { tree, removed } = await withoutPaths(objects, whole, this.#withheld);
    const changes: ChangedFile[] = [];
    const known = this.#withheld.size;
    for await (const change of changedFiles(objects, previous, tree)) {
      const { path, to } = change;
      const target = to?.mode === MODES.link ? await objects.read("blob", to.id, LONGEST_LINK) : undefined;
      const leadsOut = target && !staysInside(target.toString("latin1"), path.split("/").length - 1);
      if (to && (leadsOut || !isSafePath(path))) this.#withheld.add(path);
      changes.push(change);
      if (pace.isDue) await pace.pause();
    }
    return this.#withheld.size > known ? this.#shareable(whole, previous) : { tree, removed, changes };
  }

  async #review(
    { path, from, to }: ChangedFile,
    head: string | undefined,
    base: string | undefined,
  ): Promise<void> {
    const { objects, head: now, allow, report, pace } = this.#options;
    if (!to || to.id === from?.id) return;
    if (pace.isDue) await pace.pause();
    const versionIn = async (commit: string | undefined): Promise<string[]> =>
      blobOf(await fileAt(objects, await this.#treeOf(commit), path));
    const pushed = await versionIn(base);
    if (pushed.includes(to.id)) return;
    const committed = [...(await versionIn(head)), ...(await versionIn(now))];
    const isCommitted = committed.includes(to.id);
    const name = readable(path);
    (isCommitted ? report.unpushed : committed.length > 0 ? report.edited : report.neverCommitted).add(name);

    // With no base, this is the whole project, which its owner has chosen to commit and to send.
    if (isAmong(allow, path) || (isCommitted && !base)) return;
    await this.#search.add({
      path: name,
      id: to.id,
      earlier: [...blobOf(from), ...(isCommitted ? pushed : committed)],
      found: isCommitted ? report.committedSecrets : report.secrets,
    });
  }

  /** Even the name of an ignored file stays here, unless a checkpoint had the file before it was ignored. */
  async #listOf({ leftOut }: Snapshot, removed: GitPath[], changes: readonly ChangedFile[]): Promise<string> {
    const { objects } = this.#options;
    const { paths, modes } = await readLeftOut(objects, leftOut);
    const ignored = new Set(paths.flatMap(([path, reason]) => (reason === "ignored" ? path : [])));
    for (const { path } of changes.filter(({ to }) => !to))
      for (const each of ignored) if (`${path}/`.startsWith(`${each}/`)) this.#ignored.add(each);
    const list = {
      paths: paths.filter(([path]) => !ignored.has(path) || this.#ignored.has(path)),
      modes: modes.filter(([path]) => !isAmong(this.#withheld, path) && !isAmong(ignored, path)),
    };
    const id = writeLeftOut(objects, list, removed);
    this.lists.add(id);
    return id;
  }

  async #commitOf(tree: string): Promise<string | undefined> {
    for await (const commit of checkpointCommits(this.#options.objects, this.#last.commit))
      if (commit.tree === tree) return commit.id;
    return undefined;
  }

  async #treeOf(commit: string | undefined): Promise<string | undefined> {
    if (!this.#commitTrees.has(commit))
      this.#commitTrees.set(commit, (await this.#options.objects.commit(commit))?.tree);
    return this.#commitTrees.get(commit);
  }
}

function blobOf(file: TreeEntry | undefined): string[] {
  return file && file.mode !== GITLINK ? [file.id] : [];
}
