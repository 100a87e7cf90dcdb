import type { SessionFiles } from "@offshoot/runtime";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import type { EarlierMerge } from "../model/bringing-over.ts";
import { changedPaths, type Files, mayBeLeftOut } from "../model/files.ts";
import type { Event, State } from "../model/ledger.ts";
import type { Product } from "../product.ts";
import type { Random } from "../random.ts";
import type { Law, Tally } from "../tally.ts";
import type { Place } from "./place.ts";

/** The start or the end of a turn. */
export interface Point {
  name: string;
  at: { entryId: string; position: "before" | "after" };
  /** In its folder's ledger. */
  moment: number;
  /** The id that the product first gave to its files. */
  tree?: string;
}

export interface Session {
  name: string;
  file: string;
  place: Place;
  /** Those of its own turns. */
  points: Point[];
  /** For a fork with a worktree. */
  origin?: { parent: Session; state: State; merges: EarlierMerge[] };
}

/** A restore, a rewind, a merge or an undo that has not been undone. */
export interface Operation {
  name: string;
  id: string | undefined;
  session: Session;
  event: Event;
  /** For a rewind, or the undo of one: the prompts that were on the active branch before it. */
  prompts?: string[];
}

export interface Setting {
  product: Product;
  random: Random;
  tally: Tally;
  /** The history so far, in words. */
  story: string[];
}

/** One history's folders and sessions. */
export class World {
  readonly product: Product;
  readonly random: Random;
  readonly tally: Tally;
  readonly story: string[];
  readonly store: SessionStore;
  readonly project: Place;
  /** A colleague's clone, which is pulled from. */
  readonly upstream: Place | undefined;
  /** Where sessions work, from the project's outermost folder. */
  readonly subfolder: string;
  readonly sessions: Session[] = [];
  readonly operations: Operation[] = [];
  #serial = 0;

  constructor(setting: Setting, layout: Pick<World, "store" | "project" | "upstream" | "subfolder">) {
    ({ product: this.product, random: this.random, tally: this.tally, story: this.story } = setting);
    ({
      store: this.store,
      project: this.project,
      upstream: this.upstream,
      subfolder: this.subfolder,
    } = layout);
  }

  get places(): Place[] {
    return [...new Set([this.project, ...this.sessions.map(({ place }) => place)])];
  }

  /** The sessions whose folders are there, or can come back. */
  get workable(): Session[] {
    return this.sessions.filter(({ place }) => !place.freed || this.product.OperationLog);
  }

  /** A word that has not been used before. */
  unique(stem: string): string {
    return `${stem}${++this.#serial}`;
  }

  /** Adds to the account of the present step. */
  tell(text: string): void {
    this.story.push(`      ${text}`);
  }

  addSession(place: Place): Session {
    using created = this.store.create(place.onDisk(this.subfolder));
    const session = { name: this.unique("session"), file: created.getSessionFile() ?? "", place, points: [] };
    this.sessions.push(session);
    return session;
  }

  async withFiles<Result>(
    { file }: Session,
    use: (files: SessionFiles, opened: SessionManager) => Promise<Result> | Result,
  ): Promise<Result> {
    using opened = this.store.open(file);
    return await use(new this.product.SessionFiles(opened, this.store.options), opened);
  }

  /** The ids of the prompts on a session's active branch; with `entryId`, on the way to that entry. */
  promptsOf({ file }: Session, entryId?: string): string[] {
    const opened = this.store.open(file);
    return opened.tree.turns(entryId ?? opened.getLeafId()).flatMap(({ promptId }) => promptId ?? []);
  }

  requirePrompts(session: Session, wanted: readonly string[]): void {
    const found = this.promptsOf(session);
    const otherwise = `${session.name} has the prompts [${found}], and not [${wanted}].`;
    this.tally.check("the conversation moves with the files", found.join() === wanted.join(), otherwise);
  }

  /** Requires every folder to be as its ledger says, and every worktree that has come back to be as it was. */
  requireUnchanged(law: Law): void {
    for (const place of this.places) {
      if (place.freed && !place.exists) continue;
      const [known, found] = [place.ledger.now.files, place.exists ? place.read() : new Map()];
      if (place.freed) this.#requireBackAsItWas(place, found);
      else {
        const changed = changedPaths(known, found);
        this.tally.check(law, changed.length === 0, `In ${place.name}, [${changed}] changed.`);
      }
    }
  }

  #requireBackAsItWas(place: Place, files: Files): void {
    const known = place.ledger.now.files;
    const changed = changedPaths(known, files).filter(
      (path) => !mayBeLeftOut(path, known) && (known.has(path) || !mayBeLeftOut(path, files)),
    );
    this.tell(`${place.name} is back`);
    this.tally.check(
      "6 files do not depend on the folder",
      changed.length === 0,
      `${place.name} came back with [${changed}] changed.`,
    );
    place.freed = undefined;
    place.asSetUp = files;
    place.ledger.record({ by: "set-up", how: "set-up" }, { files });
  }
}
