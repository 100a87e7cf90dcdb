import { rmSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, isHeld, look, pathKey, tryLock, writePrivate } from "@offshoot/disk";

const LOOK_MS = 200;

/**
 * Tells the program that has a session open that an operation waits for it. The log holds what is due, and every
 * writer reads that before a prompt. This only makes it sooner, so it is in the cache and never fails.
 */
export class Mailbox {
  readonly #flag: string;
  readonly #lock: string;

  constructor(home: string, sessionId: string) {
    this.#flag = join(home, "cache", "mail", pathKey(sessionId));
    this.#lock = `${this.#flag}.lock`;
  }

  get hasMail(): boolean {
    return bestEffort(() => look(this.#flag)) !== undefined;
  }

  /** Whether a pi has the session open. It takes no lock on the file, and would not see what others append. */
  get isAttended(): boolean {
    return bestEffort(() => look(this.#lock) && isHeld(this.#lock)) ?? false;
  }

  post(): void {
    bestEffort(() => writePrivate(this.#flag, ""));
  }

  clear(): void {
    bestEffort(() => rmSync(this.#flag, { force: true }));
  }

  /** Calls `onMail` now and then while there is mail. Returns a function that stops it. */
  watch(onMail: () => void): () => void {
    const timer = setInterval(() => this.hasMail && onMail(), LOOK_MS).unref();
    return () => clearInterval(timer);
  }

  /** Has others leave the session's file to this process. Returns a function that ends that. */
  attend(): () => void {
    const release = bestEffort(() => tryLock(this.#lock));
    return () => {
      if (release) bestEffort(() => rmSync(this.#lock, { force: true }));
      release?.();
    };
  }
}
