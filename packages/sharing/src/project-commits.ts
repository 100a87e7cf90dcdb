// Which of the project's commits a remote has, so that their files are not sent again.
import { OffshootError } from "@offshoot/session-format";
import type { Connection } from "./connection.ts";

const MOST_COMMITS = 1000;

export interface UnpushedCommit {
  id: string;
  subject: string;
}

export class ProjectCommits {
  /** Those that checkpoints were taken on, or after, and that the remote lacks. By id. */
  readonly unpushed: Map<string, UnpushedCommit> = new Map();
  readonly #connection: Connection;
  readonly #bases = new Map<string, string | undefined>();
  #hasFetched = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** The nearest commit at or before one that is on a branch of the remote's. */
  readonly baseOf = async (commit: string): Promise<string | undefined> => {
    if (!this.#bases.has(commit)) this.#bases.set(commit, await this.#find(commit));
    return this.#bases.get(commit);
  };

  async #find(commit: string): Promise<string | undefined> {
    const { mirror } = this.#connection;
    const { branches } = await this.#connection.list();
    if (branches.size === 0 || !(await mirror.objects.commit(commit))) return undefined;
    const input = [commit, ...[...branches.values()].map((tip) => `^${tip}`), ""].join("\n");
    const walk = [
      "rev-list",
      "--ignore-missing",
      "--boundary",
      `--max-count=${MOST_COMMITS}`,
      "--format=%m %H %s",
      "--stdin",
    ];
    const lines = [...String(await mirror.git.run(walk, { input })).matchAll(/^([->]) (\w+) (.*)$/gm)];
    if (lines.length === 0) return commit;
    if (await this.#fetchBranches(branches)) return this.#find(commit);

    const lacking = lines.filter(([, mark]) => mark === ">");
    for (const [, , id = "", subject = ""] of lacking) this.unpushed.set(id, { id, subject });
    // Where the walk was cut short, its boundary is not the remote's.
    return lacking.length < MOST_COMMITS ? lines.find(([, mark]) => mark === "-")?.[2] : undefined;
  }

  /**
   * A branch that has moved on since the user last fetched hides which commits are on it, from us and from git's push.
   * The likely ones are fetched into the mirror, once. Returns whether there were any.
   */
  async #fetchBranches(branches: ReadonlyMap<string, string>): Promise<boolean> {
    if (this.#hasFetched) return false;
    this.#hasFetched = true;
    const { mirror, project } = this.#connection;
    const unknown: string[] = [];
    for (const name of [
      "HEAD",
      ...new Set([project.branch, "main", "master"].map((each) => `refs/heads/${each}`)),
    ])
      if (branches.has(name) && !(await mirror.objects.commit(branches.get(name)))) unknown.push(name);
    await this.#connection.fetchRefs(unknown).catch((error) => {
      // Without them, more is sent, and nothing else is different.
      if (!(error instanceof OffshootError) || error.code === "CANCELLED") throw error;
    });
    return unknown.length > 0;
  }
}
