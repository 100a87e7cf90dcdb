import { BACKSLASH, byteAt, unicodeEscapeAt } from "./bytes";

/** A key to watch for, as `json-scanner.ts` lays it out in memory. */
@unmanaged
export class Field {
  /** Where the value starts; 0 if the key was not found. */
  start: i32;
  end: i32;
  keyStart: i32;
  firstChild: Field | null;
  nextSibling: Field | null;
  /** The address of the key, in ASCII and ended by a zero. */
  key: i32;
}

export function clearField(field: Field): void {
  field.start = 0;
  let next = field.firstChild;
  while (next) {
    const child: Field = next;
    next = child.nextSibling;
    if (child.firstChild) clearField(child);
    else child.start = 0;
  }
}

export function findField(parent: Field, keyStart: i32, keyEnd: i32): Field | null {
  const first = byteAt(keyStart);
  let next = parent.firstChild;
  while (next) {
    const child: Field = next;
    next = child.nextSibling;
    if ((first === byteAt(child.key) || first === BACKSLASH) && spells(keyStart, keyEnd, child.key))
      return child;
  }
  return null;
}

/** Watched keys are letters, so of all escapes only `\uXXXX` can be part of one. */
function spells(start: i32, end: i32, key: i32): bool {
  let expected = key;
  for (let at = start; at < end; expected++) {
    const escaped = byteAt(at) === BACKSLASH;
    if (byteAt(expected) === 0 || byteAt(expected) !== (escaped ? unicodeEscapeAt(at) : byteAt(at)))
      return false;
    at += escaped ? 6 : 1;
  }
  return byteAt(expected) === 0;
}
