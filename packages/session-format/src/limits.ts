/** A file past `lineBytes` or `nesting` is refused with `LIMIT_EXCEEDED`, and no such entry is written. */
export const LIMITS = {
  /** Room for several images of tens of megabytes, and half of the longest string V8 can make. */
  lineBytes: 256 * 1024 * 1024,
  /** Arrays and objects within one another. `JSON.stringify` overflows the stack at a few thousand. */
  nesting: 1000,
  /** Damage past this many findings is still mended, and reported as one count. */
  diagnostics: 10_000,
} as const;
