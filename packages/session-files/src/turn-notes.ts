// How each session's latest turn is going, for any process to read: `<id>.json`, and `<id>.lock` while it lasts.
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { bestEffort, isHeld, look, namesIn, readJson, tryLock, writePrivateJson } from "@offshoot/disk";
import { oneLine } from "@offshoot/session-format/internal";
import * as z from "zod";

/** A turn that ended longer ago than this is no longer news. */
export const RECENT_MS: number = 24 * 60 * 60_000;
const DETAIL_CHARACTERS = 200;
/** Someone who only looks at a note holds its lock for an instant. */
const LOCK_TRIES = 5;

const noteSchema = z.object({
  version: z.literal(1),
  sessionId: z.string(),
  state: z.enum(["running", "waiting", "finished", "failed", "stopped"]),
  /** When it came to be in that state, in milliseconds since 1970. */
  since: z.number(),
  agent: z.string(),
  /** The question that waits, the start of the last reply, or why it failed. */
  detail: z.string(),
  pid: z.number(),
});

export type TurnNote = z.infer<typeof noteSchema>;

const folderIn = (home: string): string => join(home, "turns");
const pathOf = (home: string, name: string, ending: "json" | "lock"): string =>
  join(folderIn(home), `${name}.${ending}`);
const isUnderWay = ({ state }: Pick<TurnNote, "state">): boolean =>
  state === "running" || state === "waiting";

/** Keeps one session's note. It never throws, since no turn should fail for want of one. */
export class TurnNoteWriter {
  readonly sessionId: string;
  readonly #home: string;
  readonly #name: string;
  #unlock: (() => void) | undefined;

  constructor(home: string, sessionId: string) {
    this.#home = home;
    this.sessionId = sessionId;
    this.#name = sessionId.replace(/[^\w-]/g, "_");
  }

  write({ state, agent, detail = "" }: Pick<TurnNote, "state" | "agent"> & { detail?: string }): void {
    const note: TurnNote = {
      version: 1,
      sessionId: this.sessionId,
      state,
      since: Date.now(),
      agent,
      detail: oneLine(detail, DETAIL_CHARACTERS),
      pid: process.pid,
    };
    bestEffort(() => {
      for (let tries = 0; isUnderWay(note) && !this.#unlock && tries < LOCK_TRIES; tries++)
        this.#unlock = tryLock(pathOf(this.#home, this.#name, "lock"));
      writePrivateJson(pathOf(this.#home, this.#name, "json"), note, { durable: false });
    });
    if (!isUnderWay(note)) this.#letGo();
  }

  /** For work that turned out to be no turn. */
  remove(): void {
    bestEffort(() => rmSync(pathOf(this.#home, this.#name, "json"), { force: true }));
    this.#letGo();
  }

  #letGo(): void {
    this.#unlock?.();
    this.#unlock = undefined;
    bestEffort(() => removeOldNotes(this.#home));
  }
}

/** A turn whose process has died is given as failed. */
export function readTurnNotes(home: string): TurnNote[] {
  return noteNames(home).flatMap((name): TurnNote | [] => {
    const read = (): TurnNote | undefined => readJson(pathOf(home, name, "json"), noteSchema);
    const first = read();
    if (!first || !isUnderWay(first) || isHeld(pathOf(home, name, "lock"))) return first ?? [];
    // It may have ended, and another begun, between the two looks.
    const note = read();
    if (!note || note.since !== first.since || !isUnderWay(note)) return note ?? [];
    // When it died is not known, only that it was later.
    return {
      ...note,
      since: note.since + 1,
      state: "failed",
      detail: "The program that ran it ended during the turn.",
    };
  });
}

function noteNames(home: string): string[] {
  return namesIn(folderIn(home)).flatMap((name) => (name.endsWith(".json") ? basename(name, ".json") : []));
}

function removeOldNotes(home: string): void {
  const names = new Set(
    namesIn(folderIn(home)).flatMap((name) => /^([\w-]+)\.(json|lock)$/.exec(name)?.[1] ?? []),
  );
  for (const name of names) {
    const [note, lock] = [pathOf(home, name, "json"), pathOf(home, name, "lock")];
    const written = (look(note) ?? look(lock))?.mtimeMs ?? 0;
    if (Date.now() - written < RECENT_MS || isHeld(lock)) continue;
    for (const path of [note, lock]) rmSync(path, { force: true });
  }
}
