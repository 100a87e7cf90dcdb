// What packing and unpacking both do to a session's entries.
import {
  type Author,
  OffshootError,
  type SessionEntry,
  type SessionTree,
  type Snapshot,
  turnNoteOf,
} from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";

/** Stands in a shared session's text for the project's root, wherever that is. */
export const PROJECT_ROOT = "[offshoot:project]";

const BATCH = 200;

/** Undefined for a snapshot that cannot go along. */
export type MapSnapshot = (snapshot: Snapshot) => Promise<Snapshot | undefined>;

/** In bounded memory. */
export function* entriesOf(tree: SessionTree, ids: readonly string[]): Generator<SessionEntry> {
  for (let start = 0; start < ids.length; start += BATCH)
    yield* tree.entries(ids.slice(start, start + BATCH));
}

/** A checkpoint or a merge that cannot be read may hold local paths, and would stop `gc` wherever it went. */
function unreadable({ id }: SessionEntry): OffshootError {
  return new OffshootError(
    "UNSUPPORTED_VERSION",
    `Its entry ${id} records files in a way that is damaged, or from a newer Offshoot. Upgrade, and try again.`,
  );
}

/** The fields of a checkpoint or a merge with each snapshot replaced. Undefined for any other entry. */
export async function withSnapshots(
  entry: SessionEntry,
  map: MapSnapshot,
): Promise<{ data: unknown } | { details: unknown } | undefined> {
  const mapped = async (snapshot: Snapshot | undefined): ReturnType<MapSnapshot> => snapshot && map(snapshot);
  if (OWN_ENTRIES.merge.is(entry)) {
    const merge = OWN_ENTRIES.merge.read(entry);
    if (!merge) throw unreadable(entry);
    for (const side of ["theirs", "before", "after"] as const) merge[side] = await mapped(merge[side]);
    return OWN_ENTRIES.merge.of(merge);
  }
  if (!OWN_ENTRIES.checkpoint.is(entry)) return undefined;
  const checkpoint = OWN_ENTRIES.checkpoint.read(entry);
  if (!checkpoint) throw unreadable(entry);
  const snapshot = await mapped(checkpoint.snapshot);
  const resumed: NonNullable<typeof checkpoint.resumed> = [];
  for (const stretch of checkpoint.resumed ?? []) {
    const [start, end] = [await map(stretch.start), await map(stretch.end)];
    if (start && end) resumed.push({ time: stretch.time, start, end });
  }
  return OWN_ENTRIES.checkpoint.of({
    ...checkpoint,
    snapshot,
    // The reason that was recorded names local paths.
    missing: snapshot ? undefined : "Its files were not shared.",
    resumed: resumed.length > 0 ? resumed : undefined,
  });
}

/**
 * Gives a prompt an author if it has none. A note is not masked, so it loses the commands that were refused. It also loses
 * the bookmark, which names a file of an agent's on one machine.
 */
export function withSharedNote(entry: SessionEntry, author: Author): SessionEntry {
  const isPrompt = entry.type === "message" && entry.message.role === "user";
  if (!isPrompt && entry.offshoot === undefined) return entry;
  const { bookmark: _local, refused: _unmasked, ...note } = turnNoteOf(entry);
  return { ...entry, offshoot: { version: 1, ...(isPrompt && { author }), ...note } };
}

/** Those who wrote the prompts among some entries, and how many prompts that is. */
export function promptsAmong(
  tree: SessionTree,
  ids: readonly string[],
): { turns: number; authors: Author[] } {
  const prompts = ids.filter((id) => tree.kindOf(id) === "user");
  const authors = new Map<string, Author>();
  for (const entry of entriesOf(tree, prompts)) {
    const { author } = turnNoteOf(entry);
    if (author) authors.set(JSON.stringify(author), author);
  }
  return { turns: prompts.length, authors: [...authors.values()] };
}
