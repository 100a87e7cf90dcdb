// A session and its checkpoints as one block of bytes, for a carrier that is no git remote. It holds what a push would send.
import { statSync } from "node:fs";
import { join } from "node:path";
import { Pace } from "@offshoot/disk";
import { OffshootError, type SessionEntry, type SessionTree } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { CheckpointExchange, givenPaths, type ProjectFacts, readAuthor } from "@offshoot/workspace/internal";
import { DEFAULT_PULL_MIB } from "./format/limits.ts";
import { unsafe } from "./format/manifest.ts";
import { readEntries, readShared, type SharedSession } from "./format/shared-session.ts";
import { FileReport } from "./pack/pack-files.ts";
import { packSession } from "./pack/pack-session.ts";
import { listSecrets } from "./pack/secrets.ts";
import { Mirror } from "./transport/mirror.ts";
import { Allowance } from "./unpack/allowance.ts";
import { createSession } from "./unpack/join-session.ts";
import { localHeader, type Unpacked, unpackEntries } from "./unpack/unpack-session.ts";

const MOST_PACK_BYTES = DEFAULT_PULL_MIB * 2 ** 20;

export interface Parcel {
  sessionId: string;
  /** The commit that a push would give the session's ref. */
  tip: string;
  /** A git pack. */
  pack: Buffer;
}

/** Names a parcel, without its bytes. */
export type ParcelLabel = Omit<Parcel, "pack">;

/** Packs and unpacks the parcels of one project. A first parcel needs nothing else, and a sequel needs only its first. */
export class Parcels {
  readonly #store: SessionStore;
  readonly #project: ProjectFacts;
  readonly #directory: string;
  readonly #exchange: CheckpointExchange;

  /** @param directory Where git's objects lie in between. Remove it when done. */
  constructor(store: SessionStore, project: ProjectFacts, directory: string) {
    this.#store = store;
    this.#project = project;
    this.#directory = directory;
    this.#exchange = new CheckpointExchange(store.home);
  }

  /** Only the checkpoint at the cursor brings its files. Throws `SECRET_FOUND` as a push does. */
  packFirst(session: SessionManager, choice: { leaveOut: string[]; allow: string[] }): Promise<Parcel> {
    const withFiles = ({ id }: SessionEntry): boolean => id === session.getLeafId();
    return this.#using((mirror) => this.#pack(mirror, session, undefined, { ...choice, withFiles }));
  }

  /** What a fork of the first parcel's session has added. Its text is masked, and its files go as they are. */
  packSequel(fork: SessionManager, first: ParcelLabel): Promise<Parcel> {
    return this.#using(async (mirror) =>
      this.#pack(mirror, fork, await read(mirror, first), { allow: ["."] }),
    );
  }

  has({ tip }: ParcelLabel): Promise<boolean> {
    return this.#using(async ({ objects }) => (await objects.commit(tip)) !== undefined);
  }

  take(parcel: Parcel): Promise<void> {
    return this.#using((mirror) => take(mirror, parcel));
  }

  /** Makes a first parcel into a session, in a project whose repository is new. Its `HEAD` is then a commit of those files. */
  unpackFirst(parcel: Parcel): Promise<{ file: string; head: string }> {
    const { root, repository = "" } = this.#project;
    return this.#using(async (mirror) => {
      const env = { GIT_OBJECT_DIRECTORY: join(repository, "objects") };
      await take(mirror, parcel, env);
      const shared = await read(mirror, parcel);
      const { tree } = await readEntries(mirror.objects, shared);
      const { manifest } = shared;
      const head = manifest.files.commit;
      if (head === undefined) throw unsafe("It brings no files.");
      const ids = tree.outline().map(({ id }) => id);
      const { entries } = await this.#unpack(mirror, shared, tree, ids, this.#project);
      await mirror.git.run(["update-ref", "HEAD", head], { env });
      const header = localHeader(manifest, root, undefined);
      const like = statSync(join(this.#directory, "HEAD"));
      return { file: createSession(this.#store, header, entries, manifest.leafId, like), head };
    });
  }

  /**
   * Gives `use` what a sequel's active branch adds, with its paths in the project of `cwd`. Its checkpoints are not
   * collected until that ends.
   */
  unpackSequel(
    parcel: Parcel,
    first: ParcelLabel,
    cwd: string,
    use: (added: Unpacked) => Promise<void>,
  ): Promise<void> {
    return this.#using(async (mirror) => {
      await take(mirror, parcel);
      const [earlier, shared] = [await read(mirror, first), await read(mirror, parcel)];
      const sent = (await readEntries(mirror.objects, earlier)).tree;
      const { tree } = await readEntries(mirror.objects, shared);
      const ids = tree.path(shared.manifest.leafId).filter((id) => !sent.has(id));
      await use(await this.#unpack(mirror, shared, tree, ids, await this.#exchange.projectOf(cwd)));
    });
  }

  #using<Result>(work: (mirror: Mirror) => Promise<Result>): Promise<Result> {
    return this.#exchange.hold(async () => {
      const mirror = new Mirror(this.#directory, this.#project, this.#exchange.objectDirectory, {});
      return work(mirror).finally(() => mirror.objects.close());
    });
  }

  async #pack(
    mirror: Mirror,
    session: SessionManager,
    earlier: SharedSession | undefined,
    {
      leaveOut,
      allow,
      withFiles,
    }: { leaveOut?: string[]; allow: string[]; withFiles?(entry: SessionEntry): boolean },
  ): Promise<Parcel> {
    const [project, report] = [this.#project, new FileReport()];
    const { tip } = await packSession(session, undefined, earlier, {
      objects: mirror.objects,
      checkpoints: new CheckpointStore({ home: this.#store.home }),
      project,
      head: project.head,
      author: earlier?.manifest.author ?? readAuthor(project.root),
      baseOf: async () => undefined,
      leaveOut: givenPaths(leaveOut),
      allow: givenPaths(allow),
      withFiles,
      report,
      pace: new Pace(),
      onProgress: () => undefined,
    });
    if (report.secrets.size > 0)
      throw new OffshootError(
        "SECRET_FOUND",
        `Nothing was sent, since a file that is not committed has what looks like a secret. To go on, ${ADVICE.leaveOutOrAllow}.`,
        { detail: listSecrets(report.secrets.values()) },
      );
    const revisions = earlier ? [tip, `^${earlier.tip}`] : [tip];
    const pack = await mirror.objects.pack(["--revs", "--thin", "--delta-base-offset"], revisions);
    if (pack.length > MOST_PACK_BYTES)
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `The files come to over ${DEFAULT_PULL_MIB} MiB when packed, so they were not sent. Leave the largest out.`,
      );
    return { sessionId: earlier?.manifest.header.id ?? session.getSessionId(), tip, pack };
  }

  #unpack(
    { objects }: Mirror,
    shared: SharedSession,
    tree: SessionTree,
    ids: readonly string[],
    project: ProjectFacts,
  ): Promise<Unpacked> {
    return unpackEntries(shared, tree, ids, {
      objects,
      store: this.#exchange,
      project,
      // Unpacked, files are several times as large.
      allowance: new Allowance(4 * DEFAULT_PULL_MIB),
      pace: new Pace(),
      onProgress: () => undefined,
    });
  }
}

async function take({ git }: Mirror, { pack }: Parcel, env?: NodeJS.ProcessEnv): Promise<void> {
  const args = ["index-pack", "--stdin", "--fix-thin", `--max-input-size=${MOST_PACK_BYTES}`];
  await git.run(args, { input: pack, env });
}

async function read({ objects }: Mirror, { sessionId, tip }: ParcelLabel): Promise<SharedSession> {
  const shared = await readShared(objects, sessionId, tip);
  if ("takenDown" in shared) throw unsafe("It holds no session.");
  return shared;
}
