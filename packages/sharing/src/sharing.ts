import { type SessionManager, SessionStore } from "@offshoot/session-manager";
import { withoutCredentials } from "@offshoot/workspace/internal";
import type { Surroundings } from "./connection.ts";
import { projectOf } from "./project.ts";
import { type PullOptions, pull } from "./pull.ts";
import type { PullResult } from "./pull-result.ts";
import { type PushOptions, push } from "./push.ts";
import type { PushResult } from "./push-result.ts";
import { Records, type SharedPlace } from "./records.ts";
import { type TakeDownOptions, type TakeDownResult, takeDown } from "./take-down.ts";
import { GitSettings, usualRemote } from "./transport/choose-remote.ts";

export type SharingOptions = Partial<Surroundings>;

export interface Remotes {
  root: string;
  /** The names of the project's git remotes. */
  remotes: string[];
  /** Where sessions go when no remote is named: one of those, or a URL. */
  usual?: string;
}

/** Sends a store's sessions to git remotes and bundle files, and brings others' in. */
export class Sharing {
  readonly #surroundings: Surroundings;

  constructor({ store = new SessionStore(), ...rest }: SharingOptions = {}) {
    this.#surroundings = { store, ...rest };
  }

  /** Sends what the remote lacks of a session, masked, with its checkpoints. It does not ask: preview it with `dryRun`. */
  async push(session: SessionManager, options: PushOptions = {}): Promise<PushResult> {
    return push(this.#surroundings, session, options);
  }

  /** Brings the remote's sessions into a project. One that cannot come is listed in `failed`, and stops no other. */
  pull(options: PullOptions = {}): Promise<PullResult> {
    return pull(this.#surroundings, options);
  }

  /** Puts a notice in the place of a session on a remote. The session here is not touched. */
  takeDown(session: string, options: TakeDownOptions = {}): Promise<TakeDownResult> {
    return takeDown(this.#surroundings, session, options);
  }

  /** Where a session has been pushed to or pulled from, the latest first. No remote is asked. */
  placesOf(session: SessionManager): SharedPlace[] {
    return new Records(this.#surroundings.store.home).placesOf(session.getSessionId(), session.tree);
  }

  /** Where a folder's project can share. No remote is asked. */
  async remotesOf(cwd: string): Promise<Remotes> {
    const { store } = this.#surroundings;
    const project = await projectOf(store, cwd);
    const settings = await GitSettings.of(project);
    const usual = usualRemote(settings, new Records(store.home).remoteOf(project.root));
    return { root: project.root, remotes: settings.remotes, usual: usual && withoutCredentials(usual) };
  }
}
