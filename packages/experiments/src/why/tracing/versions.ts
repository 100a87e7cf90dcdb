import type { SavedFiles, Text } from "@offshoot/workspace/internal";
import { align } from "../matching/align.ts";
import { LineTable, type Version } from "../matching/lines.ts";
import type { Pairing } from "../matching/pairing.ts";
import type { Change, History } from "./history.ts";

/** A trace goes back through a file's versions, so earlier ones are read along with each: more each time, up to this. */
const READ_AHEAD_CHARACTERS = 16 * 2 ** 20;
const FILES_READ_AHEAD = 48;

/** The saved versions of files, read as a trace comes to them. */
export class Versions extends LineTable {
  readonly #saved: SavedFiles;
  readonly #history: History;
  readonly #known = new Map<string, Text | Version>();
  readonly #pairings = new Map<Change, Pairing | undefined>();
  readonly #readAhead = new Map<string, number>();

  constructor(saved: SavedFiles, history: History) {
    super();
    this.#saved = saved;
    this.#history = history;
  }

  /** Undefined if it cannot be read as text. No file is an empty one. */
  async of(change: Change, side: "from" | "to"): Promise<Version | undefined> {
    const id = change[side];
    if (!id) return [];
    if (!this.#known.has(id)) await this.#readBackFrom(change, id);
    const known = this.#known.get(id) ?? undefined;
    if (typeof known !== "string") return known;
    const version = this.versionOf(known);
    this.#known.set(id, version);
    return version;
  }

  async pairingOf(change: Change): Promise<Pairing | undefined> {
    if (!this.#pairings.has(change)) {
      const [before, after] = [await this.of(change, "from"), await this.of(change, "to")];
      this.#pairings.set(change, before && after && align(before, after));
    }
    return this.#pairings.get(change);
  }

  /** Reads all the files of a change's step. The steps before it on the same path are likely to be wanted next. */
  async prepareBeside({ step, path }: Change): Promise<void> {
    if (step.changes.every(({ from }) => !from || this.#known.has(from))) return;
    const earlier = this.#history.changesTo(path).filter((each) => each.step.start < step.start);
    const next = earlier.slice(-FILES_READ_AHEAD).flatMap((each) => each.step.changes);
    await this.#prepare([...step.changes, ...next.slice(-FILES_READ_AHEAD)]);
  }

  /** Reads both sides of many changes at once. */
  async #prepare(changes: readonly Change[]): Promise<void> {
    const ids = changes
      .flatMap(({ from, to }) => [from, to])
      .flatMap((id) => (!id || this.#known.has(id) ? [] : id));
    if (ids.length === 0) return;
    for (const [place, text] of (await this.#saved.read(ids)).entries())
      this.#known.set(ids[place] ?? "", text);
  }

  async #readBackFrom(change: Change, id: string): Promise<void> {
    const changes = this.#history.changesTo(change.path);
    const [end, count] = [changes.indexOf(change) + 1, this.#readAhead.get(change.path) ?? 16];
    await this.#prepare(changes.slice(Math.max(0, end - count), end));
    const most = Math.ceil(READ_AHEAD_CHARACTERS / (this.#known.get(id)?.length || 1));
    this.#readAhead.set(change.path, Math.min(4 * count, most));
  }
}
