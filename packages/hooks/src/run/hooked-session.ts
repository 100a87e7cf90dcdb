import { look, whileLocked } from "@offshoot/disk";
import {
  appendRecords,
  type JournalKey,
  type JournalRecord,
  journalPath,
  lastRecord,
  lockPathOf,
  type StartRecord,
} from "@offshoot/session-files/internal";
import { startInBackground } from "./background.ts";
import type { HookEvent } from "./hook-event.ts";
import { findAgentProcess, isRunning } from "./processes.ts";
import { lowerQueuedFlag, raiseQueuedFlag } from "./queued-flag.ts";
import { type Moment, SessionCheckpoints } from "./session-checkpoints.ts";
import { SignsOfAnEnd } from "./signs-of-an-end.ts";
import { MAIN, readWatchList, removeWatchList, type WatchList, writeWatchList } from "./watch-list.ts";

/** Stands among the workers for the sub-agents that Claude Code reports when it stops. */
const BACKGROUND = "background";

/**
 * Turns one session's events into the stretches of its journal. A stretch is open from its start record until an
 * end record follows. Meanwhile it holds its folder, and has a watcher.
 */
export class HookedSession {
  readonly #key: JournalKey;
  readonly #checkpoints: SessionCheckpoints;
  #last: JournalRecord | undefined;
  /** Undefined unless a watcher is alive, and so would have seen the open stretch end. */
  #watched: WatchList | undefined;

  private constructor(key: JournalKey) {
    this.#key = key;
    this.#checkpoints = new SessionCheckpoints(key);
    this.#last = lastRecord(journalPath(key));
    const list = readWatchList(key);
    const isAlive =
      list?.watcherPid === process.pid ||
      // After a restart, another program may have the watcher's id, but will not have renewed its lease.
      (list && isRunning(list.watcherPid) && this.#checkpoints.lease.isCurrent(list.root));
    this.#watched = isAlive ? list : undefined;
  }

  /** One process at a time has a session. */
  static use<Result>(key: JournalKey, work: (session: HookedSession) => Promise<Result>): Promise<Result> {
    return whileLocked(lockPathOf(key), "alone", async () => work(new HookedSession(key)));
  }

  async handle(event: HookEvent): Promise<void> {
    if (event.subagentId) return this.#onSubagent(event);
    // A queued prompt names the turn during which it was typed, whose stop may have been handled first.
    const isSameTurn = this.#last?.turnId === event.turnId;
    const isClaude = this.#key.agent === "claude";
    if (event.kind === "prompt" && isSameTurn && isClaude) return raiseQueuedFlag(this.#key.home);
    if (event.kind === "tool" && isSameTurn)
      return this.#open ? this.#watch(event) : this.#begin(event, "tool");
    const hadQueuedPrompt = isClaude && lowerQueuedFlag(this.#key.home);
    if (event.kind === "stop") return this.#onStop(event);
    if (event.kind === "tool") return this.#begin(event, "tool");
    if (event.kind === "prompt" || (hadQueuedPrompt && isSameTurn)) return this.#begin(event, "prompt");
  }

  /** Ends the open stretch now, and lets its folder go. */
  async finish(moment?: Moment): Promise<void> {
    const open = this.#open;
    try {
      if (open) await this.#appendEnd(open, moment ?? (await this.#checkpoints.take(open.cwd)));
    } finally {
      this.letGo([open, this.#last].flatMap((record) => record?.checkpoint.snapshot?.root ?? []));
    }
  }

  /** Releases the folder, and has the watcher leave. Unlike `finish`, it writes no end record. */
  letGo(roots: readonly string[] = []): void {
    for (const root of new Set([...roots, this.#watched?.root]))
      if (root) this.#checkpoints.lease.release(root);
    removeWatchList(this.#key);
    this.#watched = undefined;
  }

  get #open(): StartRecord | undefined {
    return this.#last?.kind === "start" ? this.#last : undefined;
  }

  /** A sub-agent's work belongs to the turn that is running, or else to the last one. */
  async #onSubagent(event: HookEvent): Promise<void> {
    if (event.kind !== "prompt" && event.kind !== "tool") return;
    if (this.#open) this.#watch(event);
    else if (this.#last) await this.#begin(event, "tool", this.#last.turnId);
  }

  async #onStop(event: HookEvent): Promise<void> {
    // A turn that nobody announced, and that ran no tool, began with the files as they are.
    const moment =
      this.#last?.turnId === event.turnId ? undefined : await this.#split(event, "tool", event.turnId);
    if (!this.#open) return;
    if (event.hasBackgroundAgents) this.#watch({ ...event, subagentId: BACKGROUND });
    else if (!this.#hasCodexSubagentsAtWork()) await this.finish(moment);
  }

  #hasCodexSubagentsAtWork(): boolean {
    const signs = new SignsOfAnEnd(this.#key.agent);
    const workers = this.#key.agent === "codex" ? Object.entries(this.#watched?.workers ?? {}) : [];
    return workers.some(([id, worker]) => id !== MAIN && !signs.hasEnded(worker));
  }

  async #begin(event: HookEvent, cause: StartRecord["cause"], turnId = event.turnId): Promise<void> {
    await this.#split(event, cause, turnId);
    this.#watch(event, { isNewStretch: true });
  }

  /** Starts a stretch. The same moment ends the one before, if that was still running. */
  async #split(event: HookEvent, cause: StartRecord["cause"], turnId: string): Promise<Moment> {
    const open = this.#open;
    // With no watcher, another turn's stretch ended nobody knows when, and the user may have edited since.
    const wasRunning = open && (this.#watched || open.turnId === turnId);
    const { cwd } = event;
    const moment = await this.#checkpoints.take(cwd);
    if (wasRunning) await this.#appendEnd(open, moment);
    const { time, snapshot, missing } = moment;
    const transcript = event.subagentId ? undefined : event.transcript;
    this.#append({
      version: 1,
      kind: "start",
      time,
      turnId,
      cause,
      cwd,
      transcript,
      checkpoint: { snapshot, missing },
    });
    return moment;
  }

  async #appendEnd({ turnId, checkpoint: start }: StartRecord, moment: Moment): Promise<void> {
    const checkpoint = await this.#checkpoints.endOf(start.snapshot, moment);
    this.#append({ version: 1, kind: "end", time: moment.time, turnId, checkpoint });
  }

  #append(record: JournalRecord): void {
    appendRecords(journalPath(this.#key), [record]);
    this.#last = record;
  }

  /** Makes sure that the open stretch has a watcher, which knows of the agent or sub-agent that sent an event. */
  #watch({ subagentId = MAIN, turnId, transcript }: HookEvent, { isNewStretch = false } = {}): void {
    const [root, before] = [this.#open?.checkpoint.snapshot?.root, this.#watched];
    if (root === undefined) {
      this.letGo();
      return;
    }
    if (!isNewStretch && before?.workers[subagentId]?.turnId === turnId) return;
    const watcherPid = before?.watcherPid ?? startInBackground("watch", this.#key);
    if (watcherPid === undefined)
      throw new Error("The process that notices an interrupt could not be started.");
    if (!isNewStretch) this.#checkpoints.lease.renew(root);
    this.#watched = {
      version: 1,
      watcherPid,
      agentPid: findAgentProcess(this.#key.agent),
      root,
      since: before && !isNewStretch ? before.since : performance.timeOrigin,
      workers: {
        ...before?.workers,
        [subagentId]: { turnId, transcript, offset: look(transcript)?.size ?? 0 },
      },
    };
    writeWatchList(this.#key, this.#watched);
  }
}
