import { crc32 } from "node:zlib";
import { type SessionIndex, SessionReader } from "@offshoot/session-format/internal";
import type { CopyPart } from "./copy-session.ts";
import type { Scan } from "./scan.ts";

/** Makes a copy's index from its source's as the copy is written, so that only the lines which changed are scanned. */
export class CopyIndexer {
  readonly #source: SessionIndex;
  readonly #reader: SessionReader;
  readonly #rowOf: Int32Array;
  #size = 0;
  #checksum = 0;

  /** An entry of a damaged or imported file may read otherwise in the copy, though its bytes are the same. */
  static canFollow({ isClean, isOhMyPi, header }: SessionIndex): boolean {
    return isClean && !isOhMyPi && !header.offshoot?.imported;
  }

  constructor(source: SessionIndex, name: string) {
    this.#source = source;
    this.#reader = new SessionReader(name);
    this.#rowOf = new Int32Array(source.table.size);
  }

  /** Passes the parts on. */
  *index(parts: Iterable<CopyPart>): Generator<CopyPart> {
    const [{ index }, { table }] = [this.#reader, this.#source];
    for (const part of parts) {
      if ("line" in part) {
        this.#reader.read(part.line, this.#size);
        if (part.row !== undefined) this.#rowOf[part.row] = index.table.size - 1;
        this.#size += part.line.length;
      } else {
        const { first, last } = part;
        index.table.addCopies(table, part, this.#size, this.#rowOf);
        index.lineCount += last - first + 1;
        this.#size += table.offset(last) + table.length(last) + 1 - table.offset(first);
      }
      yield part;
    }
  }

  /** Takes each chunk of the copy's bytes in turn. */
  check(chunk: Uint8Array): void {
    this.#checksum = crc32(chunk, this.#checksum);
  }

  finish(): Scan {
    return { index: this.#reader.finish(), size: this.#size, checksum: this.#checksum };
  }
}
