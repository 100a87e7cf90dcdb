// pi wants a session's entries in memory, and a long session takes seconds to parse. But to go on from the cursor, pi
// looks only at what the last compaction kept, and at the settings before that. The rest is read when it is needed.
import { Pace } from "@offshoot/disk";
import type { AgentHost } from "@offshoot/runtime";
import type { EntryKind, SessionEntry, SessionTree } from "@offshoot/session-format";
import { DRIVER_API } from "@offshoot/session-format/internal/shared";

const ENTRIES_PER_READ = 200;
/** pi has no use for these once a compaction has replaced them. */
const COMPACTED_KINDS: ReadonlySet<EntryKind> = new Set([
  "user",
  "assistant",
  "toolResult",
  "shell",
  "customMessage",
  "branchSummary",
  "compaction",
  "checkpoint",
]);
/** These hold for the whole session, whichever branch they are on. */
const SESSION_WIDE_KINDS: ReadonlySet<EntryKind> = new Set(["label", "sessionInfo"]);

/** Stands for an entry that has not been read. It is on no branch, and keeps pi from giving its id to another. */
interface Unread {
  type: "offshoot.unread";
  id: string;
  parentId: null;
}

/** The entries that pi is started with. */
export interface Seed {
  /** In file order. pi keeps these very objects. */
  readonly entries: readonly (SessionEntry | Unread)[];
  /** Makes each of `entries` what the file has, in place. */
  readRest(): Promise<void>;
}

export async function seedOf(host: AgentHost): Promise<Seed> {
  if (!host.session) return { entries: host.entries, readRest: async () => undefined };
  const { tree } = host.session;
  const { shape } = tree;
  const entries = Array.from({ length: shape.size }, (_, place): SessionEntry | Unread => ({
    type: "offshoot.unread",
    id: shape.id(place),
    parentId: null,
  }));
  const branch = liveBranch(tree, host.leafId);
  const sessionWide = [...entries.keys()].filter((place) => SESSION_WIDE_KINDS.has(shape.kind(place)));
  await readInto(entries, tree, [...sessionWide, ...branch]);

  let reading: Promise<void> | undefined;
  const readRest = (): Promise<void> => {
    reading ??= readInto(entries, tree, [...entries.keys()]).catch((error: unknown) => {
      reading = undefined;
      throw error;
    });
    return reading;
  };

  const onBranch = branch.flatMap((place) => entries[place] ?? []);
  for (const [step, entry] of onBranch.entries()) entry.parentId = onBranch[step - 1]?.id ?? null;
  // pi goes on with the model of its own last reply, however far back that is.
  if (!onBranch.some(isReplyOfPi)) await readRest();
  return { entries, readRest };
}

/** The places of a branch's entries, without those that its last compaction has replaced. */
function liveBranch(tree: SessionTree, leafId: string | null): number[] {
  const { shape } = tree;
  const places: number[] = [];
  let firstKept: number | undefined;
  for (let place = leafId === null ? -1 : shape.find(leafId); place >= 0; place = shape.parent(place)) {
    const kind = shape.kind(place);
    if (place >= (firstKept ?? 0) || !COMPACTED_KINDS.has(kind)) places.push(place);
    if (kind !== "compaction" || firstKept !== undefined) continue;
    const [compaction] = tree.entries([shape.id(place)]);
    firstKept = compaction?.type === "compaction" ? shape.find(compaction.firstKeptEntryId) : 0;
  }
  return places.reverse();
}

/** It gives way now and then, since a server must go on answering. */
async function readInto(
  entries: Seed["entries"],
  tree: SessionTree,
  places: readonly number[],
): Promise<void> {
  const pace = new Pace();
  for (let start = 0; start < places.length; start += ENTRIES_PER_READ) {
    const batch = places.slice(start, start + ENTRIES_PER_READ).flatMap((place) => entries[place] ?? []);
    const stored = tree.entries(batch.map(({ id }) => id));
    // What has been read keeps its contents, since pi tells its messages apart by identity.
    for (const [step, entry] of batch.entries())
      Object.assign(
        entry,
        entry.type === "offshoot.unread" ? stored[step] : { parentId: stored[step]?.parentId },
      );
    if (pace.isDue) await pace.pause();
  }
}

function isReplyOfPi(entry: SessionEntry | Unread): boolean {
  return entry.type === "message" && entry.message.role === "assistant" && entry.message.api !== DRIVER_API;
}
