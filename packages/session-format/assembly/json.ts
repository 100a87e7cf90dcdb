// AssemblyScript, compiled to WebAssembly. Checks JSON without building it, and notes where watched fields lie.
//
// Each function takes the address of a token and returns the address after it; or, where the text stops being
// JSON, that address negated. The caller ends the text with a line feed, which is valid nowhere in a record,
// so nothing here checks bounds.
import { byteAt, isDigit } from "./bytes";
import { clearField, Field, findField } from "./fields";
import { scanString } from "./strings";

const TOO_DEEP = -1;

const TAB = 0x09;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const PLUS = 0x2b;
const COMMA = 0x2c;
const MINUS = 0x2d;
const DOT = 0x2e;
const ZERO = 0x30;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const LOWER_E = 0x65;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

// Four letters read as one little-endian word.
const TRUE = 0x65757274;
const NULL = 0x6c6c756e;
const FALS = 0x736c6166;

export { takeSawInvalidUtf8 } from "./strings";

export function scanRecord(at: i32, depthLeft: i32, rootAddress: usize): i32 {
  const root = changetype<Field>(rootAddress);
  clearField(root);
  return byteAt(at) === OPEN_BRACE ? scanObject(at, depthLeft, root) : -at;
}

function scanValue(at: i32, depthLeft: i32, field: Field | null): i32 {
  const byte = byteAt(at);
  if (byte === QUOTE) return scanString(at);
  if (byte === OPEN_BRACE) return scanObject(at, depthLeft, field);
  if (byte === OPEN_BRACKET) return scanArray(at, depthLeft);
  if (byte === MINUS || isDigit(byte)) return scanNumber(at);
  const word = load<i32>(at);
  if (word === TRUE || word === NULL) return at + 4;
  return word === FALS && byteAt(at + 4) === LOWER_E ? at + 5 : -at;
}

function scanObject(start: i32, depthLeft: i32, parent: Field | null): i32 {
  if (depthLeft === 0) return TOO_DEEP;
  let at = skipSpace(start + 1);
  if (byteAt(at) === CLOSE_BRACE) return at + 1;
  while (byteAt(at) === QUOTE) {
    const keyStart = at;
    const keyEnd = inline.always(scanString(at));
    if (keyEnd < 0) return keyEnd;
    at = inline.always(skipSpace(keyEnd));
    if (byteAt(at) !== COLON) break;
    const valueStart = inline.always(skipSpace(at + 1));

    // As in JSON.parse, the last of a repeated key wins.
    const field = parent ? findField(parent, keyStart + 1, keyEnd - 1) : null;
    if (field && field.start !== 0) clearField(field);
    at = scanValue(valueStart, depthLeft - 1, field);
    if (at < 0) return at;
    if (field) {
      field.keyStart = keyStart;
      field.start = valueStart;
      field.end = at;
    }

    at = inline.always(skipSpace(at));
    if (byteAt(at) !== COMMA) return byteAt(at) === CLOSE_BRACE ? at + 1 : -at;
    at = inline.always(skipSpace(at + 1));
  }
  return -at;
}

function scanArray(start: i32, depthLeft: i32): i32 {
  if (depthLeft === 0) return TOO_DEEP;
  let at = skipSpace(start + 1);
  if (byteAt(at) === CLOSE_BRACKET) return at + 1;
  while (true) {
    at = scanValue(at, depthLeft - 1, null);
    if (at < 0) return at;
    at = skipSpace(at);
    if (byteAt(at) !== COMMA) return byteAt(at) === CLOSE_BRACKET ? at + 1 : -at;
    at = skipSpace(at + 1);
  }
}

function scanNumber(start: i32): i32 {
  let at = byteAt(start) === MINUS ? start + 1 : start;
  at = byteAt(at) === ZERO ? at + 1 : scanDigits(at);
  if (at > 0 && byteAt(at) === DOT) at = scanDigits(at + 1);
  if (at > 0 && (byteAt(at) | 0x20) === LOWER_E) {
    at = scanDigits(byteAt(at + 1) === PLUS || byteAt(at + 1) === MINUS ? at + 2 : at + 1);
  }
  return at;
}

/** One digit or more. */
function scanDigits(start: i32): i32 {
  let at = start;
  while (isDigit(byteAt(at))) at++;
  return at === start ? -at : at;
}

function skipSpace(from: i32): i32 {
  let at = from;
  for (let byte = byteAt(at); byte <= SPACE; byte = byteAt(++at)) {
    if (byte !== SPACE && byte !== TAB && byte !== CARRIAGE_RETURN) break;
  }
  return at;
}
