// The races that one worker has copies of, in `workers/<id>` of its Offshoot home. A lock beside that says that it is alive.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, makePrivateFolder, namesIn, tryLock } from "@offshoot/disk";
import type { Engine } from "@offshoot/runtime";
import type { Postings } from "../database/postings.ts";
import { copyRace, type RaceCopy, removeFolder, storeIn } from "./race-copy.ts";

export class RaceCopies implements AsyncDisposable {
  readonly #postings: Postings;
  readonly #engine: Engine;
  readonly #folder: string;
  readonly #unlock: (() => void) | undefined;
  readonly #copies = new Map<string, { copy: Promise<RaceCopy>; users: number }>();

  constructor(postings: Postings, engine: Engine, home: string, workerId: string) {
    this.#postings = postings;
    this.#engine = engine;
    this.#folder = join(home, "workers", workerId);
    makePrivateFolder(join(home, "workers"));
    this.#unlock = tryLock(`${this.#folder}.lock`);
    makePrivateFolder(this.#folder);
  }

  /** A race is fetched once, however many of its attempts run here. */
  async use<Result>(race: string, work: (copy: RaceCopy) => Promise<Result>): Promise<Result> {
    const kept = this.#copies.get(race) ?? {
      copy: copyRace(this.#postings, race, join(this.#folder, race), this.#engine),
      users: 0,
    };
    this.#copies.set(race, kept);
    kept.users++;
    try {
      const copy = await kept.copy.catch((error: unknown) => {
        this.#copies.delete(race);
        throw error;
      });
      return await work(copy);
    } finally {
      kept.users--;
    }
  }

  /** Removes the copies of races that are over. */
  async prune(): Promise<void> {
    const races = [...this.#copies.keys()];
    const existing = races.length > 0 ? await this.#postings.existing(races) : [];
    for (const race of races) {
      if (existing.includes(race) || this.#copies.get(race)?.users) continue;
      this.#copies.delete(race);
      await removeFolder(join(this.#folder, race));
    }
  }

  /** Ends the commands that killed workers left running on this machine, and removes their files. */
  async clearAfterOthers(): Promise<void> {
    const all = join(this.#folder, "..");
    for (const folder of namesIn(all).flatMap((name) => (name.endsWith(".lock") ? [] : join(all, name)))) {
      const unlock = folder === this.#folder ? undefined : tryLock(`${folder}.lock`);
      if (!unlock) continue;
      for (const race of namesIn(folder))
        for (const { id } of bestEffort(() => storeIn(join(folder, race)).list().sessions) ?? [])
          this.#engine.endProcesses?.(id);
      await remove(folder, unlock);
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return remove(this.#folder, this.#unlock);
  }
}

async function remove(folder: string, unlock: (() => void) | undefined): Promise<void> {
  await removeFolder(folder);
  rmSync(`${folder}.lock`, { force: true });
  unlock?.();
}
