import type { EntryKind } from "../entry-kind.ts";
import { deriveIdKey, type IdKey, toId } from "./entry-id.ts";
import { NO_ROW } from "./entry-table.ts";
import { idOf, numberOf, opener, stringOf, timeOf } from "./field-values.ts";
import type { RecordScanner } from "./record.ts";
import type { SessionIndex } from "./session-index.ts";

/**
 * Adds scanned entries to an index, upgrading and mending their links so that the table is always a sound
 * tree. A decision depends only on earlier records, so it is the same on every read and as the file grows.
 */
export class Linker {
  readonly #index: SessionIndex;
  /** For an id used more than once: the later rows that claimed it, and were given other ids. */
  readonly #renamed = new Map<IdKey, number[]>();
  /** For an id that no entry has: the first row that named it as its parent. */
  readonly #orphanOf = new Map<IdKey, number>();
  /** Version 1 points at records by position, the header being 0. A lost record stands for the next entry. */
  readonly #rowByPosition: number[] = [NO_ROW];

  constructor(index: SessionIndex) {
    this.#index = index;
  }

  /** Notes that a record after the header could not be read. */
  skip(): void {
    if (this.#index.storedVersion === 1) this.#rowByPosition.push(this.#index.table.size);
  }

  add(record: RecordScanner, type: string, kind: EntryKind, offset: number): void {
    const index = this.#index;
    const row = index.table.size;
    const time = timeOf(record.bytes, record.timestamp);
    const parent = this.#parentOf(record, row);
    const id = this.#idOf(record, row, time);
    const length = record.root.end - record.root.start;
    const usage = record.usage(type);
    // The imports of release 0.1.0 have no notes to say so.
    if (usage?.cost === 0 && kind === "assistant" && index.header.offshoot?.imported)
      usage.costUnknown = true;
    index.table.add({ id, parent, kind, offset, length, time, usage });
    if (index.storedVersion === 1) this.#rowByPosition.push(row);

    if (type === "reset_boundary") index.patch(row, { firstKeptEntryId: toId(id) });
    else if (kind === "compaction") this.#linkFirstKept(record, row);
    if (kind === "label" || kind === "contextEdit") this.#linkTarget(record, row);
    if (
      kind === "customMessage" &&
      index.storedVersion < 3 &&
      stringOf(record.bytes, record.role) === "hookMessage"
    ) {
      index.patch(row, { role: "custom" });
    }
  }

  #parentOf(record: RecordScanner, row: number): number {
    const index = this.#index;
    const { table } = index;
    if (opener(record.bytes, record.parentId) === "n") return NO_ROW;
    const named = idOf(record.bytes, record.parentId);
    const previous = row - 1;
    if (named !== undefined) {
      const renamed = this.#renamed.size > 0 ? this.#renamed.get(named)?.at(-1) : undefined;
      if (renamed !== undefined) {
        index.patch(row, { parentId: table.id(renamed) });
        return renamed;
      }
      const parent = row > 0 && table.key(previous) === named ? previous : table.findKey(named);
      if (parent !== NO_ROW) return parent;
      if (!this.#orphanOf.has(named)) this.#orphanOf.set(named, row);
    }
    if (named !== undefined || index.storedVersion > 1) {
      const fault =
        named === undefined ? "names no parent" : `names a parent, ${toId(named)}, that is not before it`;
      const remedy = row > 0 ? `now follows ${table.id(previous)}` : "now starts the session";
      index.report("DANGLING_PARENT", `This entry ${fault}; it ${remedy}.`);
    }
    index.patch(row, { parentId: table.idOrNull(previous) });
    return previous;
  }

  #idOf(record: RecordScanner, row: number, time: number): IdKey {
    const index = this.#index;
    const claimed = idOf(record.bytes, record.id);
    if (claimed !== undefined && index.table.findKey(claimed) === NO_ROW) return claimed;

    // No session id goes into the seed, so the history that a version 1 fork copied gets its parent's ids.
    const position = index.storedVersion === 1 ? this.#rowByPosition.length : row + 1;
    let id = deriveIdKey(`${position}/${time}`);
    while (index.table.findKey(id) !== NO_ROW) id = (id + 1) | 0;
    index.patch(row, { id: toId(id) });

    if (claimed !== undefined) {
      const rows = this.#renamed.get(claimed) ?? [];
      rows.push(row);
      this.#renamed.set(claimed, rows);
      index.report(
        "DUPLICATE_ID",
        `An earlier entry has the id ${toId(claimed)}; this one is now ${toId(id)}.`,
      );
    } else if (index.storedVersion > 1) {
      index.report("MISSING_ID", `This entry has no id; it is now ${toId(id)}.`);
    }
    return id;
  }

  #linkFirstKept(record: RecordScanner, row: number): void {
    const index = this.#index;
    const named = idOf(record.bytes, record.firstKeptEntryId);
    let kept = NO_ROW;
    if (named !== undefined) {
      // If the first kept entry was lost, keeping from its child loses nothing more.
      kept = this.#claimantOnPath(named, row) ?? this.#orphanOf.get(named) ?? NO_ROW;
    } else if (record.firstKeptEntryIndex.found) {
      kept = this.#rowByPosition[numberOf(record.bytes, record.firstKeptEntryIndex)] ?? NO_ROW;
    }
    if (kept === NO_ROW || !index.table.isOnPath(kept, row)) {
      index.report(
        "MISSING_FIRST_KEPT",
        "The first entry that this compaction keeps is not on its branch; the model gets only its summary of what came before.",
      );
      kept = row;
    }
    if (index.table.key(kept) !== named) index.patch(row, { firstKeptEntryId: index.table.id(kept) });
  }

  #linkTarget(record: RecordScanner, row: number): void {
    const named = idOf(record.bytes, record.targetId);
    if (named === undefined || !this.#renamed.has(named)) return;
    const target = this.#claimantOnPath(named, row) ?? this.#renamed.get(named)?.at(-1);
    if (target !== undefined) this.#index.patch(row, { targetId: this.#index.table.id(target) });
  }

  /** Of the entries that claimed `id`, the nearest on the path to `leaf`. */
  #claimantOnPath(id: IdKey, leaf: number): number | undefined {
    const { table } = this.#index;
    const first = table.findKey(id);
    if (first === NO_ROW) return undefined;
    const later = new Set(this.#renamed.get(id));
    for (let row = leaf; row >= first; row = table.parent(row))
      if (row === first || later.has(row)) return row;
    return undefined;
  }
}
