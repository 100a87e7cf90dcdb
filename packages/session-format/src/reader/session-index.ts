import * as z from "zod";
import { type Diagnostic, type DiagnosticCode, diagnosticSchema } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { SessionEntry } from "../schema/entries.ts";
import { CURRENT_SESSION_VERSION, type SessionHeader, sessionHeaderSchema } from "../schema/header.ts";
import { EntryTable } from "./entry-table.ts";
import { parseBytes } from "./field-values.ts";
import { applyPatch, type Patch, patchSchema } from "./patch.ts";

const factsSchema = z.object({
  header: sessionHeaderSchema,
  storedVersion: z.number(),
  oddFraming: z.boolean(),
  endsWithNewline: z.boolean(),
  lineCount: z.number(),
  diagnostics: z.array(diagnosticSchema),
  patches: z.array(z.tuple([z.number(), patchSchema])),
  textIds: z.array(z.tuple([z.number(), z.string()])),
});

/** What one scan learns of a session file: enough to walk, cut and copy it without parsing it again. */
export class SessionIndex {
  /** Upgraded to the current version; `storedVersion` is the file's. */
  header: SessionHeader = {
    type: "session",
    version: CURRENT_SESSION_VERSION,
    id: "",
    timestamp: "",
    cwd: "",
  };
  storedVersion: number = CURRENT_SESSION_VERSION;
  /** Undamaged, but framed in a way that pi cannot read: a byte order mark, UTF-16, bare carriage returns. */
  oddFraming = false;
  endsWithNewline = true;
  lineCount = 0;
  diagnostics: Diagnostic[] = [];
  patches = new Map<number, Patch>();
  table = new EntryTable();
  #unlisted = 0;

  /** Rebuilds an index from `facts()` and `table.bytes`. Throws if the facts are not of that shape. */
  static restore(facts: unknown, rows: Uint8Array): SessionIndex {
    const { patches, textIds, ...plain } = factsSchema.parse(facts, { jitless: true });
    return Object.assign(new SessionIndex(), plain, {
      patches: new Map(patches),
      table: new EntryTable(rows, textIds),
    });
  }

  facts(): z.infer<typeof factsSchema> {
    const { header, storedVersion, oddFraming, endsWithNewline, lineCount, diagnostics } = this;
    const lists = { patches: [...this.patches], textIds: [...this.table.textIds] };
    return { header, storedVersion, oddFraming, endsWithNewline, lineCount, diagnostics, ...lists };
  }

  /** Whether pi reads the file just as we do. Only such a file is appended to without a rewrite. */
  get isClean(): boolean {
    return (
      this.storedVersion === CURRENT_SESSION_VERSION &&
      !this.oddFraming &&
      this.diagnostics.length === 0 &&
      this.patches.size === 0
    );
  }

  report(code: DiagnosticCode, message: string, line: number = this.lineCount): void {
    if (this.diagnostics.length < LIMITS.diagnostics) {
      this.diagnostics.push({ code, line, message });
      return;
    }
    this.diagnostics[LIMITS.diagnostics] = {
      code: "MORE_DAMAGE",
      line: this.diagnostics[LIMITS.diagnostics]?.line ?? line,
      message: `${++this.#unlisted} more findings from this line on are not listed.`,
    };
  }

  patch(row: number, patch: Patch): void {
    this.patches.set(row, { ...this.patches.get(row), ...patch });
  }

  /** The entry in `row`, given its bytes on disk. The scan has checked them, so they are trusted here. */
  decode(row: number, stored: Uint8Array): SessionEntry {
    const patch = this.patches.get(row);
    return parseBytes(patch ? applyPatch(stored, patch) : stored) as SessionEntry;
  }
}
