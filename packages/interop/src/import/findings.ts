const MOST_KINDS = 50;

const MESSAGES = {
  CORRUPT_LINE: "Lines, or parts of lines, that are no record were skipped",
  JOINED_RECORDS: "Records that shared a line were taken apart",
  MALFORMED_RECORD: "Records that lack an essential field were skipped",
  UNKNOWN_RECORD: "Records of a kind that Offshoot does not know were skipped",
  UNKNOWN_CONTENT: "Content that a session cannot hold was replaced by a note",
  BROKEN_LINK: "Records whose parent is missing were hung from the record before",
  REPEATED_RECORD: "Records that repeat earlier ones were taken once",
  ORPHAN_RESULT: "Tool results without their call were kept, but are not sent to a model",
  ENCRYPTED_COMPACTION:
    "Compactions whose summary is encrypted were left out, so the model gets the whole history",
  MISSING_HISTORY:
    "The history that it goes on from is in a file that was not found. Put that beside it, and import it again",
  DAMAGE: "Damage was read around",
  NOT_LINKED: "It was not joined to its family. Import it again",
};

export type FindingCode = keyof typeof MESSAGES;

export interface Finding {
  code: FindingCode;
  message: string;
  count: number;
  /** Of the first. */
  line: number | null;
}

/** What was wrong with a file, counted by kind. */
export class Findings {
  readonly #found = new Map<string, Finding>();

  /** @param what Such as the unknown type. Each is counted apart. */
  add(code: FindingCode, line: number | null, what?: unknown): void {
    const detail =
      what === undefined || this.#found.size >= MOST_KINDS ? "" : ` (${JSON.stringify(what).slice(0, 100)})`;
    const found = this.#found.get(code + detail) ?? {
      code,
      message: `${MESSAGES[code]}${detail}.`,
      count: 0,
      line,
    };
    found.count++;
    this.#found.set(code + detail, found);
  }

  list(): Finding[] {
    return [...this.#found.values()];
  }
}
