// What this machine remembers of sharing, in `sharing/` in Offshoot's home. See docs/formats.md.
import { type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { look, pathKey, readJson, writePrivateJson } from "@offshoot/disk";
import { OffshootError, type SessionTree } from "@offshoot/session-format";
import * as z from "zod";
import type { Destination } from "./transport/transport.ts";

const placeSchema = z.object({
  kind: z.enum(["remote", "bundle"]),
  name: z.string(),
  url: z.string(),
  /** Of the last push, pull or take-down. */
  time: z.string(),
  takenDown: z.boolean().optional(),
  /** A tip of which the session here has every entry. */
  tip: z.string().optional(),
  /** How many entries the session had then, and how many of their prompts were not there. */
  size: z.number(),
  unsentTurns: z.number(),
});

const sessionRecordSchema = z.object({
  version: z.literal(1),
  places: z.array(placeSchema),
  /** The last message at the cursor, when a pull last moved that. */
  followedId: z.string().optional(),
});

const projectRecordSchema = z.object({ version: z.literal(1), root: z.string(), remote: z.string() });

export type SessionRecord = z.infer<typeof sessionRecordSchema>;
type Place = z.infer<typeof placeSchema>;

/** Somewhere that a session has been pushed to or pulled from. */
export interface SharedPlace extends Destination {
  time: string;
  takenDown: boolean;
  /** The prompts here that were not there at that time. */
  unsentTurns: number;
}

export class Records {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, "sharing");
  }

  /** A project's remembered remote. An unreadable record throws, since the fallback, `origin`, may be public. */
  remoteOf(root: string): string | undefined {
    const path = this.#path("projects", root);
    const record = readJson(path, projectRecordSchema);
    if (record || !look(path)) return record?.remote;
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `${path}, which says where this project's sessions go, is damaged or from a newer Offshoot. Upgrade, or remove it.`,
    );
  }

  rememberRemote(root: string, remote: string): void {
    writePrivateJson(this.#path("projects", root), { version: 1, root, remote });
  }

  /** Undefined for a session that has never been shared. A pull adds nothing to such a one. */
  of(sessionId: string): SessionRecord | undefined {
    return readJson(this.#path("sessions", sessionId), sessionRecordSchema);
  }

  /** Call it before the session goes anywhere. Returns its record's stats, as a model of a private file's permissions. */
  markShared(sessionId: string): Stats {
    if (!this.of(sessionId)) this.#write(sessionId, { version: 1, places: [] }, true);
    return statSync(this.#path("sessions", sessionId));
  }

  note(
    sessionId: string,
    destination: Destination,
    facts: Omit<Place, keyof Destination | "time">,
    followedId?: string,
  ): void {
    const record = this.of(sessionId) ?? { version: 1, places: [] };
    const others = record.places.filter(({ name }) => name !== destination.name);
    const places = [{ ...destination, ...facts, time: new Date().toISOString() }, ...others];
    this.#write(sessionId, { version: 1, places, followedId: followedId ?? record.followedId }, false);
  }

  placesOf(sessionId: string, { shape }: SessionTree): SharedPlace[] {
    return (this.of(sessionId)?.places ?? []).map(({ tip: _tip, size, takenDown = false, ...place }) => {
      let { unsentTurns } = place;
      for (let at = size; at < shape.size; at++) if (shape.kind(at) === "user") unsentTurns++;
      return { ...place, takenDown, unsentTurns };
    });
  }

  #write(sessionId: string, record: SessionRecord, durable: boolean): void {
    writePrivateJson(this.#path("sessions", sessionId), record, { durable });
  }

  #path(kind: "projects" | "sessions", key: string): string {
    return join(this.#folder, kind, `${pathKey(key)}.json`);
  }
}
