import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { canonical, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { givenPaths, readAuthor } from "@offshoot/workspace/internal";
import { Connection, type ConnectionOptions, type Surroundings } from "./connection.ts";
import { withTitle } from "./failures.ts";
import { type Member, membersOf } from "./family.ts";
import type { TakenDown } from "./format/manifest.ts";
import { FileReport } from "./pack/pack-files.ts";
import { packSession } from "./pack/pack-session.ts";
import { type FoundSecret, listSecrets } from "./pack/secrets.ts";
import { ProjectCommits } from "./project-commits.ts";
import { describeOutgoing, type Outgoing, type PushResult } from "./push-result.ts";
import type { Destination } from "./transport/transport.ts";

const MOST_ATTEMPTS = 12;
const RETRY_MS = 50;

export interface PushOptions extends ConnectionOptions {
  /** Its ancestors, and all their forks, too. */
  family?: boolean;
  /** Files and folders to leave out of its checkpoints, now and in later pushes. From the project's root. */
  leaveOut?: readonly string[];
  /** Files and folders that may go although they seem to hold a secret. */
  allow?: readonly string[];
  /** Share it although it, or a session that it was forked from, was taken down. */
  again?: boolean;
  /** The `planId` of a dry run, to send only what that showed. */
  expectedPlanId?: string;
}

export function push(
  surroundings: Surroundings,
  session: SessionManager,
  options: PushOptions,
): Promise<PushResult> {
  if (givenPaths(options.leaveOut).has(""))
    throw new OffshootError(
      "INVALID_ARGUMENT",
      "The whole project cannot be left out. To share only the text, export the session.",
    );
  return Connection.use(surroundings, session.getCwd(), "push", options, (connection) =>
    new Push(surroundings.store, connection, session, options).run(),
  );
}

class Push {
  readonly #store: SessionStore;
  readonly #connection: Connection;
  readonly #session: SessionManager;
  readonly #options: PushOptions;
  readonly #checkpoints: CheckpointStore;
  readonly #commits: ProjectCommits;
  readonly #files = new FileReport();
  readonly #warnings = new Set<string>();

  constructor(store: SessionStore, connection: Connection, session: SessionManager, options: PushOptions) {
    this.#store = store;
    this.#connection = connection;
    this.#session = session;
    this.#options = options;
    this.#checkpoints = new CheckpointStore({ home: store.home });
    this.#commits = new ProjectCommits(connection);
  }

  async run(): Promise<PushResult> {
    const { dryRun, expectedPlanId } = this.#options;
    const members = membersOf(this.#store, this.#session, this.#options.family).filter((each) =>
      this.#isOfProject(each),
    );
    let waiting = (await this.#packWithoutAsking(members)) ?? (await this.#packAfresh(members));
    const planId = this.#planIdOf(waiting);
    if (dryRun) return this.#resultOf(waiting, planId);
    if (expectedPlanId !== undefined && expectedPlanId !== planId) throw changedSincePreview();

    const done: Outgoing[] = [];
    for (let attempt = 1; ; attempt++) {
      const lost = await this.#send(waiting);
      done.push(...waiting.filter((each) => !lost.includes(each)));
      if (lost.length === 0) return this.#resultOf(done, planId);
      if (attempt === MOST_ATTEMPTS)
        throw new OffshootError(
          "REMOTE_FAILED",
          `The remote would not move the ref of “${lost[0]?.title}”: others keep pushing to it, or a lock was left on it there. Nothing is lost. Try again.`,
        );
      await setTimeout(Math.random() * RETRY_MS * (attempt - 1));
      waiting = await this.#packAfresh(lost);
      const shown = new Set(lost.flatMap(({ packed }) => packed.entryIds));
      if (
        expectedPlanId !== undefined &&
        waiting.some(({ packed }) => packed.entryIds.some((id) => !shown.has(id)))
      )
        throw changedSincePreview();
    }
  }

  /** The usual push adds a turn to what this machine pushed last. It need not ask first, since it fails if that has changed. */
  async #packWithoutAsking(members: readonly Member[]): Promise<Outgoing[] | undefined> {
    const [member, ...others] = members;
    const { dryRun, expectedPlanId } = this.#options;
    if (!member || others.length > 0 || dryRun || expectedPlanId !== undefined) return undefined;
    if (this.#connection.transport.destination.kind === "bundle") return undefined;
    const earlier = await this.#connection.read(member.id).catch(() => undefined);
    if (!earlier || "takenDown" in earlier) return undefined;
    const next = await this.#pack(member).catch(() => undefined);
    return next?.packed.entryIds.length ? [next] : undefined;
  }

  async #packAfresh(members: readonly Member[]): Promise<Outgoing[]> {
    await this.#connection.list({ again: true });
    await this.#connection.fetch(new Set(members.flatMap(({ id, ancestorIds }) => [id, ...ancestorIds])));
    const outgoing: Outgoing[] = [];
    for (const member of members) {
      try {
        outgoing.push(await this.#pack(member));
      } catch (error) {
        const named = withTitle(member.title, error);
        const isPassedOver =
          member.id !== this.#session.getSessionId() &&
          named instanceof OffshootError &&
          ["TAKEN_DOWN", "INVALID_ARGUMENT"].includes(named.code);
        if (!isPassedOver) throw named;
        this.#warnings.add(`Not pushed: ${named.message}`);
      }
    }
    return outgoing;
  }

  async #pack(member: Member): Promise<Outgoing> {
    const connection = this.#connection;
    const { project, mirror, pace } = connection;
    const stored = await connection.read(member.id);
    const earlier = stored && "manifest" in stored ? stored : undefined;
    if (!earlier && !this.#options.again) await this.#requireNotTakenDown(member);
    const session =
      member.id === this.#session.getSessionId() ? this.#session : this.#store.open(member.path);
    const packed = await packSession(session, member.parentId, earlier, {
      objects: mirror.objects,
      checkpoints: this.#checkpoints,
      project,
      head: project.head,
      author: readAuthor(project.root),
      baseOf: this.#commits.baseOf,
      leaveOut: givenPaths(this.#options.leaveOut),
      allow: givenPaths(this.#options.allow),
      report: this.#files,
      pace,
      onProgress: (done, total) => connection.report("packing", done, total),
    });
    if (!earlier && !this.#options.family && member.parentId && !mirror.tipOf(member.parentId))
      this.#warnings.add(
        "This is a fork, so the turns that it inherited go too. Its parent does not, unless you push the family.",
      );
    return { ...member, session, packed, expected: mirror.tipOf(member.id), isNew: !earlier };
  }

  /** A fork holds its parent's turns, so sharing it would undo the parent's take-down too. */
  async #requireNotTakenDown({ id, ancestorIds }: Member): Promise<void> {
    for (const each of [id, ...ancestorIds]) {
      const stored = await this.#connection.read(each);
      if (stored && "takenDown" in stored)
        throw takenDown(stored, each === id, this.#connection.transport.destination);
    }
  }

  /** Returns those that someone else pushed to first. */
  async #send(outgoing: readonly Outgoing[]): Promise<Outgoing[]> {
    const { records, transport } = this.#connection;
    if (this.#files.secrets.size > 0) throw secretsFound([...this.#files.secrets.values()]);
    for (const { id } of outgoing) records.markShared(id);
    const lost = await this.#connection.send(
      outgoing.flatMap(({ id, packed: { tip }, expected }) =>
        tip === expected ? [] : { sessionId: id, tip, expected },
      ),
    );
    for (const { id, packed } of outgoing.filter(({ id }) => !lost.includes(id)))
      records.note(id, transport.destination, {
        tip: packed.isBehind ? undefined : packed.tip,
        size: packed.size,
        unsentTurns: 0,
      });
    return outgoing.filter(({ id }) => lost.includes(id));
  }

  #isOfProject({ id, cwd, title }: Member): boolean {
    if (id === this.#session.getSessionId()) return true;
    const worktree = this.#checkpoints.worktreeOf(cwd);
    const folder = worktree ? this.#checkpoints.originOf(worktree) : canonical(cwd);
    const isInside = cwd !== "" && within(this.#connection.project.root, folder) !== undefined;
    if (!isInside) this.#warnings.add(`Not pushed: “${title}” works in another project.`);
    return isInside;
  }

  #planIdOf(outgoing: readonly Outgoing[]): string {
    const { leaveOut, allow } = this.#options;
    const sessions = outgoing.map(({ id, packed }) => [id, packed.entryIds]);
    const plan = [this.#connection.transport.destination.url, sessions, leaveOut ?? [], allow ?? []];
    return createHash("sha256").update(JSON.stringify(plan)).digest("hex").slice(0, 16);
  }

  #resultOf(outgoing: readonly Outgoing[], planId: string): PushResult {
    const contents = describeOutgoing(outgoing, this.#files);
    return {
      remote: this.#connection.transport.destination,
      remembered: this.#connection.rememberRemote(),
      dryRun: this.#options.dryRun ?? false,
      planId,
      ...contents,
      unpushedCommits: [...this.#commits.unpushed.values()],
      warnings: [...new Set([...this.#warnings, ...contents.warnings])],
    };
  }
}

function secretsFound(secrets: readonly FoundSecret[]): OffshootError {
  return new OffshootError(
    "SECRET_FOUND",
    `Nothing was pushed, since a checkpoint has what looks like a secret in a file that is not committed. Deleting the file now does not change the checkpoint; ${ADVICE.leaveOutOrAllow}.`,
    { detail: listSecrets(secrets) },
  );
}

function takenDown(
  { takenDown: { by, time } }: TakenDown,
  isItself: boolean,
  { name }: Destination,
): OffshootError {
  const what = isItself ? "it" : "a session whose turns it holds";
  return new OffshootError(
    "TAKEN_DOWN",
    `${by.name} took ${what} down from ${name} on ${time.slice(0, 10)}. To put it there all the same, ${ADVICE.shareAgain}.`,
  );
}

function changedSincePreview(): OffshootError {
  return new OffshootError(
    "SESSION_CHANGED",
    "The session or the remote has changed since the preview, so it was not pushed. Look again.",
  );
}
