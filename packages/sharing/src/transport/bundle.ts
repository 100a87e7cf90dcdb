// A git bundle: a remote in one file, which needs nothing else to be read.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { AtomicFile, bestEffort, changedMeanwhile, look, stampOf } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { GitRemote } from "./git-remote.ts";
import type { Mirror } from "./mirror.ts";
import { type Listing, type OnTransfer, SESSION_REFS, type Update } from "./transport.ts";

const SIGNATURE = "# v2 git bundle\n";
const LONGEST_HEADING = 2 * 2 ** 20;

/** What a bundle says before its objects. Undefined for any other file. */
export function bundleHeading(path: string): string | undefined {
  if (!bestEffort(() => statSync(path).isFile())) return undefined;
  const [file, start] = [openSync(path, "r"), Buffer.alloc(LONGEST_HEADING)];
  try {
    return /^# v[23] git bundle\n(?:.+\n)*/.exec(start.toString("latin1", 0, readSync(file, start)))?.[0];
  } finally {
    closeSync(file);
  }
}

export class Bundle extends GitRemote {
  #listed: { stamp: string | undefined; sessions: Map<string, string> } = {
    stamp: undefined,
    sessions: new Map(),
  };

  /** @param path Absolute. If a file is there, it must be a bundle of sessions and nothing else, which a push adds to. */
  constructor(path: string) {
    super({ kind: "bundle", name: path, url: path }, path, [["url", path]]);
    const refs = bundleHeading(path)?.trim().split("\n").slice(1);
    if (look(path) && !refs?.every((line) => line.startsWith(` ${SESSION_REFS}`, 40)))
      throw new OffshootError("FILE_EXISTS", `${path} is not a bundle of sessions. Name another file.`);
  }

  override async list(mirror: Mirror): Promise<Listing> {
    const stamp = this.#stamp();
    const sessions = stamp === undefined ? new Map<string, string>() : (await super.list(mirror)).sessions;
    this.#listed = { stamp, sessions };
    return { sessions, branches: new Map() };
  }

  /** Writes the file afresh, so the mirror must have all that was listed. */
  override async send(mirror: Mirror, updates: readonly Update[], onProgress: OnTransfer): Promise<string[]> {
    const { stamp, sessions } = this.#listed;
    const tips = new Map([...sessions, ...updates.map(({ sessionId, tip }) => [sessionId, tip] as const)]);
    const beforeRename = (): void => {
      if (this.#stamp() !== stamp) throw changedMeanwhile(this.given);
    };
    using file = new AtomicFile(this.given, { replace: stamp !== undefined, beforeRename });
    const refs = [...tips].map(([sessionId, tip]) => `${tip} ${SESSION_REFS}${sessionId}\n`);
    file.write(Buffer.from(`${SIGNATURE}${refs.join("")}\n`));
    await mirror.git.run(["pack-objects", "--revs", "--stdout", "--delta-base-offset", "--all-progress"], {
      input: `${[...tips.values()].join("\n")}\n`,
      onOutput: (bytes) => file.write(bytes),
      onProgress,
    });
    file.commit();
    return [];
  }

  #stamp(): string | undefined {
    return bestEffort(() => stampOf(statSync(this.given)));
  }
}
