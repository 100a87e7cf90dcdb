import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { canonical, makePrivateFolder, namesIn, tryLock } from "@offshoot/disk";

/** One sandbox's own folder. Only folders within it are ever writable, so no path up to those can have been tampered with. */
export class Scratch {
  readonly #path: string;
  readonly #unlock: (() => void) | undefined;

  private constructor(path: string) {
    this.#path = path;
    this.#unlock = tryLock(`${path}.lock`);
  }

  /** It also removes those that killed processes have left. */
  static async make(home: string): Promise<Scratch> {
    makePrivateFolder(join(home, "sandboxes"));
    const all = canonical(join(home, "sandboxes"));
    for (const name of namesIn(all).filter((each) => !each.includes("."))) {
      const left = new Scratch(join(all, name));
      if (left.#unlock) await left.remove();
    }
    return new Scratch(join(all, randomBytes(6).toString("hex")));
  }

  folder(name: string): string {
    const path = join(this.#path, name);
    makePrivateFolder(path);
    return path;
  }

  /** Never rejects: what stays is tried again by the next sandbox. */
  async remove(): Promise<void> {
    const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
    await remove(this.#path)
      .catch(async () => {
        // Go, for one, makes its cache read-only.
        await new Promise((resolve) => execFile("chmod", ["-R", "u+rwX", this.#path], resolve));
        await remove(this.#path);
      })
      .then(() => remove(`${this.#path}.lock`))
      .catch(() => undefined);
    this.#unlock?.();
  }
}
