import type { Snapshot } from "@offshoot/session-format";
import { Folder } from "./store/folder.ts";
import { type CheckpointStoreOptions, openStore, type Store } from "./store/open-store.ts";
import { beginWork } from "./work.ts";

/**
 * Work that several short processes look after in turn, as an agent's hooks do. Each knows it by its name.
 * While it is renewed, it holds its folder as any work does.
 */
export class Lease {
  readonly #store: Store;
  readonly #name: string;

  /** @param name Letters, digits, `-` and `_`. */
  constructor(options: CheckpointStoreOptions, name: string) {
    this.#store = openStore(options);
    this.#name = name;
  }

  /** Takes or renews the lease too. `wasShared` tells whether other work has been under way since it was first taken. */
  async snapshot(cwd: string): Promise<{ snapshot: Snapshot; wasShared: boolean }> {
    const work = beginWork(this.#store, cwd, "work", this.#name);
    try {
      return { snapshot: await work.snapshot(), wasShared: work.wasShared?.() ?? false };
    } catch (error) {
      work.release();
      throw error;
    }
  }

  renew(root: string): void {
    this.#folder(root).lease(this.#name).renew();
  }

  isCurrent(root: string): boolean {
    return this.#folder(root).lease(this.#name).isFresh();
  }

  release(root: string): void {
    this.#folder(root).lease(this.#name).release();
  }

  #folder(root: string): Folder {
    return new Folder(this.#store.objects, root);
  }
}
