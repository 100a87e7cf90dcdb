import { randomUUID } from "node:crypto";
import { bestEffort } from "@offshoot/disk";
import type { Checkpoint } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionStore, type StoreOptions } from "@offshoot/session-manager";
import { notePlace } from "@offshoot/session-manager/internal";
import type { CheckpointStore, Work } from "@offshoot/workspace";
import { OperationStore, PASS_VARIABLE } from "@offshoot/workspace/internal";
import pLimit from "p-limit";
import { factsAtEnd } from "./facts-at-end.ts";
import { checkpointOptions, openCheckpoints, readSettings } from "./settings.ts";

/** Longer than this, the user is told what the wait is for. */
const SLOW_MS = 1500;
/** How long a folder that was slow to prove too large is left alone. */
const REST_MS = 10 * 60_000;

type Taken = Pick<Checkpoint, "snapshot" | "missing">;

/** Adds a `custom` entry at the agent's leaf. */
export type AppendCustom = (record: { customType: string; data: unknown }) => void;

export interface RecorderOptions {
  cwd: string;
  sessionFile: string;
  store?: StoreOptions;
  /** Called once for each reason that a checkpoint is missing. */
  warn(message: string): void;
  /** Called when one is taking long, as the first of a large project does. */
  onSlow?(): void;
}

/**
 * Takes the checkpoints of one session, for whatever runs its agent. Calls take effect in order, and never throw:
 * a checkpoint that cannot be taken is recorded as missing, with the reason.
 */
export class CheckpointRecorder {
  readonly #options: RecorderOptions;
  readonly #warned = new Set<string>();
  #current: { checkpoints?: CheckpointStore; work?: Work; start?: Taken; pass?: string } | undefined;
  #tooLarge: { missing: string; until: number } | undefined;
  readonly #calls = pLimit(1);

  constructor(options: RecorderOptions) {
    this.#options = options;
  }

  /** Before a prompt or a shell command. If one is still under way, the same moment is its end. */
  start(append: AppendCustom): Promise<void> {
    return this.#inOrder(async () => {
      if (!this.#current && !this.#isOn()) return;
      this.#current ??= {};
      const taken = await this.#take();
      await this.#recordEnd(taken, append);
      append(OWN_ENTRIES.checkpoint.of({ phase: "start", ...taken }));
      this.#current.start = taken;
      this.#admit(undefined);
    });
  }

  /**
   * As `start`, before a shell command. Returns the variables to run it with. They let it restore, rewind and undo,
   * which it would otherwise have to wait for itself to do; and what those change is not counted as its work.
   */
  async startCommand(append: AppendCustom): Promise<Record<string, string>> {
    const pass = randomUUID();
    await this.start(append);
    await this.#inOrder(async () => this.#admit(pass));
    return { [PASS_VARIABLE]: pass };
  }

  /** Does nothing if nothing is under way. */
  end(append: AppendCustom): Promise<void> {
    return this.#inOrder(async () => {
      try {
        if (this.#current?.start) await this.#recordEnd(await this.#take(), append);
      } finally {
        this.#current?.work?.release();
        this.#current = undefined;
      }
    });
  }

  #inOrder(call: () => Promise<void>): Promise<void> {
    return this.#calls(call).catch((error) => this.#warn(String(error)));
  }

  #admit(pass: string | undefined): void {
    if (!this.#current || this.#current.pass === pass) return;
    this.#current.pass = pass;
    this.#current.work?.admit?.(pass);
  }

  /** The end of the work, as it was before the first operation that it ran, and what it changed after each. */
  #apartFromOperations(taken: Taken): Taken & Pick<Checkpoint, "resumed"> {
    const { cwd, sessionFile, store } = this.#options;
    const pass = this.#current?.pass;
    if (!pass || !taken.snapshot) return taken;
    const operations = new OperationStore(checkpointOptions(new SessionStore(store), sessionFile));
    const ran = bestEffort(() => operations.around(cwd).filter((each) => each.pass === pass)) ?? [];
    const resumed = ran.flatMap(({ time, after: start }, index) => {
      const end = ran[index + 1]?.before ?? taken.snapshot;
      const hasChanges = start && end && (start.tree !== end.tree || start.leftOut !== end.leftOut);
      return hasChanges ? { time, start, end } : [];
    });
    return { snapshot: ran[0]?.before ?? taken.snapshot, ...(resumed.length > 0 && { resumed }) };
  }

  #isOn(): boolean {
    try {
      return readSettings(new SessionStore(this.#options.store).home).checkpoints;
    } catch {
      // Taking one fails for the same reason, and says so.
      return true;
    }
  }

  async #take(): Promise<Taken> {
    const { cwd, sessionFile } = this.#options;
    const current = this.#current ?? {};
    const begun = Date.now();
    if (this.#tooLarge && begun < this.#tooLarge.until) return { missing: this.#tooLarge.missing };
    const slow = setTimeout(() => this.#options.onSlow?.(), SLOW_MS);
    try {
      const store = new SessionStore(this.#options.store);
      current.checkpoints ??= openCheckpoints(store, sessionFile);
      current.work ??= current.checkpoints.beginWork(cwd);
      const snapshot = await current.work.snapshot();
      notePlace(store, sessionFile);
      return { snapshot };
    } catch (error) {
      const missing = error instanceof Error ? error.message : String(error);
      this.#warn(missing);
      if (Object(error).code === "LIMIT_EXCEEDED" && Date.now() - begun > 4 * SLOW_MS)
        this.#tooLarge = { missing, until: Date.now() + REST_MS };
      return { missing };
    } finally {
      clearTimeout(slow);
    }
  }

  async #recordEnd(last: Taken, append: AppendCustom): Promise<void> {
    const { start, checkpoints, work } = this.#current ?? {};
    if (!start) return;
    const taken = this.#apartFromOperations(last);
    const facts = await factsAtEnd(checkpoints, start.snapshot, taken.snapshot, work?.wasShared?.());
    append(OWN_ENTRIES.checkpoint.of({ phase: "end", ...taken, ...facts }));
  }

  #warn(reason: string): void {
    if (!this.#warned.has(reason)) this.#options.warn(`No checkpoint was taken. ${reason}`);
    this.#warned.add(reason);
  }
}
