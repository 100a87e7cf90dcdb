import { changedFacts, changedPaths, type Fact, type Files } from "./files.ts";

/** Who changed a folder, and how. */
export interface Cause {
  /** A session's name, or `hand`. It is `git` for what a pull, a rebase or a switch brought in. */
  by: string;
  how: "edit" | "switch" | "stash" | "unstash" | "set-up" | "restore" | "merge" | "undo";
  /** For a merge, and for the undo of one: the fork's name. */
  fork?: string;
  /** The moment at which its turn began, if it was in one. */
  turnStart?: number;
  /** Whether two turns were running. */
  isShared?: boolean;
}

/** What a folder is like between two events. */
export interface State {
  files: Files;
  /** The project's root: empty, or the subfolder that sessions work in. */
  root: string;
  /** These three are absent outside a repository. `repository` differs for each `git init`. */
  repository?: string;
  branch?: string;
  head?: string;
}

export interface Event extends Cause {
  /** Its place in the ledger. */
  moment: number;
  before: State;
  after: State;
  paths: ReadonlySet<string>;
  facts: ReadonlySet<Fact>;
}

/** All that has happened in one folder, as seen on the disk. */
export class Ledger {
  readonly events: Event[] = [];
  readonly first: State;

  constructor(first: State) {
    this.first = first;
  }

  get now(): State {
    return this.at(this.events.length);
  }

  /** As it was just before the event at a moment. */
  at(moment: number): State {
    return this.events[moment - 1]?.after ?? this.first;
  }

  record(cause: Cause, change: Partial<State>): Event {
    const [before, after] = [this.now, { ...this.now, ...change }];
    const paths = new Set(changedPaths(before.files, after.files));
    const facts = changedFacts(before.files, after.files);
    const event = { ...cause, moment: this.events.length, before, after, paths, facts };
    this.events.push(event);
    return event;
  }
}

/** Every state that some events passed through. */
export function statesOf(events: readonly Event[]): State[] {
  return events.flatMap(({ before, after }) => [before, after]);
}
