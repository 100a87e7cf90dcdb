import { join } from "node:path";
import { bestEffort, namesIn } from "@offshoot/disk";
import { Pack } from "./pack.ts";

/** The packs in a folder, which another process may be replacing. */
export class Packs {
  readonly folder: string;
  #known: Pack[] = [];

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Those that are whole. As for git, either of a pack's two files is nothing without the other. */
  list(): Pack[] {
    const names = namesIn(this.folder);
    this.#known = names.flatMap((name) => {
      if (!name.endsWith(".pack") || !names.includes(name.replace(/pack$/, "idx"))) return [];
      const stem = join(this.folder, name.slice(0, -".pack".length));
      return this.#known.find((pack) => pack.stem === stem) ?? new Pack(stem);
    });
    return this.#known;
  }

  /** The first answer that a pack gives. A new pack is in place before an old one goes, so a miss looks again. */
  find<Answer>(ask: (pack: Pack) => Answer | undefined): Answer | undefined {
    const asked = new Set<Pack>();
    for (let packs = this.#known; ; ) {
      for (const pack of packs) {
        asked.add(pack);
        const answer = bestEffort(() => ask(pack));
        if (answer) return answer;
      }
      packs = this.list().filter((pack) => !asked.has(pack));
      if (packs.length === 0) return undefined;
    }
  }
}
