const MIB = 2 ** 20;

/** The most that a shared session may hold. A push keeps to these, so that no pull has to refuse it. */
export const LIMITS = {
  /** Of all its entries. */
  entryBytes: 256 * MIB,
  /** Of its manifest, and of one list of what was left out. */
  recordBytes: 32 * MIB,
  fileBytes: 256 * MIB,
  /** Of one checkpoint, as it would be on the disk. */
  checkpointBytes: 4096 * MIB,
  checkpointPaths: 500_000,
  folderDepth: 100,
  outwardLinks: 1000,
  /** On one remote. */
  sessions: 10_000,
} as const;

/** What one pull may download, and what it may unpack, unless it is told otherwise. */
export const DEFAULT_PULL_MIB = 1024;
