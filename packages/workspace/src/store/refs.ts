// Each tree or blob that is kept has the ref `refs/kept/<id>`. Refs are written here, since a checkpoint cannot wait for git.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { look, namesIn, writePrivate } from "@offshoot/disk";
import { isId } from "./versions.ts";

export const KEPT = "refs/kept/";

export class Refs {
  readonly #directory: string;
  /** Has a file for each ref that has not been packed yet. */
  readonly looseFolder: string;
  readonly packedFile: string;

  constructor(directory: string) {
    this.#directory = directory;
    this.looseFolder = join(directory, KEPT);
    this.packedFile = join(directory, "packed-refs");
  }

  add(id: string): void {
    const path = join(this.looseFolder, id);
    if (!existsSync(path)) writePrivate(path, `${id}\n`, { durable: false, stagingFolder: this.#directory });
  }

  /** The newest first. Only their names are read, since a power cut may leave a file empty. */
  loose(): string[] {
    return namesIn(this.looseFolder)
      .filter(isId)
      .map((id) => ({ id, time: look(join(this.looseFolder, id))?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ id }) => id);
  }

  packed(): string[] {
    return this.#packedLines().flatMap(({ id, name }) => (name.startsWith(KEPT) ? id : []));
  }

  /** What the packed file would hold, with these ids in place of ours. Any other ref stays. */
  packedText(ids: Iterable<string>): string {
    const lines = this.#packedLines().filter(({ name }) => !name.startsWith(KEPT));
    for (const id of new Set(ids)) lines.push({ id, name: KEPT + id });
    lines.sort((a, b) => (a.name < b.name ? -1 : 1));
    return `# pack-refs with: sorted \n${lines.map(({ id, name }) => `${id} ${name}\n`).join("")}`;
  }

  /** Replaces the packed refs by `ids`, and then removes some loose ones. Call it with the packing lock. */
  pack(ids: Iterable<string>, loose: readonly string[]): void {
    writePrivate(this.packedFile, Buffer.from(this.packedText(ids), "latin1"));
    for (const id of loose) rmSync(join(this.looseFolder, id), { force: true });
  }

  #packedLines(): { id: string; name: string }[] {
    const text = look(this.packedFile) ? readFileSync(this.packedFile, "latin1") : "";
    return Array.from(text.matchAll(/^([0-9a-f]{40}) (.+)$/gm), ([, id = "", name = ""]) => ({ id, name }));
  }
}
