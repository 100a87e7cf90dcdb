// How a source differs from the session that an earlier import of it made.
import type { Pace } from "@offshoot/disk";
import { contentText, entryText, type SessionEntry, type SessionTree } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { fingerprint } from "../ids.ts";
import { isClosing, isNote, tailOf } from "./placing.ts";
import { type Ending, forEachEntry, type Transcript } from "./transcript.ts";
import { unwrap } from "./wrappers.ts";

/** More new entries than this are not held in memory, but read again. */
const MOST_HELD = 500;

export interface Difference {
  ending: Ending;
  /** The source's last entry. */
  lastId: string | null;
  /** How many entries are new; and those, if they are few. */
  added: number;
  held: SessionEntry[] | undefined;
  /** The conversation has gone on past all that the session has of it. */
  goesOn: boolean;
  /** Appending cannot say it: an entry has changed, or something new belongs before what is there. */
  needsRewrite: boolean;
  /** By place in the session: 1 for the source's own entries, and for those that they hang from. */
  isSource: Uint8Array;
  isParent: Uint8Array;
  /** The id of each new entry, by what it says and when. */
  newIds: Map<number, string>;
}

export async function compare(transcript: Transcript, tree: SessionTree, pace: Pace): Promise<Difference> {
  const { shape } = tree;
  const { size } = shape;
  const isConverted = transcript.header.offshoot?.imported !== undefined;
  const placeOf = (id: string | null): number => (id === null ? -1 : shape.find(id));
  const found: Omit<Difference, "ending"> = {
    lastId: null,
    added: 0,
    held: [],
    goesOn: false,
    needsRewrite: false,
    isSource: new Uint8Array(size),
    isParent: new Uint8Array(size),
    newIds: new Map(),
  };
  let wasClosing = false;
  const ending = await forEachEntry(transcript, pace, (entry) => {
    const [place, parent] = [placeOf(entry.id), placeOf(entry.parentId)];
    const closes = isConverted && isClosing(entry);
    if (parent >= 0) found.isParent[parent] = 1;
    if (place < 0) {
      if (++found.added > MOST_HELD) found.held = undefined;
      found.held?.push(entry);
      const signature = signatureOf(entry);
      if (signature !== undefined) found.newIds.set(signature, entry.id);
      found.goesOn ||= !closes && entry.type !== "session_info";
      const startsNoBranch =
        closes || (isConverted && entry.type === "message" && entry.message.role === "toolResult");
      found.needsRewrite ||= startsNoBranch && parent >= 0 && tailOf(tree, entry.parentId) === undefined;
    } else {
      found.isSource[place] = 1;
      found.goesOn &&= closes;
      const isUnderNew = entry.parentId !== null && parent < 0 && !(closes && wasClosing);
      const isTooEarly = closes && parent > place && !isNote(tree, parent);
      found.needsRewrite ||= isUnderNew || isTooEarly || hasChanged(entry, place, tree);
    }
    [found.lastId, wasClosing] = [entry.id, closes];
  });
  return { ...found, ending };
}

function hasChanged(entry: SessionEntry, place: number, tree: SessionTree): boolean {
  if (OWN_ENTRIES.checkpoint.is(entry)) return Date.parse(entry.timestamp) !== tree.shape.time(place);
  if (entry.type !== "message") return false;
  if (tree.shape.kind(place) === "customMessage") return entry.message.role === "user";
  const [old] = entry.message.role === "assistant" ? tree.entries([entry.id]) : [];
  return old !== undefined && saysMore(entry, old);
}

/** Of two versions of an entry: a reply that has grown, a result with all its output, a command that was answered, or an end that has moved. */
export function saysMore(one: SessionEntry, other: SessionEntry): boolean {
  if (OWN_ENTRIES.checkpoint.is(one)) return one.timestamp !== other.timestamp;
  if (one.type !== "message") return false;
  if (other.type !== "message") return one.message.role === "user";
  const [now, then] = [one.message, other.message];
  if (now.role === "toolResult") return contentText(now.content).length > contentText(then.content).length;
  if (now.role !== "assistant" || then.role !== "assistant") return false;
  const more = (now.content?.length ?? 0) - (then.content?.length ?? 0);
  return more > 0 || (more === 0 && (now.usage?.totalTokens ?? 0) > (then.usage?.totalTokens ?? 0));
}

/** Tells that two entries are one, for the kinds whose ids follow from their place and so change when they are moved. */
export function signatureOf(entry: SessionEntry): number | undefined {
  if (entry.type === "usage")
    return entry.kind === "imported" ? fingerprint(JSON.stringify(entry.usage)) : undefined;
  const isPrompt = entry.type === "message" && entry.message.role === "user";
  if (!isPrompt && entry.type !== "custom_message" && entry.type !== "compaction") return undefined;
  const text = entryText(entry);
  return fingerprint(`${entry.timestamp} ${contentText(unwrap([{ type: "text", text }]).typed) || text}`);
}
