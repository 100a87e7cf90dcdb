// Where a source's entries go among those of a session that has more: names, labels and work done here.
import type { SessionEntry, SessionTree } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";

/** Whether it closes a turn: an end checkpoint, or a cost. These may arrive late, and in either order. */
export function isClosing(entry: SessionEntry | undefined): boolean {
  return entry?.type === "usage" || OWN_ENTRIES.checkpoint.read(entry)?.phase === "end";
}

/** Whether the entry at a place is only noted of what is above it, so that the conversation can go on below it. */
export function isNote(tree: SessionTree, place: number): boolean {
  const { shape } = tree;
  const kind = shape.kind(place);
  if (kind === "checkpoint") return isClosing(tree.entries([shape.id(place)])[0]);
  return kind === "sessionInfo" || kind === "label" || kind === "other";
}

/** The last of the notes that alone follow an entry. What goes there makes no branch. Undefined if more follows. */
export function tailOf(tree: SessionTree, id: string | null): string | undefined {
  if (id === null) return undefined;
  const { shape } = tree;
  let [tail, goesOn] = [shape.find(id), false];
  for (let place = tail + 1; tail >= 0 && place < shape.size; place++) {
    if (shape.parent(place) !== tail) continue;
    if (isNote(tree, place)) [tail, goesOn] = [place, false];
    else goesOn = true;
  }
  return tail < 0 || goesOn ? undefined : shape.id(tail);
}

/** The place of the nearest entry at or above this one that is more than a note; -1 if there is none. */
export function saidAt(tree: SessionTree, id: string | null): number {
  let place = id === null ? -1 : tree.shape.find(id);
  while (place >= 0 && isNote(tree, place)) place = tree.shape.parent(place);
  return place;
}
