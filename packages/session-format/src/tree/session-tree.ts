import type { EntryKind } from "../entry-kind.ts";
import { OffshootError } from "../errors.ts";
import { NO_ROW } from "../reader/entry-table.ts";
import type { Checkpoint } from "../schema/checkpoint.ts";
import type { SessionEntry } from "../schema/entries.ts";
import type { Merge } from "../schema/merge.ts";
import { mergeOf } from "../schema/own-entries.ts";
import type { Selection } from "../schema/selections.ts";
import type { UsageTotals } from "../usage.ts";
import { readLabels, readName, readSelections } from "./annotations.ts";
import {
  type CheckpointAtCut,
  type CheckpointPair,
  checkpointAt,
  checkpointAtCut,
  checkpointBelow,
  checkpointPairs,
  unreadableFileRecords,
  withoutNextStart,
  withoutRestores,
} from "./checkpoints.ts";
import { buildContext, type ContextMessage, messagesOn, type SessionContext, settingsOn } from "./context.ts";
import { type EntrySource, requireRow } from "./entry-source.ts";
import { cutRow, defaultPosition, type Position, positionSchema } from "./positions.ts";
import { type Draft, draftOf, partsOfPrompt } from "./prompts.ts";
import { resolveReference } from "./references.ts";

/** A place in a session. With no entry it is `at` the cursor. */
export interface Point {
  entryId?: string;
  position?: Position;
}

export interface Cut {
  /** The last entry kept; null when none is. */
  leafId: string | null;
  position: Position;
  /** Present when the cut falls just before a prompt. */
  draft?: Draft;
}

export interface OutlineEntry {
  id: string;
  parentId: string | null;
  kind: EntryKind;
  /** Milliseconds since 1970; 0 if it has no timestamp. */
  time: number;
}

/**
 * Entries by their places in the file, from 0, for walking a very long session without an object for each entry.
 * A parent comes before its children. -1 is the parent of a root, and the place of an id that is not there.
 */
export interface SessionShape {
  readonly size: number;
  find(id: string): number;
  id(place: number): string;
  parent(place: number): number;
  kind(place: number): EntryKind;
  time(place: number): number;
}

/** A prompt and all that follows on its branch, up to the next prompt. */
export interface Turn {
  /** The N of `@N`. What comes before the first prompt is turn 0, which has no `promptId`. */
  number: number;
  promptId?: string;
  entryIds: string[];
}

/**
 * Questions about a session's entries. Entries are parsed only when a method has to look inside them.
 * A `leafId` or `cursor` defaults to the last entry; null is the place before the first.
 * An id that the session does not have throws `INVALID_ENTRY`.
 */
export class SessionTree {
  readonly #source: EntrySource;

  /** Get one from `parseSession`, or from a `SessionManager`. */
  constructor(source: EntrySource) {
    this.#source = source;
  }

  get size(): number {
    return this.#source.table.size;
  }

  /** The last entry in the file, which is where pi takes up a session. */
  get lastId(): string | null {
    return this.#source.table.idOrNull(this.size - 1);
  }

  /** As the file is now. Do not keep it. */
  get shape(): SessionShape {
    return this.#source.table;
  }

  has(id: string): boolean {
    return this.#source.table.find(id) !== NO_ROW;
  }

  kindOf(id: string): EntryKind {
    return this.#source.table.kind(this.#row(id));
  }

  /** The given entries in the given order, or all of them in file order. */
  entries(ids?: readonly string[]): SessionEntry[] {
    return this.#source.read(this.#rows(ids));
  }

  /** Every entry in file order, without parsing any. */
  outline(): OutlineEntry[] {
    const { table } = this.#source;
    return table.rows().map((row) => ({
      id: table.id(row),
      parentId: table.idOrNull(table.parent(row)),
      kind: table.kind(row),
      time: table.time(row),
    }));
  }

  /** Ids from the root down to the leaf. */
  path(leafId?: string | null): string[] {
    return this.#ids(this.#source.table.path(this.#row(leafId)));
  }

  /** In file order. The children of null are the roots. */
  children(id: string | null): string[] {
    const { table } = this.#source;
    const parent = this.#row(id);
    return this.#ids(table.rows().filter((row) => table.parent(row) === parent));
  }

  /** The last entry of each branch, in file order. */
  leaves(): string[] {
    const { table } = this.#source;
    const parents = new Set(table.rows().map((row) => table.parent(row)));
    return this.#ids(table.rows().filter((row) => !parents.has(row)));
  }

  turns(leafId?: string | null): Turn[] {
    const { table } = this.#source;
    const turns: Turn[] = [];
    for (const row of table.path(this.#row(leafId))) {
      const id = table.id(row);
      const current = turns.at(-1);
      if (table.kind(row) === "user")
        turns.push({ number: (current?.number ?? 0) + 1, promptId: id, entryIds: [id] });
      else if (current) current.entryIds.push(id);
      else turns.push({ number: 0, entryIds: [id] });
    }
    return turns;
  }

  context(leafId?: string | null): SessionContext {
    return buildContext(this.#source, this.#row(leafId));
  }

  /** The messages of a context, each with its entry's id. */
  contextMessages(leafId?: string | null): ContextMessage[] {
    return messagesOn(this.#source, this.#source.table.path(this.#row(leafId)));
  }

  /** The model and thinking level of a context, without its messages. */
  settings(leafId?: string | null): Omit<SessionContext, "messages"> {
    return settingsOn(this.#source, this.#source.table.path(this.#row(leafId)));
  }

  /** The id meant by an id, a label, or `@N` for the Nth prompt on the cursor's branch (`@-1` is the last). */
  resolve(reference: string, cursor?: string | null): string {
    return this.#source.table.id(resolveReference(this.#source, reference, this.#row(cursor)));
  }

  /** Where a fork at `point` ends. */
  cut({ entryId, position: asked }: Point, cursor?: string | null): Cut {
    const { table } = this.#source;
    if (!positionSchema.optional().safeParse(asked).success) {
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `${JSON.stringify(asked)} is not a position. Use before, at or after.`,
      );
    }
    if (entryId === undefined) return { leafId: table.idOrNull(this.#row(cursor)), position: "at" };
    const row = this.#row(entryId);
    const position = asked ?? defaultPosition(table, row);
    const parts =
      position === "at" && table.kind(row) === "user" ? partsOfPrompt(this.#source, row).length : 0;
    const last = cutRow(table, row, position, this.#row(cursor)) + parts;
    const leafId = table.idOrNull(
      position === "after"
        ? withoutNextStart(this.#source, withoutRestores(this.#source, last, row), row)
        : last,
    );
    return position === "before" && table.kind(row) === "user"
      ? { leafId, position, draft: draftOf(this.#source, row) }
      : { leafId, position };
  }

  /** Where the cursor goes for `targetId`: before a prompt, so that it can be edited, else at the entry. */
  navigate(targetId: string): Cut {
    return this.cut({ entryId: targetId, position: this.kindOf(targetId) === "user" ? "before" : "at" });
  }

  name(): string | undefined {
    return readName(this.#source);
  }

  /** Labels by the id of the entry they mark. */
  labels(): Map<string, string> {
    const labels = new Map<string, string>();
    for (const [id, { value }] of readLabels(this.#source)) if (value && this.has(id)) labels.set(id, value);
    return labels;
  }

  /** Highlighted code by the id of its prompt. */
  selections(): Map<string, Selection[]> {
    return new Map([...readSelections(this.#source)].map(([id, { value }]) => [id, value]));
  }

  /** Every checkpoint, in file order. */
  checkpoints(): Checkpoint[] {
    return this.#source.table.rows("checkpoint").flatMap((row) => checkpointAt(this.#source, row) ?? []);
  }

  /** Every merge and every undo of one, in file order. */
  merges(): Merge[] {
    const { table, read } = this.#source;
    return table.rows("customMessage").flatMap((row) => mergeOf(read([row])[0]) ?? []);
  }

  /** The ids of the checkpoints and merges that this version cannot read, which the lists above leave out. */
  unreadableFileRecords(): string[] {
    return unreadableFileRecords(this.#source);
  }

  /** Each turn and shell command that has a checkpoint from its start. */
  checkpointPairs(): CheckpointPair[] {
    return checkpointPairs(this.#source);
  }

  /** The checkpoint that holds the files at a point. */
  checkpointAt(point: Point, cursor?: string | null): CheckpointAtCut {
    const { leafId, position } = this.cut(point, cursor);
    return checkpointAtCut(this.#source, this.#row(point.entryId ?? leafId), position, this.#row(leafId));
  }

  /** The checkpoint that follows a message, if that is the last of its turn. */
  endCheckpointAfter(entryId: string): Checkpoint | undefined {
    return checkpointBelow(this.#source, this.#row(entryId), "end");
  }

  /** Tokens and cost of the given entries, or of every branch. */
  usage(ids?: readonly string[]): UsageTotals {
    return this.#source.table.usage(this.#rows(ids));
  }

  #row(id: string | null | undefined): number {
    return id === undefined ? this.size - 1 : requireRow(this.#source.table, id);
  }

  #rows(ids: readonly string[] | undefined): number[] {
    return ids ? ids.map((id) => this.#row(id)) : this.#source.table.rows();
  }

  #ids(rows: readonly number[]): string[] {
    return rows.map((row) => this.#source.table.id(row));
  }
}
