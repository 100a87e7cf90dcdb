import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";

/** How many bytes may still be taken in. */
export class Allowance {
  readonly mebibytes: number;
  #left: number;

  constructor(mebibytes: number) {
    this.mebibytes = mebibytes;
    this.#left = mebibytes * 2 ** 20;
  }

  /** Throws `LIMIT_EXCEEDED` unless that many are left. */
  require(bytes: number): void {
    if (bytes > this.#left)
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `It would bring in more than ${this.mebibytes} MiB. If you expect that much, ${ADVICE.raisePullLimit}.`,
      );
  }

  spend(bytes: number): void {
    this.require(bytes);
    this.#left -= bytes;
  }
}
