import type { SessionHeader } from "@offshoot/session-format";
import { type SessionIndex, SessionReader } from "@offshoot/session-format/internal";
import { type ByteSource, memorySource } from "./byte-source.ts";
import { encodeLine } from "./encode-line.ts";
import { IndexedSession } from "./indexed-session.ts";

/** A session with no file. It holds the bytes that a file would, so it behaves exactly like one. */
export class MemorySession extends IndexedSession {
  readonly index: SessionIndex;
  readonly #reader = new SessionReader("The session");
  #bytes = new Uint8Array();
  #size = 0;

  constructor(header: SessionHeader) {
    super();
    this.index = this.#reader.index;
    this.append(encodeLine(header));
  }

  withBytes<Result>(use: (bytes: ByteSource) => Result): Result {
    return use(memorySource(this.#bytes));
  }

  append(line: Uint8Array): void {
    if (this.#size + line.length > this.#bytes.length) {
      const larger = new Uint8Array((this.#size + line.length) * 2);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(line, this.#size);
    this.#reader.read(line, this.#size);
    this.#size += line.length;
  }
}
