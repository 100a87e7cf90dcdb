// A bookmark is a reply in a source file at which reading can begin again, so that following costs only what is new.
// Reading from one gives the same entries as reading the whole file, or else throws `NeedsEarlier`.
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { bestEffort, pathKey, readJson, writePrivateJson } from "@offshoot/disk";
import type { ByteSource } from "@offshoot/session-manager/internal";
import * as z from "zod";
import { EntryIds } from "../ids.ts";
import { IMPORT_REVISION } from "./blocks.ts";
import { type Bookmark, type Converted, PROVENANCE } from "./transcript.ts";

/** So many bytes on each side of a bookmark tell whether the file is still the same there. */
const CHECKED_BYTES = 512;
/** Each bookmark that is kept is up to this many times as far from the end as the next. */
const SPACING = 4;
const MOST_BEFORE_THINNING = 64;

const bookmarkSchema: z.ZodType<Bookmark> = z.object({
  offset: z.number(),
  entryId: z.string(),
  checksum: z.number(),
  state: z.unknown(),
});
const bookmarkedSourceSchema = z.object({
  format: z.enum(["claude-code", "codex"]),
  sessionId: z.string(),
  file: z.string(),
  /** The sessions whose journals have its checkpoints, and whether there were any. */
  journals: z.array(z.string()),
  hadJournal: z.boolean(),
  /** Oldest first. */
  bookmarks: z.array(bookmarkSchema),
});

export type BookmarkedSource = z.infer<typeof bookmarkedSourceSchema>;

/** What follows a bookmark refers to something before it, as an edited prompt does. */
export class NeedsEarlier extends Error {}

/** What a reader remembered at a bookmark. */
export function stateAt<State>({ state }: Bookmark, schema: z.ZodType<State>): State {
  const { data } = schema.safeParse(state);
  if (data === undefined) throw new NeedsEarlier();
  return data;
}

/** Ids for a reading, which are those that reading the whole file would give. */
export function idsFor(from: { isTaken(entryId: string): boolean } | undefined): EntryIds {
  return new EntryIds((id) => {
    if (from?.isTaken(id)) throw new NeedsEarlier();
  });
}

export function stillHolds({ offset, checksum }: Bookmark, source: ByteSource): boolean {
  return offset < source.size && checksumAround(source, offset) === checksum;
}

function checksumAround(source: ByteSource, offset: number): number {
  const start = Math.max(0, offset - CHECKED_BYTES);
  const bytes = Buffer.alloc(Math.min(source.size, offset + CHECKED_BYTES) - start);
  source.readInto(bytes, start);
  // Only up to the end of the record, since more will be written after it.
  const end = bytes.indexOf("\n", offset - start);
  return crc32(end < 0 ? bytes : bytes.subarray(0, end));
}

/** Collects bookmarks as entries go by, and keeps few: dense near the end, and ever sparser before. */
export class BookmarkTrail {
  #bookmarks: (Omit<Bookmark, "checksum"> & { checksum?: number })[];

  constructor(earlier: readonly Bookmark[] = []) {
    this.#bookmarks = [...earlier];
  }

  readonly notice = (entry: Converted): void => {
    const { origins: [first] = [], resumeWith: state } = entry[PROVENANCE] ?? {};
    if (!first || state === undefined || first.offset <= (this.#bookmarks.at(-1)?.offset ?? -1)) return;
    if (this.#bookmarks.push({ offset: first.offset, entryId: entry.id, state }) > MOST_BEFORE_THINNING)
      this.#thin();
  };

  list(source: ByteSource): Bookmark[] {
    this.#thin();
    return this.#bookmarks.map((each) => ({
      ...each,
      checksum: each.checksum ?? checksumAround(source, each.offset),
    }));
  }

  #thin(): void {
    const newestFirst = this.#bookmarks.toReversed();
    const end = newestFirst[0]?.offset ?? 0;
    let reach = 0;
    this.#bookmarks = newestFirst
      .filter(({ offset }, index) => {
        const isNeeded = end - (newestFirst[index + 1]?.offset ?? -Infinity) > reach;
        if (isNeeded) reach = (end - offset) * SPACING;
        return isNeeded;
      })
      .reverse();
  }
}

/** The bookmarks of each source, for one store. It is only a cache. */
export class BookmarkCache {
  readonly #folder: string;

  constructor({ home, sessionsDir }: { home: string; sessionsDir: string }) {
    this.#folder = join(home, "cache", `bookmarks-v${IMPORT_REVISION}`, pathKey(sessionsDir));
  }

  read(source: string): BookmarkedSource | undefined {
    return readJson(join(this.#folder, pathKey(source)), bookmarkedSourceSchema);
  }

  write(source: string, bookmarked: BookmarkedSource): void {
    bestEffort(() => writePrivateJson(join(this.#folder, pathKey(source)), bookmarked, { durable: false }));
  }
}
