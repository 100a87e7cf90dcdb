// The seam between a race and where its attempts run: orders in, events out.
import type { Snapshot } from "@offshoot/session-format";
import type { Lab } from "../../lab.ts";
import type { AttemptEvent } from "./events.ts";
import type { Order, Task } from "./orders.ts";

/** Where every attempt starts, on one machine: a session, its last entry to keep, and the files. */
export interface Start {
  parent: { sessionId: string; file: string };
  leafId: string | null;
  snapshot: Snapshot;
}

export interface Batch {
  start: Start;
  task: Task;
  /** If the baseline is among them it is the first, and no other starts unless it ends as `done`. */
  orders: Order[];
  concurrency: number;
}

export interface Signals {
  /** Stops all of an attempt. */
  stopping: AbortSignal;
  /** Stops only what costs money. */
  outOfMoney: AbortSignal;
}

export interface Starter extends Signals {
  emit(number: number, event: AttemptEvent): void;
  /** Says why nothing moves; undefined once it does again. */
  explainWait(reason: string | undefined): void;
}

export interface AttemptRunner {
  /** Resolves when every order has ended, or will not start. */
  run(batch: Batch, starter: Starter): Promise<void>;
}

/** A batch that has been handed to workers, and goes on without its starter. */
export interface Posting {
  id: string;
  /** In US dollars, for all of its attempts. */
  budget: number;
  /** Files to keep from the workers, and files that may go although they seem to hold a secret. */
  leaveOut: string[];
  allow: string[];
  /** Makes `run` resolve at once, and leaves the workers at it. */
  leaving: AbortSignal;
}

/** The workers behind one database. `@offshoot/workers` makes these. */
export interface Workers extends AsyncDisposable {
  /** Whether the database still has a posting. */
  has(postingId: string): Promise<boolean>;
  /** Its `run` posts the batch, or follows it if it has been posted before. */
  runnerFor(posting: Posting): AttemptRunner;
  /** Stops what is left of a posting, and removes it from the database. */
  clear(postingId: string): Promise<void>;
}

export type ConnectWorkers = (url: string, lab: Lab) => Promise<Workers>;
