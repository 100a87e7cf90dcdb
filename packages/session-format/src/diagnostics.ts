/** Later releases may add codes. */
export type DiagnosticCode =
  | "CORRUPT_LINE"
  | "DANGLING_PARENT"
  | "DUPLICATE_ID"
  | "INVALID_UTF8"
  | "JOINED_RECORDS"
  | "MALFORMED_ENTRY"
  | "MISSING_FIRST_KEPT"
  | "MISSING_HEADER"
  | "MISSING_ID"
  | "MORE_DAMAGE"
  | "NUL_BYTES"
  | "STRAY_HEADER"
  | "TORN_TAIL";

/** Damage found in a file, and what reading did about it. */
export interface Diagnostic {
  code: DiagnosticCode;
  /** Counted from 1, blank lines included, as an editor counts. */
  line: number;
  message: string;
}
