import { OffshootError, type SessionTree } from "@offshoot/session-format";
import type { ListedSession, SessionManager } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { CheckpointExchange, type ProjectFacts } from "@offshoot/workspace/internal";
import { Connection, type ConnectionOptions, type Surroundings } from "./connection.ts";
import { mayBeStale } from "./failures.ts";
import { promptsAmong } from "./format/entries.ts";
import type { Manifest, TakenDown } from "./format/manifest.ts";
import { requireSameSession } from "./format/same-session.ts";
import { readEntries, type SharedSession } from "./format/shared-session.ts";
import { projectOf } from "./project.ts";
import type { PulledSession, PullResult } from "./pull-result.ts";
import { findOnRemote, titleOf } from "./remote-sessions.ts";
import type { Allowance } from "./unpack/allowance.ts";
import { addToSession, createSession, lastSaid } from "./unpack/join-session.ts";
import { localHeader, type Unpacked, unpackEntries } from "./unpack/unpack-session.ts";

export interface PullOptions extends ConnectionOptions {
  /** Any folder of the project. By default, the store's. */
  cwd?: string;
  /** Only these, by their ids or the start or end of those. One that is in the trash comes back. */
  sessions?: readonly string[];
}

type Outcome = Omit<PullResult, "remembered">;

export function pull(surroundings: Surroundings, options: PullOptions): Promise<PullResult> {
  const cwd = options.cwd ?? surroundings.store.options.cwd ?? ".";
  // A second try must still report what the first brought in.
  const pulled: PulledSession[] = [];
  let tries = 0;
  return Connection.use(surroundings, cwd, "pull", options, (connection) => {
    const mayRetry = tries++ === 0 && !connection.mirror.isEmpty;
    return new Pull(surroundings, connection, options, options.dryRun ? [] : pulled, mayRetry).run();
  });
}

class Pull {
  readonly #surroundings: Surroundings;
  readonly #connection: Connection;
  readonly #options: PullOptions;
  readonly #outcome: Outcome;
  readonly #mayRetry: boolean;
  readonly #allowance: Allowance;
  readonly #local = new Map<string, Pick<ListedSession, "path" | "shortTitle" | "shared">>();

  constructor(
    surroundings: Surroundings,
    connection: Connection,
    options: PullOptions,
    pulled: PulledSession[],
    mayRetry: boolean,
  ) {
    this.#surroundings = surroundings;
    this.#connection = connection;
    this.#options = options;
    this.#mayRetry = mayRetry;
    this.#allowance = connection.newAllowance();
    const [remote, dryRun] = [connection.transport.destination, options.dryRun ?? false];
    this.#outcome = {
      remote,
      dryRun,
      pulled,
      unchanged: [],
      trashed: [],
      takenDown: [],
      failed: [],
      warnings: [],
    };
  }

  async run(): Promise<PullResult> {
    const connection = this.#connection;
    const wanted = await this.#choose();
    // One that cannot be fetched must not keep the others away, so each is then tried alone.
    await connection.fetch(wanted).catch((error) => this.#rethrowIfFatal(error));
    const found: SharedSession[] = [];
    for (const id of wanted)
      await this.#trying(id, async () => {
        await connection.fetch([id]);
        const stored = await connection.read(id);
        if (stored && "takenDown" in stored) this.#noteTakenDown(id, stored);
        else if (stored) found.push(stored);
      });
    // Parents before their forks.
    found.sort((a, b) => Date.parse(a.manifest.header.timestamp) - Date.parse(b.manifest.header.timestamp));
    for (const shared of found) await this.#trying(shared.manifest.header.id, () => this.#bringIn(shared));
    return { ...this.#outcome, remembered: connection.rememberRemote() };
  }

  /** The sessions of which the remote may have something new. */
  async #choose(): Promise<string[]> {
    const { store } = this.#surroundings;
    const { sessions: named, dryRun } = this.#options;
    const { remote, pulled, unchanged, trashed } = this.#outcome;
    const listing = await this.#connection.list();
    if (remote.kind === "bundle" && listing.sessions.size === 0)
      throw new OffshootError("NOT_FOUND", `There is no bundle of sessions at ${remote.url}.`);
    for (const session of store.list().sessions) this.#local.set(session.id, session);
    const inTrash = new Map(
      store
        .listTrash()
        .reverse()
        .map((each) => [each.id, each]),
    );
    const ids = named?.length
      ? named.map((given) => findOnRemote(listing, given, remote))
      : listing.sessions.keys();

    return [...new Set(ids)].filter((sessionId) => {
      const trashedCopy = this.#local.has(sessionId) ? undefined : inTrash.get(sessionId);
      if (trashedCopy && named?.length)
        this.#local.set(sessionId, {
          path: dryRun ? store.trashedFile(trashedCopy) : store.restore(trashedCopy.trashId).path,
          shortTitle: trashedCopy.title,
        });
      else if (trashedCopy) {
        trashed.push({ sessionId, title: trashedCopy.title });
        return false;
      }
      if (pulled.some((each) => each.sessionId === sessionId)) return false;
      const here = this.#local.get(sessionId);
      const tip = listing.sessions.get(sessionId);
      const isCurrent =
        here &&
        this.#connection.records
          .of(sessionId)
          ?.places.some((place) => place.name === remote.name && place.tip === tip);
      if (isCurrent) unchanged.push({ sessionId, title: here.shortTitle, author: here.shared?.author });
      return !isCurrent;
    });
  }

  async #bringIn(shared: SharedSession): Promise<void> {
    const { store } = this.#surroundings;
    const { mirror, records, transport } = this.#connection;
    const { header, author, time } = shared.manifest;
    const { tree } = await readEntries(mirror.objects, shared);
    const here = this.#local.get(header.id);
    using session = here && store.open(here.path);
    if (session) this.#requireJoinable(session, tree);
    const local = session?.tree;
    const ids = tree.outline().flatMap(({ id }) => (local?.has(id) ? [] : id));
    const [sessionId, title] = [header.id, here?.shortTitle || titleOf(shared.manifest, tree)];
    const news = {
      sessionId,
      title,
      author,
      parentSessionId: header.parentId,
      time,
      ...promptsAmong(tree, ids),
    };

    let moved: boolean | undefined;
    if (ids.length > 0 && !this.#options.dryRun) {
      const { entries, warnings } = await this.#unpack(shared, tree, ids, session);
      this.#outcome.warnings.push(...warnings.map((warning) => `“${title}”: ${warning}`));
      if (session) moved = await this.#addTo(session, entries, { tree, leafId: shared.manifest.leafId });
      else await this.#create(shared.manifest, title, tree, entries);
    }
    if (ids.length === 0) this.#outcome.unchanged.push({ sessionId, title, author: here?.shared?.author });
    else this.#outcome.pulled.push({ ...news, status: session ? "updated" : "new", moved });
    if (this.#options.dryRun) return;

    const outline = session?.tree.outline() ?? tree.outline();
    const unsentTurns = outline.filter(({ id, kind }) => kind === "user" && !tree.has(id)).length;
    const followedId = moved || !session ? lastSaid(tree, shared.manifest.leafId) : undefined;
    records.note(
      sessionId,
      transport.destination,
      { tip: shared.tip, size: outline.length, unsentTurns },
      followedId,
    );
  }

  /** Anyone who can push can use any id, and a fork gives away its parent's. */
  #requireJoinable(session: SessionManager, remote: SessionTree): void {
    if (!this.#isShared(session))
      throw new OffshootError(
        "UNRELATED_SESSION",
        "A session here has the same id, and has never been shared from here, so it was left alone. If they are one session, push it first.",
      );
    requireSameSession(session.tree, remote);
  }

  #isShared(session: SessionManager): boolean {
    return Boolean(
      session.getHeader().offshoot?.shared ?? this.#connection.records.of(session.getSessionId()),
    );
  }

  async #unpack(
    shared: SharedSession,
    tree: SessionTree,
    ids: string[],
    session: SessionManager | undefined,
  ): Promise<Unpacked> {
    const { mirror, pace, report } = this.#connection;
    return unpackEntries(shared, tree, ids, {
      objects: mirror.objects,
      store: new CheckpointExchange(this.#surroundings.store.home),
      project: session ? await this.#projectOf(session) : this.#connection.project,
      allowance: this.#allowance,
      pace,
      onProgress: report,
    });
  }

  /** A session that is here keeps its own folder, which may be a worktree or another clone. */
  async #projectOf(session: SessionManager): Promise<ProjectFacts> {
    const [{ store }, cwd] = [this.#surroundings, session.getCwd()];
    const project = await projectOf(store, cwd).catch(() => this.#connection.project);
    return { ...project, root: new CheckpointStore({ home: store.home }).worktreeOf(cwd) ?? project.root };
  }

  async #addTo(
    session: SessionManager,
    entries: Unpacked["entries"],
    remote: Parameters<typeof addToSession>[3],
  ): Promise<boolean> {
    const { store, onLocked } = this.#surroundings;
    const id = session.getSessionId();
    const add = (): boolean =>
      addToSession(store, session, entries, remote, this.#connection.records.of(id)?.followedId);
    try {
      return add();
    } catch (error) {
      if (!(onLocked && error instanceof OffshootError && error.code === "SESSION_LOCKED")) throw error;
      await onLocked(id);
      return add();
    }
  }

  async #create(
    manifest: Manifest,
    title: string,
    tree: SessionTree,
    entries: Unpacked["entries"],
  ): Promise<void> {
    const { project, mirror, records } = this.#connection;
    const { id } = manifest.header;
    const header = localHeader(manifest, project.root, this.#parentOf(manifest, title, tree));
    const path = createSession(
      this.#surroundings.store,
      header,
      entries,
      manifest.leafId,
      records.markShared(id),
    );
    this.#local.set(id, { path, shortTitle: title });
    const { head, base } = manifest.files;
    if (project.repository && head && head !== base && !(await mirror.objects.commit(head)))
      this.#outcome.warnings.push(
        `“${title}” was last on the commit ${head.slice(0, 7)}, which this clone lacks. Its files are all here, but a worktree starts from your own commit.`,
      );
  }

  /** A session joins the family of one that was never shared only if it really is cut from that. */
  #parentOf(
    { header }: Manifest,
    title: string,
    tree: SessionTree,
  ): { id: string; path?: string } | undefined {
    const { parentId: id, forkPoint } = header;
    if (id === undefined) return undefined;
    const here = this.#local.get(id);
    if (!here) return { id };
    const parent = this.#surroundings.store.open(here.path);
    const timeIn = ({ shape }: SessionTree): number =>
      forkPoint && shape.find(forkPoint) >= 0 ? shape.time(shape.find(forkPoint)) : Number.NaN;
    if (this.#isShared(parent) || timeIn(parent.tree) === timeIn(tree)) return { id, path: here.path };
    this.#outcome.warnings.push(
      `“${title}” says that it is a fork of “${here.shortTitle}”, but has none of that session, so it stands alone.`,
    );
    return undefined;
  }

  #noteTakenDown(sessionId: string, { takenDown }: TakenDown): void {
    const { records, transport } = this.#connection;
    const here = this.#local.get(sessionId);
    if (!here || !records.of(sessionId)) return;
    this.#outcome.takenDown.push({ sessionId, title: here.shortTitle, ...takenDown });
    if (!this.#options.dryRun)
      records.note(sessionId, transport.destination, { takenDown: true, size: 0, unsentTurns: 0 });
  }

  async #trying(sessionId: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const { code, message, detail } = this.#rethrowIfFatal(error);
      this.#outcome.failed.push({ sessionId, code, message: detail ? `${message} (${detail})` : message });
    }
  }

  #rethrowIfFatal(error: unknown): OffshootError {
    if (
      !(error instanceof OffshootError) ||
      error.code === "CANCELLED" ||
      (this.#mayRetry && mayBeStale(error))
    )
      throw error;
    return error;
  }
}
