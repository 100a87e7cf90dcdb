const MOST_KINDS = 50;

/** Each says what of the conversation may be missing. What was read without loss is not reported. */
const MESSAGES = {
  CORRUPT_LINE: "Damaged lines were skipped, so a message may be missing",
  MALFORMED_RECORD: "Messages whose content cannot be read were skipped",
  UNKNOWN_RECORD: "Messages of a kind that Offshoot does not know were skipped",
  UNKNOWN_CONTENT: "Content that a session cannot hold was replaced by a note",
  BROKEN_LINK: "Some messages follow one that is not in the file, so part of the conversation may be missing",
  ORPHAN_RESULT: "Some tool calls are missing. Their results are shown, but not sent to a model",
  MISSING_OUTPUT:
    "Long tool output was saved in files that are gone or over 16 MiB, so only its start is kept",
  MISSING_HISTORY:
    "The history that it goes on from is in a file that was not found. Put that beside it, and import it again",
  DAMAGE: "Damage was read around",
  NOT_LINKED: "It was not joined to its family. Import it again",
};

/** Release 0.1.0 reported these, and programs may still name them. */
type RetiredCode = "JOINED_RECORDS" | "REPEATED_RECORD" | "ENCRYPTED_COMPACTION";

export type FindingCode = keyof typeof MESSAGES | RetiredCode;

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
  add(code: keyof typeof MESSAGES, line: number | null, what?: unknown): void {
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
