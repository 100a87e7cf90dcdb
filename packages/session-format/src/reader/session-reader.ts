import { ADVICE } from "../advice.ts";
import { OffshootError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { splitDamagedLine } from "./damaged-line.ts";
import { parseBytes } from "./field-values.ts";
import { readHeader, rebuildHeader } from "./header.ts";
import { startsWith, TOO_DEEP } from "./json-scanner.ts";
import { Linker } from "./linker.ts";
import { titleLineOf, translationOf } from "./oh-my-pi.ts";
import { type RecordScanner, withRecords } from "./record.ts";
import { SessionIndex } from "./session-index.ts";

const LINE_FEED = 0x0a;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";
/** A file with neither a header nor a message in this many records is refused without reading on. */
const RECORDS_TO_RECOGNISE = 1000;
const HEADER_REMAINS_BYTES = 8192;

/** Reads the UTF-8 lines of a session file into an index, a chunk at a time. */
export class SessionReader {
  readonly index: SessionIndex;
  readonly #source: string;
  readonly #linker: Linker;
  #hasHeader: boolean;
  #recognised: boolean;
  #recordsBeforeRecognised = 0;
  #headerRemains = "";
  #titleLine: string | undefined;

  /**
   * @param source Names the file in errors.
   * @param index A clean index to extend with the lines that follow it.
   */
  constructor(source: string, index?: SessionIndex) {
    this.index = index ?? new SessionIndex();
    this.#source = source;
    this.#linker = new Linker(this.index);
    this.#hasHeader = this.#recognised = index !== undefined;
  }

  /** Takes whole lines, which lie at `offset` in the file. Only the last call's may lack a final newline. */
  read(lines: Uint8Array, offset: number): void {
    withRecords(lines, (record) => {
      for (let start = 0; start < lines.length; ) {
        this.index.lineCount++;
        const end = this.#readLine(record, start, offset);
        if (end - start > LIMITS.lineBytes) throw lineTooLong(this.#source, this.index.lineCount);
        this.index.endsWithNewline = end < lines.length;
        start = end + 1;
      }
    });
  }

  finish(): SessionIndex {
    const { index } = this;
    if (!this.#recognised) throw this.#notASession();
    if (!this.#hasHeader) {
      index.header = rebuildHeader(this.#headerRemains, this.#source, {
        id: index.table.id(0),
        time: index.table.time(0),
      });
      const folder = index.header.cwd ? "" : " The session's working folder is unknown.";
      index.diagnostics.unshift({
        code: "MISSING_HEADER",
        line: 1,
        message: `The file has no readable header; one was made for it.${folder}`,
      });
    }
    return index;
  }

  /** Returns where the line ends. */
  #readLine(record: RecordScanner, lineStart: number, offset: number): number {
    const { bytes, json } = record;
    const endsLine = (at: number): boolean => at === bytes.length || bytes[at] === LINE_FEED;
    const marked = startsWith(bytes, lineStart, BYTE_ORDER_MARK);
    if (marked) this.index.oddFraming = true;
    const start = json.skipSpace(marked ? lineStart + BYTE_ORDER_MARK.length : lineStart);
    if (endsLine(start)) return start;

    const recordEnd = record.scan(start);
    if (recordEnd === TOO_DEEP) {
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `Line ${this.index.lineCount} of ${this.#source} nests more than ${LIMITS.nesting} levels deep, which is the limit. Remove that line from a copy of the file to read the rest.`,
      );
    }
    if (recordEnd >= 0 && endsLine(json.skipSpace(recordEnd))) {
      this.#take(record, offset);
      return json.skipSpace(recordEnd);
    }
    const newline = bytes.indexOf(LINE_FEED, start);
    const end = newline < 0 ? bytes.length : newline;
    this.#recover(record, start, end, offset);
    return end;
  }

  #recover(record: RecordScanner, start: number, end: number, offset: number): void {
    const { index } = this;
    const pieces = splitDamagedLine(record, start, end, this.#hasHeader && index.storedVersion > 1);
    index.oddFraming = true;
    for (const piece of pieces) {
      if (piece.kind === "record") {
        if (piece.joined) index.report("JOINED_RECORDS", "Two records share this line; both were recovered.");
        this.#take(record, offset);
      } else if (piece.kind === "nul") {
        index.report("NUL_BYTES", "This line holds NUL bytes, as a crash leaves them; they were skipped.");
      } else {
        if (piece.end === record.bytes.length)
          index.report("TORN_TAIL", "The file ends in the middle of a record; that record is lost.");
        else if (piece.start > start || piece.end < end)
          index.report("CORRUPT_LINE", "Part of this line is not a whole record; that part was skipped.");
        else index.report("CORRUPT_LINE", "This line is not a JSON object; it was skipped.");
        this.#lose(record.bytes.subarray(piece.start, piece.end));
      }
    }
  }

  #take(record: RecordScanner, offset: number): void {
    const { index } = this;
    const type = record.typeName();
    if (type === "session") {
      this.#takeHeader(record);
      return;
    }
    if (type === "title" && this.#takeTitleLine(record)) return;
    const translation = type === undefined || type === "message" ? undefined : translationOf(record, type);
    const kind = translation?.kind ?? record.kind(type ?? "");
    const lacking =
      type === undefined ? "type" : translation ? undefined : record.missingEssential(type, kind);
    if (type === undefined || lacking !== undefined) {
      index.report("MALFORMED_ENTRY", `This record has no usable "${lacking}"; it was skipped.`);
      this.#lose(record.bytes.subarray(record.root.start, record.root.end));
      return;
    }
    // With no header to say so, entries that have no links are those of version 1.
    if (!this.#hasHeader && index.table.size === 0 && !record.parentId.found) index.storedVersion = 1;
    this.#linker.add(record, type, kind, offset + record.root.start);
    if (translation) index.patch(index.table.size - 1, translation.patch);
    if (translation || (kind === "modelChange" && record.model.found)) index.isOhMyPi = true;
    if (record.json.sawInvalidUtf8) {
      index.report("INVALID_UTF8", "This entry holds bytes that are not UTF-8; they read as U+FFFD.");
      index.patch(index.table.size - 1, { reencode: true });
    }
    if (type === "message") this.#recognised = true;
    else this.#countUnrecognised();
  }

  /** oh-my-pi renames a session by overwriting this line, so it is newer than the header's title. */
  #takeTitleLine(record: RecordScanner): boolean {
    if (this.#hasHeader || this.index.table.size > 0) return false;
    this.#titleLine = titleLineOf(record);
    if (this.#titleLine === undefined) return false;
    this.index.oddFraming = this.index.isOhMyPi = true;
    return true;
  }

  #takeHeader({ bytes, root }: RecordScanner): void {
    const read = readHeader(Object(parseBytes(bytes, root.start, root.end)), this.#source);
    if (this.#hasHeader || this.index.table.size > 0) {
      this.index.report("STRAY_HEADER", "A header stands among the entries; it was skipped.");
    } else if (read) {
      Object.assign(this.index, read);
      if (this.#titleLine !== undefined) read.header.title = this.#titleLine;
      this.index.isOhMyPi ||= typeof read.header.title === "string";
      this.#hasHeader = this.#recognised = true;
    } else {
      this.#lose(bytes.subarray(root.start, root.end));
    }
  }

  #lose(bytes: Uint8Array): void {
    if (this.#hasHeader || this.index.table.size > 0 || this.#headerRemains) this.#linker.skip();
    else this.#headerRemains = new TextDecoder().decode(bytes.subarray(0, HEADER_REMAINS_BYTES));
    this.#countUnrecognised();
  }

  #countUnrecognised(): void {
    if (!this.#recognised && ++this.#recordsBeforeRecognised > RECORDS_TO_RECOGNISE)
      throw this.#notASession();
  }

  #notASession(): OffshootError {
    if (/^(\[\s*(\{|$)|\{\s*$)/.test(this.#headerRemains))
      return new OffshootError(
        "NOT_A_SESSION",
        `${this.#source} is not a pi session: it looks like a JSON array or indented JSON, and a session has one record on each line. If it was one, put it back with: jq -c '[.] | flatten[]'`,
      );
    const cause =
      this.#recordsBeforeRecognised === 0 ? "it is empty" : "it has no session header and no messages";
    return new OffshootError(
      "NOT_A_SESSION",
      `${this.#source} is not a pi session: ${cause}. Name a .jsonl file that pi wrote. One from Claude Code or Codex ${ADVICE.importFirst}.`,
    );
  }
}

export function lineTooLong(source: string, line: number): OffshootError {
  return new OffshootError(
    "LIMIT_EXCEEDED",
    `Line ${line} of ${source} is longer than ${LIMITS.lineBytes / 2 ** 20} MiB, which is the limit. Remove that line from a copy of the file to read the rest.`,
  );
}
