import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { OffshootError } from "@offshoot/session-format";
import type { Git } from "./git.ts";

export interface GitObject {
  id: string;
  type: string;
  bytes: Buffer;
}

/** Reads objects through one `git cat-file`, since starting git for each would cost more than all the rest. */
export class ObjectReader {
  readonly #git: Git;
  #running: { process: ChildProcessWithoutNullStreams; output: AsyncIterator<Buffer> } | undefined;
  #unread: Buffer = Buffer.alloc(0);

  constructor(git: Git) {
    this.#git = git;
  }

  /** Undefined if there is no such object. One call at a time. */
  async read(id: string, mostBytes: number): Promise<GitObject | undefined> {
    return (await this.readAll([id], mostBytes))[0];
  }

  /** Asks for all at once, which spares a wait for each. @param mostBytes Of them together. */
  async readAll(ids: readonly string[], mostBytes: number): Promise<(GitObject | undefined)[]> {
    this.#start().process.stdin.write(ids.map((id) => `${id}\n`).join(""));
    const objects: (GitObject | undefined)[] = [];
    let room = mostBytes;
    for (const id of ids) {
      objects.push(await this.#next(id, room));
      room -= objects.at(-1)?.bytes.length ?? 0;
    }
    return objects;
  }

  async #next(id: string, mostBytes: number): Promise<GitObject | undefined> {
    while (!this.#unread.includes("\n")) this.#unread = Buffer.concat([this.#unread, await this.#more()]);
    const heading = await this.#take(this.#unread.indexOf("\n") + 1);
    const [, type = "", size] = String(heading).trim().split(" ");
    if (size === undefined) return undefined;
    if (Number(size) > mostBytes) {
      this.close();
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `The ${type} ${id} has ${size} bytes, of at most ${mostBytes}.`,
      );
    }
    return { id, type, bytes: (await this.#take(Number(size) + 1)).subarray(0, -1) };
  }

  /** The next read starts git again. */
  close(): void {
    this.#running?.process.kill();
    this.#running?.process.stdout.destroy();
    [this.#running, this.#unread] = [undefined, Buffer.alloc(0)];
  }

  #start(): { process: ChildProcessWithoutNullStreams; output: AsyncIterator<Buffer> } {
    if (this.#running) return this.#running;
    const process = this.#git.start(["cat-file", "--batch"]);
    // Any failure shows as the end of its output.
    for (const part of [process, process.stdin]) part.on("error", () => undefined);
    process.stderr.resume();
    this.#running = { process, output: process.stdout[Symbol.asyncIterator]() };
    return this.#running;
  }

  async #take(length: number): Promise<Buffer> {
    const parts = [this.#unread];
    for (let had = this.#unread.length; had < length; had += parts.at(-1)?.length ?? 0)
      parts.push(await this.#more());
    const all = parts.length > 1 ? Buffer.concat(parts) : this.#unread;
    this.#unread = all.subarray(length);
    return all.subarray(0, length);
  }

  async #more(): Promise<Buffer> {
    const { done, value } = await this.#start().output.next();
    if (!done) return value;
    this.close();
    throw new OffshootError("GIT_FAILED", "git could not read an object. It may be damaged.");
  }
}
