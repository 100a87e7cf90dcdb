// A queue is kept on the disk while it has prompts, so that a restart or a crash does not lose them.
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, isHeld, namesIn, pathKey, readJson, tryLock, writePrivateJson } from "@offshoot/disk";
import * as z from "zod";
import { type WholePrompt, wholePromptSchema } from "./request.ts";

const queueSchema = z.object({ version: z.literal(1), prompts: z.array(wholePromptSchema) });

const queuesOf = (home: string, sessionId: string): string => join(home, "queues", pathKey(sessionId));

/** The file of one turn's queue. Its lock says that the turn is still running. */
export class QueueFile {
  readonly #base: string;
  #unlock: (() => void) | undefined;

  constructor(home: string, sessionId: string) {
    this.#base = join(queuesOf(home, sessionId), `${Date.now()}-${randomUUID()}`);
  }

  /** Throws if prompts cannot be saved. */
  save(prompts: readonly WholePrompt[]): void {
    if (prompts.length > 0) {
      this.#unlock ??= tryLock(`${this.#base}.lock`);
      writePrivateJson(`${this.#base}.json`, { version: 1, prompts });
    } else if (this.#unlock) bestEffort(() => rmSync(`${this.#base}.json`, { force: true }));
  }

  /** Whatever it still holds is now unsent. */
  close(): void {
    if (!this.#unlock) return;
    this.#unlock();
    this.#unlock = undefined;
    bestEffort(() => rmSync(`${this.#base}.lock`, { force: true }));
  }
}

/** The files, without their endings, of the queues whose turns have ended. Oldest first. */
function abandoned(home: string, sessionId: string): string[] {
  const folder = queuesOf(home, sessionId);
  const names = namesIn(folder);
  return names
    .flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
    .filter((base) => !(names.includes(`${base}.lock`) && isHeld(join(folder, `${base}.lock`))))
    .map((base) => join(folder, base));
}

/** The prompts that were waiting in a session's queue when its process stopped, or that could not be sent. */
export function unsentPrompts(home: string, sessionId: string): WholePrompt[] {
  return abandoned(home, sessionId).flatMap((base) => readJson(`${base}.json`, queueSchema)?.prompts ?? []);
}

/** As `unsentPrompts`, and they are then the caller's to keep. A queue from a newer version stays. */
export function takeUnsentPrompts(home: string, sessionId: string): WholePrompt[] {
  return abandoned(home, sessionId).flatMap((base) => {
    const queue = readJson(`${base}.json`, queueSchema);
    if (queue) for (const ending of [".json", ".lock"]) rmSync(base + ending, { force: true });
    return queue?.prompts ?? [];
  });
}
