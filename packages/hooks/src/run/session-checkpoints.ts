import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { look, pathKey, writePrivate } from "@offshoot/disk";
import {
  checkpointOptions,
  factsAtEnd,
  type JournalKey,
  type JournalRecord,
} from "@offshoot/session-files/internal";
import type { Snapshot } from "@offshoot/session-format";
import { locateStore } from "@offshoot/session-manager/internal";
import { CheckpointStore, type CheckpointStoreOptions } from "@offshoot/workspace";
import { Lease } from "@offshoot/workspace/internal";
import { hooksFolder, noteTrouble } from "../activity.ts";
import { startInBackground } from "./background.ts";

/** The longest that a prompt waits for its checkpoint. */
const PATIENCE_MS = 15_000;
/** How long a project that was too slow is left alone, unless it has been read through by then. */
const REST_MS = 10 * 60_000;

type CheckpointFields = JournalRecord["checkpoint"];

/** The files at one moment, or why they were not saved. */
export interface Moment extends Pick<CheckpointFields, "snapshot" | "missing"> {
  time: number;
  wasShared?: boolean;
}

export const leaseName = ({ agent, sessionId }: JournalKey): string => `${agent}-${sessionId}`;

/** Takes the snapshots of one session of an agent's, and holds its folder meanwhile. */
export class SessionCheckpoints {
  readonly #key: JournalKey;

  constructor(key: JournalKey) {
    this.#key = key;
  }

  /** For holding a project and letting it go. That needs no settings, so it works when they are broken. */
  get lease(): Lease {
    return this.#leaseWith({ home: this.#key.home });
  }

  /** Never throws, and never takes long. What goes wrong is noted as a trouble. */
  async take(cwd: string): Promise<Moment> {
    try {
      const taken = await this.#inTime(cwd);
      return { ...taken, time: Date.now() };
    } catch (error) {
      const missing = error instanceof Error ? error.message : String(error);
      noteTrouble(this.#key.home, this.#key.agent, `No checkpoint was taken. ${missing}`);
      return { missing, time: Date.now() };
    }
  }

  /** Reads a slow project through with no time limit, after which only its changes need reading. */
  async warm(cwd: string): Promise<void> {
    await new CheckpointStore(this.#options(cwd)).snapshot(cwd);
    rmSync(this.#slowFlag(cwd), { force: true });
  }

  /** The end checkpoint of the work that began with a snapshot. */
  async endOf(
    from: Snapshot | undefined,
    { snapshot: to, missing, wasShared }: Moment,
  ): Promise<CheckpointFields> {
    const store = new CheckpointStore({ home: this.#key.home });
    return { snapshot: to, missing, ...(await factsAtEnd(store, from, to, wasShared)) };
  }

  async #inTime(cwd: string): Promise<Omit<Moment, "time">> {
    if (Date.now() - (look(this.#slowFlag(cwd))?.mtimeMs ?? 0) > REST_MS) {
      const snapshot = this.#leaseWith(this.#options(cwd)).snapshot(cwd);
      const taken = await Promise.race([snapshot, setTimeout(PATIENCE_MS, undefined, { ref: false })]);
      if (taken) return taken;
      writePrivate(this.#slowFlag(cwd), "", { durable: false });
      startInBackground("warm", this.#key, cwd);
    }
    throw new Error(
      `Reading ${cwd} took over ${PATIENCE_MS / 1000} seconds, so it went on in the background. Later turns get checkpoints once it is done.`,
    );
  }

  #options(cwd: string): CheckpointStoreOptions {
    return checkpointOptions(locateStore({ home: this.#key.home, cwd }));
  }

  #leaseWith(options: CheckpointStoreOptions): Lease {
    return new Lease(options, leaseName(this.#key));
  }

  #slowFlag(cwd: string): string {
    return join(hooksFolder(this.#key.home), "slow", pathKey(cwd));
  }
}
