import * as z from "zod";

export const diagnosticSchema = z.object({
  code: z.enum([
    "CORRUPT_LINE",
    "DANGLING_PARENT",
    "DUPLICATE_ID",
    "INVALID_UTF8",
    "JOINED_RECORDS",
    "MALFORMED_ENTRY",
    "MISSING_FIRST_KEPT",
    "MISSING_HEADER",
    "MISSING_ID",
    "MORE_DAMAGE",
    "NUL_BYTES",
    "STRAY_HEADER",
    "TORN_TAIL",
  ]),
  /** Counted from 1, blank lines included, as an editor counts. */
  line: z.number(),
  message: z.string(),
});

/** Damage found in a file, and what reading did about it. */
export type Diagnostic = z.infer<typeof diagnosticSchema>;
export type DiagnosticCode = Diagnostic["code"];
