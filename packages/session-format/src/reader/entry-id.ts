/**
 * An entry id in its cheapest form. pi's ids, eight lower-case hex digits, are held as 32-bit integers,
 * so that an index of them allocates no strings. Any other id is held as it is.
 */
export type IdKey = number | string;

export function toIdKey(id: string): IdKey {
  return /^[0-9a-f]{8}$/.test(id) ? Number.parseInt(id, 16) | 0 : id;
}

export function toId(key: IdKey): string {
  return typeof key === "string" ? key : (key >>> 0).toString(16).padStart(8, "0");
}

/** FNV-1a, mixed so that near seeds give ids that look unrelated. Forks store these ids: never change it. */
export function deriveIdKey(seed: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) hash = Math.imul(hash ^ seed.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
