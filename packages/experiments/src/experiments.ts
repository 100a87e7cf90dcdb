import { look } from "@offshoot/disk";
import type { Engine } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { type SessionManager, SessionStore } from "@offshoot/session-manager";
import { type Bisection, type BisectOptions, bisect } from "./bisect.ts";
import { type Blame, type BlameOptions, blame } from "./blame.ts";
import { type CommitOptions, type CommitResult, commit } from "./commit/commit.ts";
import {
  type MergeAndCommitOptions,
  type MergedAndCommitted,
  mergeAndCommit,
} from "./commit/merge-and-commit.ts";
import { type PullRequestText, pullRequest } from "./commit/pull-request.ts";
import { type Branch, type Comparison, compare } from "./compare.ts";
import type { Lab } from "./lab.ts";
import { type MergeOptions, type MergeResult, merge, summariseMerge, undoMerge } from "./merge/merge.ts";
import { parentFileOf } from "./merge/pending.ts";
import type { MergeSummary } from "./merge/summary.ts";
import { planRace, planRaceIn } from "./race/plan.ts";
import { Race } from "./race/race.ts";
import { raceIds, racePath, readRace } from "./race/record.ts";
import type { RaceRequest } from "./race/request.ts";
import type { ConnectWorkers } from "./race/runners/runner.ts";
import type { RaceStatus } from "./race/status.ts";
import type { Why, WhyOptions } from "./why/answer.ts";

export interface ExperimentsOptions {
  /** By default, pi's store. */
  store?: SessionStore;
  /** Races need one. Without it, a merge's summary is made from the prompts and the files. */
  engine?: Engine;
  /** From `@offshoot/workers`. Only a race on workers needs it. */
  connectWorkers?: ConnectWorkers;
}

/** An open session, or a path, id or name. */
type Session = SessionManager | string;

/** A session's active branch; or the one that ends at `leaf`, which is an id, a label or `@N`. A prompt takes its whole turn. */
export type BranchOf = Session | { session: Session; leaf?: string };

/** The ways to bring an experiment to an end. Only merges and their undos write to a session that was there before, or to its files. */
export class Experiments {
  readonly #lab: Lab;
  readonly #connectWorkers: ConnectWorkers | undefined;

  constructor({ store = new SessionStore(), engine, connectWorkers }: ExperimentsOptions = {}) {
    this.#lab = { store, engine };
    this.#connectWorkers = connectWorkers;
  }

  async compare(first: BranchOf, second: BranchOf): Promise<Comparison> {
    return compare(this.#lab, this.#branch(first), this.#branch(second));
  }

  /** Nothing is made or spent until the race is `run`. */
  async planRace(session: Session, request: RaceRequest = {}): Promise<Race> {
    return new Race(this.#lab, await planRace(this.#lab, this.#open(session), request), this.#connectWorkers);
  }

  /** A race with no session, from a folder's files as they are now. When it runs, a new session there is its parent. */
  async planRaceIn(cwd: string, request: RaceRequest): Promise<Race> {
    return new Race(this.#lab, await planRaceIn(this.#lab, cwd, request), this.#connectWorkers);
  }

  openRace(id: string): Race {
    return new Race(this.#lab, { record: readRace(this.#lab.store.home, id) }, this.#connectWorkers);
  }

  /** The newest first. `problems` names the records that cannot be read. */
  listRaces(): { races: RaceStatus[]; problems: string[] } {
    const [races, problems]: [RaceStatus[], string[]] = [[], []];
    for (const id of raceIds(this.#lab.store.home)) {
      try {
        races.push(this.openRace(id).status());
      } catch (error) {
        if (!(error instanceof OffshootError)) throw error;
        problems.push(error.message);
      }
    }
    return { races: races.sort((a, b) => (a.created < b.created ? 1 : -1)), problems };
  }

  /** The races that have changed after a time, with when each last did, in milliseconds since 1970. It reads none. */
  racesChangedSince(time: number): { id: string; changed: number }[] {
    const { home } = this.#lab.store;
    return raceIds(home)
      .map((id) => ({ id, changed: Math.ceil(look(racePath(home, id, "json"))?.mtimeMs ?? 0) }))
      .filter(({ changed }) => changed > time);
  }

  /** The session that a fork would be merged into. */
  parentOf(fork: Session): SessionManager {
    return this.#open(parentFileOf(this.#lab, this.#open(fork)));
  }

  /** Brings what is new in a fork to its parent. Throws `MERGE_CONFLICT`, with the paths in `detail`, unless given `markers`. */
  async merge(fork: Session, options: MergeOptions = {}): Promise<MergeResult> {
    return merge(this.#lab, this.#open(fork), options);
  }

  /** The summary that `merge` would write, for the user to edit first. */
  async summariseMerge(
    fork: Session,
    options: Pick<MergeOptions, "parent" | "signal" | "summaryTimeoutSeconds"> = {},
  ): Promise<MergeSummary> {
    return summariseMerge(this.#lab, this.#open(fork), options);
  }

  /** Takes back the fork's last merge. Again, the one before. */
  async undoMerge(
    fork: Session,
    options: Omit<MergeOptions, "summary" | "signal"> = {},
  ): Promise<MergeResult> {
    return undoMerge(this.#lab, this.#open(fork), options);
  }

  /** Commits the session's work with git, and nothing else. It changes no working file, and what else is staged stays so. */
  async commit(session: Session, options: CommitOptions = {}): Promise<CommitResult> {
    return commit(this.#lab, this.#open(session), options);
  }

  /** As `merge`, and then commits the fork's work in the parent's folder. If the commit fails, the merge stays. */
  async mergeAndCommit(fork: Session, options: MergeAndCommitOptions = {}): Promise<MergedAndCommitted> {
    return mergeAndCommit(this.#lab, this.#open(fork), options);
  }

  /** The text for a pull request, masked as an export is. */
  async pullRequest(session: Session, { signal }: { signal?: AbortSignal } = {}): Promise<PullRequestText> {
    return pullRequest(this.#lab, this.#open(session), signal);
  }

  /** Finds the first turn after which a check fails. */
  async bisect(session: Session, options: BisectOptions): Promise<Bisection> {
    return bisect(this.#lab, this.#open(session), options);
  }

  /** Finds the turn that last wrote each line. `file` is absolute, or from the session's folder. */
  async blame(session: Session, file: string, options: BlameOptions = {}): Promise<Blame> {
    return blame(this.#lab, this.#open(session), file, options);
  }

  /** Finds the turns behind `FILE`, `FILE:LINE` or a commit, in any session of the project. */
  async why(target: string, options: WhyOptions = {}): Promise<Why> {
    return (await import("./why/why.ts")).why(this.#lab.store, target, options);
  }

  #open(session: Session): SessionManager {
    return typeof session === "string" ? this.#lab.store.open(session) : session;
  }

  #branch(branch: BranchOf): Branch {
    const { session: named, leaf } =
      typeof branch === "object" && "session" in branch ? branch : { session: branch, leaf: undefined };
    const session = this.#open(named);
    if (leaf === undefined) return { session };
    const entryId = session.resolveEntry(leaf);
    const position = session.tree.kindOf(entryId) === "user" ? "after" : "at";
    return {
      session,
      leafId: session.tree.cut({ entryId, position }, session.getLeafId()).leafId ?? entryId,
      point: { entryId, position },
    };
  }
}
