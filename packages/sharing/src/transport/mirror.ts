// What is known here of one remote: a git directory in the cache. It borrows the objects of the project's repository and
// of the checkpoint store, and writes to neither.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import {
  bestEffort,
  bytesIn,
  look,
  makePrivateFolder,
  namesIn,
  renameFile,
  writePrivate,
} from "@offshoot/disk";
import type { ProjectFacts } from "@offshoot/workspace/internal";
import { SESSION_ID } from "../format/manifest.ts";
import { Git, type GitOptions } from "../git/git.ts";
import { Objects } from "../git/objects.ts";
import type { Allowance } from "../unpack/allowance.ts";

const TIPS = join("refs", "offshoot", "sessions");
const WATCH_MS = 100;
/** Each fetch adds a pack, and git slows down with many. */
const MOST_PACK_FILES = 1000;

export class Mirror {
  readonly objects: Objects;
  /** It runs in the user's repository, for its settings, but sees this mirror's object directory in place of that one's. */
  readonly git: Git;
  readonly #directory: string;
  readonly #borrowed: string[];

  /** Only one process may have a directory at a time. */
  constructor(
    directory: string,
    { root, repository }: ProjectFacts,
    checkpointObjects: string,
    options: Pick<GitOptions, "signal" | "mayPrompt">,
  ) {
    this.#directory = directory;
    this.#borrowed = [checkpointObjects, ...(repository ? [join(repository, "objects")] : [])];
    const env = { ...this.#seeing("objects", this.#borrowed), ...(!repository && { GIT_DIR: directory }) };
    this.git = new Git({ ...options, cwd: root, env });
    this.objects = new Objects(this.git, join(directory, "objects"));
    if (namesIn(join(directory, "objects", "pack")).length > MOST_PACK_FILES) this.remove();
    this.create();
  }

  get isEmpty(): boolean {
    return namesIn(join(this.#directory, "objects")).length === 0;
  }

  /** A session's tip when it was last pushed or fetched. */
  tipOf(sessionId: string): string | undefined {
    if (!SESSION_ID.test(sessionId)) return undefined;
    return bestEffort(() => readFileSync(join(this.#directory, TIPS, sessionId), "utf8"))?.match(
      /^[0-9a-f]{40}/,
    )?.[0];
  }

  setTip(sessionId: string, tip: string | undefined): void {
    const path = join(this.#directory, TIPS, sessionId);
    if (tip === undefined) rmSync(path, { force: true });
    else writePrivate(path, `${tip}\n`, { durable: false, stagingFolder: this.#directory });
  }

  /** Has `download` write into a folder of its own, which is watched for its size and kept only if all goes well. */
  async receive(
    allowance: Allowance,
    download: (call: { env: NodeJS.ProcessEnv; signal: AbortSignal }) => Promise<void>,
  ): Promise<void> {
    const [incoming, kept] = [join(this.#directory, "incoming"), join(this.#directory, "objects")];
    rmSync(incoming, { recursive: true, force: true });
    makePrivateFolder(join(incoming, "pack"));
    const tooMuch = new AbortController();
    const watch = setInterval(() => {
      bytesIn(incoming)
        .then((bytes) => allowance.require(bytes))
        .catch((error) => tooMuch.abort(error));
    }, WATCH_MS);
    try {
      // As an alternate, the mirror's refs tell the remote what need not be sent.
      await download({ env: this.#seeing("incoming", [kept, ...this.#borrowed]), signal: tooMuch.signal });
      allowance.spend(await bytesIn(incoming));
      const files = readdirSync(incoming, { recursive: true, withFileTypes: true })
        .flatMap((found) => (found.isFile() ? join(found.parentPath, found.name) : []))
        // A pack is in use as soon as it has its index.
        .sort((a, b) => Number(a.endsWith(".idx")) - Number(b.endsWith(".idx")));
      for (const file of files) {
        const target = join(kept, relative(incoming, file));
        makePrivateFolder(dirname(target));
        if (!look(target)) renameFile(file, target);
      }
    } finally {
      clearInterval(watch);
      rmSync(incoming, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  create(): void {
    if (look(join(this.#directory, "HEAD"))) return;
    for (const name of ["objects", TIPS]) makePrivateFolder(join(this.#directory, name));
    writePrivate(join(this.#directory, "HEAD"), "ref: refs/heads/none\n", { durable: false });
  }

  /** Its refs go first, so that what a kill leaves claims nothing. */
  remove(): void {
    this.objects.close();
    for (const name of ["HEAD", "refs", ""])
      rmSync(join(this.#directory, name), { recursive: true, force: true, maxRetries: 3 });
  }

  #seeing(own: string, others: readonly string[]): NodeJS.ProcessEnv {
    return {
      GIT_OBJECT_DIRECTORY: join(this.#directory, own),
      // Quoted, since a path may hold the delimiter.
      GIT_ALTERNATE_OBJECT_DIRECTORIES: others.map((path) => JSON.stringify(path)).join(delimiter),
    };
  }
}
