import type { Diagnostic, DiagnosticCode } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { SessionEntry } from "../schema/entries.ts";
import { CURRENT_SESSION_VERSION, type SessionHeader } from "../schema/header.ts";
import { EntryTable } from "./entry-table.ts";
import { parseBytes } from "./field-values.ts";
import { applyPatch, type Patch } from "./patch.ts";

/** All of an index but its rows, as JSON can hold it. */
export interface IndexFacts
  extends Pick<
    SessionIndex,
    "header" | "storedVersion" | "oddFraming" | "isOhMyPi" | "endsWithNewline" | "lineCount" | "diagnostics"
  > {
  patches: [number, Patch][];
  textIds: [number, string][];
}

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
  /** Undamaged, but framed in a way that pi cannot read: a byte order mark, UTF-16, bare carriage returns, a title line. */
  oddFraming = false;
  /** Written by oh-my-pi, so its entries may refer to images in other files. */
  isOhMyPi = false;
  endsWithNewline = true;
  lineCount = 0;
  diagnostics: Diagnostic[] = [];
  patches = new Map<number, Patch>();
  table = new EntryTable();
  #unlisted = 0;

  /** Rebuilds an index from `facts()` and `table.bytes`. */
  static restore({ patches, textIds, ...plain }: IndexFacts, rows: Uint8Array): SessionIndex {
    return Object.assign(new SessionIndex(), plain, {
      patches: new Map(patches),
      table: new EntryTable(rows, textIds),
    });
  }

  facts(): IndexFacts {
    const { header, storedVersion, oddFraming, isOhMyPi, endsWithNewline, lineCount, diagnostics } = this;
    const lists = { patches: [...this.patches], textIds: [...this.table.textIds] };
    return { header, storedVersion, oddFraming, isOhMyPi, endsWithNewline, lineCount, diagnostics, ...lists };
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
