import { join } from "node:path";
import { canonical, look } from "@offshoot/disk";
import { anyStatus, runGit, runUsersGit } from "../git.ts";
import { foldersAbove } from "../store/paths.ts";
import { findProject } from "../store/project.ts";
import { parseChanges } from "../store/versions.ts";
import { withoutUntrustedPrograms } from "../worktrees/untrusted.ts";
import { readTexts, type Text } from "./read-texts.ts";
import { type ContentChange, contentChanges } from "./saved-files.ts";

export interface Person {
  name: string;
  email: string;
}

export interface Commit {
  id: string;
  subject: string;
  author: Person;
  /** In milliseconds since 1970, though git keeps whole seconds. A rebase or an amend renews only `committed`. */
  authored: number;
  committed: number;
  /** The first. */
  parent: string | undefined;
  /** The sessions that its `Offshoot-Session` trailers name. */
  sessionIds: string[];
}

const COMMIT_FORMAT = ["%H", "%s", "%aN", "%aE", "%at", "%ct", "%P", "%B"].join("%n");

/** Reads the history of the user's own repository, and writes nothing there. */
export class Repository {
  /** The top of the checkout. */
  readonly root: string;
  /** The git directory that all its worktrees share. */
  readonly directory: string;

  private constructor(root: string, directory: string) {
    this.root = root;
    this.directory = directory;
  }

  /** Undefined for a folder whose project is no repository. */
  static async around(folder: string, home: string): Promise<Repository | undefined> {
    const { root, repository } = await findProject(folder, home);
    return repository === undefined ? undefined : new Repository(root, repository);
  }

  /** The commit that each has checked out, by its folder. The main checkout is first. */
  async worktrees(): Promise<Map<string, string | undefined>> {
    const listing = await this.#ask("worktree", "list", "--porcelain");
    const found = listing.matchAll(/^worktree (.*)(?:\nHEAD (\w+))?/gm);
    return new Map([...found].map(([, path = "", head]) => [canonical(path), head]));
  }

  async user(): Promise<Person | undefined> {
    const [name = "", email = ""] = await Promise.all(
      ["user.name", "user.email"].map((setting) => this.#ask("config", setting)),
    );
    return name || email ? { name, email } : undefined;
  }

  /** Whether a file is ignored, or lies in git's own folder or in a nested repository. */
  async leavesOut(path: string): Promise<boolean> {
    if (/(?:^|\/)\.git(?:\/|$)/i.test(path)) return true;
    if (foldersAbove(path).some((folder) => look(join(this.root, folder, ".git")))) return true;
    const call = { cwd: this.root, answers: anyStatus };
    return (await runGit(["check-ignore", "--quiet", "--", `./${path}`], call)).status !== 1;
  }

  /** Undefined unless the name stands for a commit. */
  async commitNamed(name: string): Promise<Commit | undefined> {
    const id = await this.#ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
    return /^[0-9a-f]+$/.test(id) ? (await this.#commits([id])).get(id) : undefined;
  }

  /** Against its first parent. */
  async changesOf({ id, parent }: Commit): Promise<ContentChange[]> {
    const args = ["diff-tree", "-r", "-z", "--no-renames", "--no-commit-id", parent ?? "--root", id];
    return contentChanges(parseChanges((await runGit(args, { cwd: this.root })).stdout));
  }

  /** The commit that last changed each line of a working file, from 0, other than in white space. Uncommitted lines have none. */
  async blame(path: string, first: number, last: number): Promise<Map<number, Commit>> {
    const options = ["--incremental", "-w", "--no-textconv", "--no-ignore-revs-file"];
    const safely = await withoutUntrustedPrograms(this.root);
    const listing = await this.#ask(...safely, "blame", ...options, `-L${first + 1},${last + 1}`, "--", path);
    const ranges = [...listing.matchAll(/^(?!0+ )([0-9a-f]{40,64}) \d+ (\d+) (\d+)$/gm)];
    const commits = await this.#commits(ranges.map(([, id = ""]) => id));
    const byLine = new Map<number, Commit>();
    for (const [, id = "", start, count] of ranges) {
      const commit = commits.get(id);
      for (let offset = 0; commit && offset < Number(count); offset++)
        byLine.set(Number(start) - 1 + offset, commit);
    }
    return byLine;
  }

  async isAncestor(older: string, newer: string): Promise<boolean> {
    const call = { cwd: this.root, answers: anyStatus };
    return (await runGit(["merge-base", "--is-ancestor", older, newer], call)).status === 0;
  }

  /** @param names Each is a blob's id, or `<commit>:<path>`. */
  read(names: readonly string[]): Promise<Text[]> {
    return readTexts(
      (mode, input) => runGit(["cat-file", mode], { cwd: this.root, input, answers: anyStatus }),
      names,
    );
  }

  async #commits(ids: readonly string[]): Promise<Map<string, Commit>> {
    if (ids.length === 0) return new Map();
    const options = ["--no-walk", "--stdin", "-z", "--no-show-signature", "--encoding=UTF-8"];
    const call = { cwd: this.root, input: `${[...new Set(ids)].join("\n")}\n` };
    const { stdout } = await runGit(["log", ...options, `--format=${COMMIT_FORMAT}`], call);
    const commits = String(stdout).split("\0").filter(Boolean).map(parseCommit);
    return new Map(commits.map((commit) => [commit.id, commit]));
  }

  /** Empty if git has no answer. */
  #ask(...args: string[]): Promise<string> {
    return runUsersGit(this.root, args, anyStatus);
  }
}

function parseCommit(record: string): Commit {
  const [id = "", subject = "", name = "", email = "", authored, committed, parents = "", ...message] =
    record.split("\n");
  return {
    id,
    subject,
    author: { name, email },
    authored: Number(authored) * 1000,
    committed: Number(committed) * 1000,
    parent: parents.split(" ")[0] || undefined,
    // A squash leaves trailers in the middle of its message, and may indent them.
    sessionIds: message.flatMap((line) => /^\s*Offshoot-Session: *(\S+)/i.exec(line)?.[1] ?? []),
  };
}
