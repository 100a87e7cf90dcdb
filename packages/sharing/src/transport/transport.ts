import type { Mirror } from "./mirror.ts";

export const SESSION_REFS = "refs/offshoot/sessions/";

/** Where sessions go, or come from. */
export interface Destination {
  kind: "remote" | "bundle";
  /** The git remote's name. For a bare URL, or a file, it is the same as `url`. */
  name: string;
  /** Without credentials. */
  url: string;
}

export interface Listing {
  /** Each session's tip, by its id. */
  sessions: Map<string, string>;
  /** The tips of the project's branches, by ref, and `HEAD`. */
  branches: Map<string, string>;
}

/** Moves a session's ref to `tip`, only if it is still at `expected`. */
export interface Update {
  sessionId: string;
  tip: string;
  expected: string | undefined;
}

export type OnTransfer = (done: number, total: number) => void;

/** Carries commits between a mirror and somewhere else. It knows nothing of what is in them. */
export interface Transport {
  readonly destination: Destination;
  /** What to give to name it again. It may hold credentials. */
  readonly given: string;
  list(mirror: Mirror): Promise<Listing>;
  /** Downloads some refs' objects. `env` and `signal` are for the git that does so. */
  fetch(
    mirror: Mirror,
    refs: readonly string[],
    call: { env: NodeJS.ProcessEnv; signal: AbortSignal; onProgress: OnTransfer },
  ): Promise<void>;
  /** Returns the ids of the sessions that someone else moved first. All others have arrived. */
  send(mirror: Mirror, updates: readonly Update[], onProgress: OnTransfer): Promise<string[]>;
}
