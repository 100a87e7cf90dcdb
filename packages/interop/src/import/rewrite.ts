// Writes a session afresh from its source, for when appending cannot say what has changed. All that did not come
// from the source is kept, and hangs from the same place in the conversation as before.
import type { Pace } from "@offshoot/disk";
import type { SessionEntry, SessionHeader, SessionTree } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionDraft } from "@offshoot/session-manager/internal";
import { type Difference, saysMore, signatureOf } from "./compare.ts";
import { isClosing } from "./placing.ts";
import { forEachEntry, type Transcript } from "./transcript.ts";

export class Rewrite {
  readonly #tree: SessionTree;
  readonly #draft: SessionDraft;
  readonly #difference: Difference;
  readonly #written = new Set<string | null>([null]);
  /** Entries that are left out, each with the one that takes its place. */
  readonly #replaced = new Map<string, string | null>();
  /** The names and labels that hang from an entry. They are written straight after it. */
  readonly #notes = new Map<string | null, string[]>();
  /** The note that has been written after an entry. What hung from the entry hangs from that. */
  readonly #after = new Map<string | null, string>();
  /** The session's own entries before this place have been written, where their parents had been. */
  #reached = 0;

  constructor(tree: SessionTree, draft: SessionDraft, difference: Difference) {
    this.#tree = tree;
    this.#draft = draft;
    this.#difference = difference;
  }

  /** @param isMending The session is from an earlier importer, so each entry is taken afresh. */
  async write(transcript: Transcript, isMending: boolean, pace: Pace): Promise<void> {
    const { shape } = this.#tree;
    await this.#sortOwnEntries(pace);
    await forEachEntry(transcript, pace, (entry) => {
      if (this.#written.has(entry.id)) return;
      const place = shape.find(entry.id);
      this.#writeOwnBefore(Math.max(place, shape.find(entry.parentId ?? "") + 1));
      const old = place < 0 ? undefined : this.#read(entry.id);
      const isFresh =
        !old ||
        (isMending && entry.type === old.type ? !saysMore(old, entry) : isMending || saysMore(entry, old));
      const parentId = this.#ownParentOf(place) ?? entry.parentId;
      this.#add(isFresh || !old ? entry : old, parentId, closesIn(transcript.header, entry));
    });
    this.#reached = 0;
    for (let place = 1; place <= shape.size; place++) {
      this.#writeOwnBefore(place);
      if (pace.isDue) await pace.pause();
    }
  }

  /** What an entry of the old session is in the new one. */
  successorOf(id: string | null): string | null {
    const replacement = id === null ? undefined : this.#replaced.get(id);
    return replacement === undefined ? id : replacement;
  }

  async #sortOwnEntries(pace: Pace): Promise<void> {
    const { shape } = this.#tree;
    const { isSource, isParent, newIds } = this.#difference;
    for (let place = 0; place < shape.size; place++) {
      if (isSource[place]) continue;
      const [id, kind] = [shape.id(place), shape.kind(place)];
      const parentId = this.successorOf(shape.parent(place) < 0 ? null : shape.id(shape.parent(place)));
      if (kind === "sessionInfo" || kind === "label")
        this.#notes.set(parentId, [...(this.#notes.get(parentId) ?? []), id]);
      else if (!isParent[place] && ["user", "customMessage", "compaction", "other"].includes(kind)) {
        const entry = this.#read(id);
        const twin = entry && newIds.get(signatureOf(entry) ?? 0);
        if (twin) this.#replaced.set(id, twin);
        else if (OWN_ENTRIES.cursor.is(entry)) this.#replaced.set(id, parentId);
      }
      if (pace.isDue) await pace.pause();
    }
  }

  /** The entry above a stored one, if the source no longer gives that, as when its history's file is gone. */
  #ownParentOf(place: number): string | undefined {
    const { shape } = this.#tree;
    const { isSource, isParent } = this.#difference;
    for (let above = place < 0 ? -1 : shape.parent(place); above >= 0; above = shape.parent(above)) {
      const [id, kind] = [shape.id(above), shape.kind(above)];
      if (isSource[above] || isParent[above]) break;
      if (kind !== "sessionInfo" && kind !== "label" && this.#written.has(id)) return id;
    }
    return undefined;
  }

  /** The session's own entries keep their order among the source's, since that is the order in which things happened. */
  #writeOwnBefore(end: number): void {
    const { shape } = this.#tree;
    for (; this.#reached < end; this.#reached++) {
      const id = shape.id(this.#reached);
      if (this.#difference.isSource[this.#reached] || this.#written.has(id) || this.#replaced.has(id))
        continue;
      const entry = this.#read(id);
      const parentId = this.successorOf(entry?.parentId ?? null);
      if (entry && this.#written.has(parentId)) this.#add(entry, parentId, false);
    }
  }

  #add(entry: SessionEntry, under: string | null, isNote: boolean): void {
    let parentId = under;
    for (let next = this.#after.get(parentId); next; next = this.#after.get(next)) parentId = next;
    this.#draft.add({ ...this.#withSuccessors(entry), parentId });
    this.#written.add(entry.id);
    if (isNote && parentId !== null) this.#after.set(parentId, entry.id);
    const notes = this.#notes.get(entry.id) ?? [];
    this.#notes.delete(entry.id);
    // A list and not a recursion, since a session may have thousands of labels in a row.
    for (const id of notes) {
      notes.push(...(this.#notes.get(id) ?? []));
      this.#notes.delete(id);
      const note = this.#read(id);
      if (note) this.#add(note, entry.id, true);
    }
  }

  #withSuccessors(entry: SessionEntry): SessionEntry {
    const successor = (id: string): string => this.successorOf(id) ?? id;
    if (entry.type === "label" || entry.type === "context_edit")
      return { ...entry, targetId: successor(entry.targetId) };
    return entry.type === "compaction"
      ? { ...entry, firstKeptEntryId: successor(entry.firstKeptEntryId) }
      : entry;
  }

  #read(id: string): SessionEntry | undefined {
    return this.#tree.entries([id])[0];
  }
}

function closesIn(header: SessionHeader, entry: SessionEntry): boolean {
  return header.offshoot?.imported !== undefined && isClosing(entry);
}
