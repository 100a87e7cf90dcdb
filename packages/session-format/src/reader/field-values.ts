// The values of scanned fields. The common spellings are read straight from the bytes, because
// decoding and parsing a few short values would cost more than checking the whole line did.
import { type IdKey, toIdKey } from "./entry-id.ts";
import { type Field, startsWith } from "./json-scanner.ts";

const QUOTE = 0x22;
const DOT = 0x2e;
const ZERO = 0x30;
const LOWER_A = 0x61;
/** Powers of ten are exact up to 1e22. */
const MAX_PLAIN_DIGITS = 22;
const DAY_MS = 86_400_000;

const decoder = new TextDecoder();

export function parseBytes(bytes: Uint8Array, start = 0, end = bytes.length): unknown {
  return JSON.parse(decoder.decode(bytes.subarray(start, end)));
}

function parseField(bytes: Uint8Array, field: Field): unknown {
  return field.found ? parseBytes(bytes, field.start, field.end) : undefined;
}

/** The first character of a value, which tells its JSON type; empty for an absent one. */
export function opener(bytes: Uint8Array, field: Field): string {
  return field.found ? String.fromCharCode(bytes[field.start] ?? 0) : "";
}

export function stringOf(bytes: Uint8Array, field: Field): string | undefined {
  return opener(bytes, field) === '"' ? String(parseField(bytes, field)) : undefined;
}

/** As `stringOf`, without decoding when the value is one of `likely`, which must be plain ASCII. */
export function wordOf(bytes: Uint8Array, field: Field, likely: readonly string[]): string | undefined {
  if (opener(bytes, field) !== '"') return undefined;
  const length = field.end - field.start - 2;
  for (const word of likely)
    if (word.length === length && startsWith(bytes, field.start + 1, word)) return word;
  return stringOf(bytes, field);
}

/** Undefined unless the value is a string with something in it. */
export function idOf(bytes: Uint8Array, field: Field): IdKey | undefined {
  if (field.found && field.end - field.start === 10 && bytes[field.start] === QUOTE) {
    let key = 0;
    let at = field.start + 1;
    for (; at < field.end - 1; at++) {
      const byte = bytes[at] ?? 0;
      if (byte >= ZERO && byte < ZERO + 10) key = (key << 4) | (byte - ZERO);
      else if (byte >= LOWER_A && byte < LOWER_A + 6) key = (key << 4) | (byte - LOWER_A + 10);
      else break;
    }
    if (at === field.end - 1) return key;
  }
  const id = stringOf(bytes, field);
  return id ? toIdKey(id) : undefined;
}

/** Zero unless the value is a finite number, or one in quotes. Past 15 digits it may be off in the last bits. */
export function numberOf(bytes: Uint8Array, field: Field): number {
  if (!field.found) return 0;
  if (field.end - field.start <= MAX_PLAIN_DIGITS) {
    let integer = 0;
    let scale = 0;
    let at = field.start;
    for (; at < field.end; at++) {
      const digit = (bytes[at] ?? 0) - ZERO;
      if (digit >= 0 && digit <= 9) {
        integer = integer * 10 + digit;
        scale *= 10;
      } else if (bytes[at] === DOT) scale = 1;
      else break;
    }
    if (at === field.end) return integer / (scale || 1);
  }
  const value = parseField(bytes, field);
  const number = typeof value === "string" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : 0;
}

/** Milliseconds since 1970; zero unless the value is a date. */
export function timeOf(bytes: Uint8Array, field: Field): number {
  const { start, end } = field;
  if (field.found && end - start === '"2026-01-01T00:00:00.000Z"'.length && bytes[end - 2] === 0x5a) {
    const day = daysSince1970(
      decimal(bytes, start + 1, 4),
      decimal(bytes, start + 6, 2),
      decimal(bytes, start + 9, 2),
    );
    const seconds =
      decimal(bytes, start + 12, 2) * 3600 +
      decimal(bytes, start + 15, 2) * 60 +
      decimal(bytes, start + 18, 2);
    const time = day * DAY_MS + seconds * 1000 + decimal(bytes, start + 21, 3);
    if (!Number.isNaN(time)) return time;
  }
  return Date.parse(stringOf(bytes, field) ?? "") || 0;
}

/** Counts from March, which puts the leap day at the end of the year. */
function daysSince1970(year: number, month: number, day: number): number {
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719_469;
}

function decimal(bytes: Uint8Array, start: number, length: number): number {
  let value = 0;
  for (let at = start; at < start + length; at++) {
    const digit = (bytes[at] ?? 0) - ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = value * 10 + digit;
  }
  return value;
}
