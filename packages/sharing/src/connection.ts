// One project's dealings with one remote, for the length of a push, a pull or a take-down.
import { join } from "node:path";
import { Pace, pathKey, resolvePath, whileLocked } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { SessionStore } from "@offshoot/session-manager";
import { CheckpointExchange, type ProjectFacts } from "@offshoot/workspace/internal";
import { mayBeStale } from "./failures.ts";
import { DEFAULT_PULL_MIB } from "./format/limits.ts";
import type { TakenDown } from "./format/manifest.ts";
import { readShared, type SharedSession } from "./format/shared-session.ts";
import { projectOf } from "./project.ts";
import { Records } from "./records.ts";
import { Bundle } from "./transport/bundle.ts";
import { GitSettings, openRemote, usualRemote } from "./transport/choose-remote.ts";
import { Mirror } from "./transport/mirror.ts";
import { type Listing, SESSION_REFS, type Transport, type Update } from "./transport/transport.ts";
import { Allowance } from "./unpack/allowance.ts";

export interface SharingProgress {
  stage: "asking" | "fetching" | "packing" | "sending" | "checking" | "saving";
  /** Both are 0 while the amount is not known. */
  done: number;
  total: number;
}

export interface ConnectionOptions {
  /** A git remote's name, a URL or a path. By default the remembered one, else `origin`, else the only one. */
  remote?: string;
  /** A bundle file, in place of a remote. */
  bundle?: string;
  /** Makes `remote` the project's usual one. The first that is named for a project is remembered anyway. */
  remember?: boolean;
  /** Only says what would happen. It still reads the remote. */
  dryRun?: boolean;
  /** The most to download, and the most to unpack. */
  maxMiB?: number;
  signal?: AbortSignal;
  onProgress?(progress: SharingProgress): void;
}

/** What one `Sharing` gives to each of its pushes, pulls and take-downs. */
export interface Surroundings {
  store: SessionStore;
  /** Whether git may ask for credentials on this process's terminal. By default, no. */
  mayPrompt?: boolean;
  /** Asks whoever in this process holds a session to let go of it. */
  onLocked?(sessionId: string): Promise<void>;
}

export class Connection {
  readonly project: ProjectFacts;
  readonly transport: Transport;
  readonly mirror: Mirror;
  readonly records: Records;
  readonly pace: Pace;
  readonly #options: ConnectionOptions;
  #listing: Listing | undefined;
  readonly #downloads: Allowance;

  private constructor(
    project: ProjectFacts,
    transport: Transport,
    mirror: Mirror,
    records: Records,
    options: ConnectionOptions,
  ) {
    this.project = project;
    this.transport = transport;
    this.mirror = mirror;
    this.records = records;
    this.pace = new Pace(options.signal);
    this.#options = options;
    this.#downloads = this.newAllowance();
  }

  /** No checkpoint is collected while `work` runs. It may be run twice, if the mirror turns out to be out of date. */
  static async use<Result>(
    { store, mayPrompt }: Surroundings,
    cwd: string,
    direction: "push" | "pull",
    options: ConnectionOptions,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    const { remote, bundle, signal } = options;
    if (remote !== undefined && bundle !== undefined)
      throw new OffshootError("INVALID_ARGUMENT", "Name a remote or a bundle, and not both.");
    const project = await projectOf(store, cwd);
    const [records, exchange] = [new Records(store.home), new CheckpointExchange(store.home)];
    const settings = await GitSettings.of(project);
    const from = store.options.cwd ?? ".";
    const transport =
      bundle === undefined
        ? openRemote(
            settings,
            remote ?? usualRemote(settings, records.remoteOf(project.root)),
            direction,
            from,
          )
        : new Bundle(resolvePath(bundle, from));
    const isBundle = transport.destination.kind === "bundle";

    const name = pathKey(`${project.root} ${isBundle ? "bundle" : transport.destination.url}`);
    const directory = join(store.home, "cache", "sharing-v1", name);
    return whileLocked(`${directory}.lock`, "alone", () =>
      exchange.hold(async () => {
        const mirror = new Mirror(directory, project, exchange.objectDirectory, { signal, mayPrompt });
        const attempt = (): Promise<Result> =>
          work(new Connection(project, transport, mirror, records, options));
        const wasEmpty = mirror.isEmpty;
        try {
          return await attempt();
        } catch (error) {
          if (wasEmpty || !mayBeStale(error)) throw error;
          mirror.remove();
          mirror.create();
          return await attempt();
        } finally {
          if (isBundle) mirror.remove();
          mirror.objects.close();
        }
      }),
    );
  }

  /** Makes the remote the project's usual one, if that was asked for or if it is the first to be named. Returns whether it did. */
  rememberRemote(): boolean {
    const { remote, remember, dryRun } = this.#options;
    const [{ root }, { destination, given }] = [this.project, this.transport];
    if (remote === undefined || dryRun || destination.kind === "bundle") return false;
    const usual = this.records.remoteOf(root);
    if (usual === given || (usual !== undefined && !remember)) return false;
    this.records.rememberRemote(root, given);
    return true;
  }

  readonly report = (stage: SharingProgress["stage"], done = 0, total = 0): void =>
    this.#options.onProgress?.({ stage, done, total });

  newAllowance(): Allowance {
    return new Allowance(this.#options.maxMiB ?? DEFAULT_PULL_MIB);
  }

  async list({ again = false } = {}): Promise<Listing> {
    if (this.#listing && !again) return this.#listing;
    this.report("asking");
    this.#listing = await this.transport.list(this.mirror);
    return this.#listing;
  }

  /** Brings the mirror up to date for some sessions, as they were last listed. */
  async fetch(sessionIds: Iterable<string>): Promise<void> {
    const { sessions } = await this.list();
    const changed = [...sessionIds].filter((id) => sessions.get(id) !== this.mirror.tipOf(id));
    await this.fetchRefs(changed.flatMap((id) => (sessions.has(id) ? SESSION_REFS + id : [])));
    for (const id of changed) {
      const tip = sessions.get(id);
      // Only a take-down in the meantime makes a fetch bring something that lacks the listed tip.
      if (tip && !(await this.mirror.objects.commit(tip)))
        throw new OffshootError(
          "SESSION_CHANGED",
          `The session ${id} on the remote changed while it was fetched, or is no commit. Try again.`,
        );
      this.mirror.setTip(id, tip);
    }
  }

  async fetchRefs(refs: readonly string[]): Promise<void> {
    if (refs.length === 0) return;
    this.report("fetching");
    const onProgress = (done: number, total: number): void => this.report("fetching", done, total);
    await this.mirror.receive(this.#downloads, (call) =>
      this.transport.fetch(this.mirror, refs, { ...call, onProgress }),
    );
  }

  /** A session as the mirror has it. */
  async read(sessionId: string): Promise<SharedSession | TakenDown | undefined> {
    const tip = this.mirror.tipOf(sessionId);
    return tip === undefined ? undefined : readShared(this.mirror.objects, sessionId, tip);
  }

  /** Returns the ids of the sessions that someone else moved first. */
  async send(updates: readonly Update[]): Promise<string[]> {
    if (updates.length === 0) return [];
    if (this.transport.destination.kind === "bundle") await this.fetch((await this.list()).sessions.keys());
    this.report("sending");
    const lost = await this.transport.send(this.mirror, updates, (done, total) =>
      this.report("sending", done, total),
    );
    for (const { sessionId, tip } of updates)
      if (!lost.includes(sessionId)) this.mirror.setTip(sessionId, tip);
    return lost;
  }
}
