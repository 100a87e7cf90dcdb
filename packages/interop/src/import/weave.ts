// Puts the checkpoints that hooks took among a transcript's entries, where a session of our own would have them.
import type { JournalCheckpoint, Stretch } from "@offshoot/session-files/internal";
import type { SessionEntry } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { entryIdFor } from "../ids.ts";
import { NeedsEarlier } from "./bookmarks.ts";
import { type Converted, type Ending, mapEntries, PROVENANCE, type Transcript } from "./transcript.ts";

/** An agent may write the last of a turn for this long after the hook that ends it. */
const LATE_WRITE_MS = 1000;

/** Each turn's stretches of work, by the agent's id for the turn. */
export type Turns = ReadonlyMap<string, readonly Stretch[]>;

export interface WeaveOptions {
  turns: Turns;
  /** The agent may still be writing, so an end waits until the transcript shows that the turn is over. */
  isLive?: boolean;
  /** For a transcript that begins at a bookmark: what the session holds. */
  stored?: { has(id: string): boolean; isBeforeBookmark(id: string): boolean };
}

/** One stretch, as the turn's id and its index among that turn's. */
interface StretchKey {
  turnId: string;
  index: number;
}

const idOf = ({ turnId, index }: StretchKey, phase: "start" | "end"): string =>
  entryIdFor(`checkpoint ${turnId} ${index} ${phase}`);

export function withCheckpoints(transcript: Transcript, options: WeaveOptions): Transcript {
  return options.turns.size === 0 ? transcript : mapEntries(transcript, () => new Weaver(options));
}

class Weaver {
  readonly #options: WeaveOptions;
  /** For each turn that has begun, the last of its stretches that has. */
  readonly #begun = new Map<string, number>();
  /** The end that follows an entry. The entry's children hang from that. */
  readonly #ends = new Map<string | null, string>();
  #open: StretchKey | undefined;
  #lastId: string | undefined;
  /** The last message: a prompt, a reply that called no tool, or anything else. */
  #last: "prompt" | "answer" | "work" = "work";

  constructor(options: WeaveOptions) {
    this.#options = options;
  }

  *take(entry: Converted): Generator<Converted> {
    const { turnId = "" } = entry[PROVENANCE] ?? {};
    const message = entry.type === "message" ? entry.message : undefined;
    const [role, time] = [message?.role, Date.parse(entry.timestamp)];
    const isNext = entry.parentId === this.#lastId;
    let above: SessionEntry[] = [];
    if (this.#options.stored && this.#lastId === undefined) this.#resumeAt(turnId, time);
    else if (role === "user" && this.#last === "prompt" && isNext && turnId === this.#open?.turnId)
      above = this.#between(this.#open, entry);
    else {
      const next = this.#begunBy(turnId, role, time);
      if (next || !isNext || this.#isPastEnd(turnId, role, time)) yield* this.#close(next);
      if (next) above = this.#begin(next, this.#ends.get(entry.parentId) ?? entry.parentId);
    }
    yield* above;
    const parentId = above.at(-1)?.id ?? this.#ends.get(entry.parentId) ?? entry.parentId;
    yield parentId === entry.parentId ? entry : { ...entry, parentId };
    this.#lastId = entry.id;
    const isAnswer = message?.role === "assistant" && message.stopReason !== "toolUse";
    if (message) this.#last = role === "user" ? "prompt" : isAnswer ? "answer" : "work";
  }

  finish(ending: Ending): [SessionEntry[], Ending] {
    const end = this.#open && this.#stretchAt(this.#open)?.end;
    const mayGoOn = end && this.#last !== "answer" && Math.abs(Date.now() - end.time) < LATE_WRITE_MS;
    const isUnfinished = ending.isUnfinished || Boolean(this.#options.isLive && mayGoOn);
    const rest = isUnfinished ? [] : this.#close();
    return [rest, { ...ending, leafId: this.#ends.get(ending.leafId) ?? ending.leafId, isUnfinished }];
  }

  #stretchAt({ turnId, index }: StretchKey): Stretch | undefined {
    return this.#options.turns.get(turnId)?.[index];
  }

  /** The stretch that begins with this entry, if one does. */
  #begunBy(turnId: string, role: string | undefined, time: number): StretchKey | undefined {
    const stretches = this.#options.turns.get(turnId) ?? [];
    const begun = this.#begun.get(turnId) ?? -1;
    const isPrompted = ({ cause }: Stretch, index: number): boolean =>
      index > begun && (index === 0 || cause === "prompt");
    // The reply that calls a tool is older than the stretch which that call begins.
    const isUnderWay = ({ cause, start }: Stretch, index: number): boolean =>
      index > begun &&
      (index === 0 || time > ((cause === "tool" && stretches[index - 1]?.end) || start).time);
    const index =
      role === "user"
        ? stretches.findIndex(isPrompted)
        : role === "assistant"
          ? stretches.findLastIndex(isUnderWay)
          : -1;
    return index < 0 ? undefined : { turnId, index };
  }

  #isPastEnd(turnId: string, role: string | undefined, time: number): boolean {
    const end = this.#open && this.#stretchAt(this.#open)?.end;
    if (!end || role === "toolResult") return false;
    if (role === undefined) return time > end.time + LATE_WRITE_MS;
    // Within the turn, a prompt that no hook saw leaves the stretch open, since its end has that prompt's work too.
    const isOver = this.#last === "answer" || role === "bashExecution";
    return turnId !== this.#open?.turnId || (isOver && time > end.time);
  }

  #begin(key: StretchKey, parentId: string | null): SessionEntry[] {
    const start = this.#stretchAt(key)?.start;
    this.#open = key;
    this.#begun.set(key.turnId, key.index);
    return start ? [checkpointEntry(idOf(key, "start"), parentId, start)] : [];
  }

  /** Prompts that reach the model together share a stretch. Nothing happens between them, but each needs its pair. */
  #between(open: StretchKey, { id, parentId }: SessionEntry): SessionEntry[] {
    const start = this.#stretchAt(open)?.start;
    if (!start) return [];
    const end = checkpointEntry(entryIdFor(`checkpoint ${id} end`), parentId, {
      time: start.time,
      data: { ...start.data, phase: "end", changed: 0 },
    });
    return [end, checkpointEntry(entryIdFor(`checkpoint ${id} start`), end.id, start)];
  }

  /** @param next The stretch that begins now. */
  #close(next?: StretchKey): SessionEntry[] {
    const [open, lastId] = [this.#open, this.#lastId ?? null];
    this.#open = undefined;
    if (!open) return [];
    const stretches = this.#options.turns.get(open.turnId) ?? [];
    const end = endOf(stretches.slice(open.index, next?.turnId === open.turnId ? next.index : undefined));
    if (!end) return [];
    this.#ends.set(lastId, idOf(open, "end"));
    return [checkpointEntry(idOf(open, "end"), lastId, end)];
  }

  /** Works out from the session where the weaving stood at the bookmark. */
  #resumeAt(turnId: string, time: number): void {
    const { turns, stored } = this.#options;
    for (const [id, stretches] of turns) {
      for (const [index, { end }] of stretches.entries()) {
        const key = { turnId: id, index };
        if (!stored?.isBeforeBookmark(idOf(key, "start"))) continue;
        this.#begun.set(id, index);
        const isOpen = id === turnId && !stored.isBeforeBookmark(idOf(key, "end"));
        if (isOpen) this.#open = key;
        else if (end && !stored.has(idOf(key, "end"))) throw new NeedsEarlier();
      }
    }
    // The reply at the bookmark may begin a stretch that the journal did not have then.
    if (this.#begunBy(turnId, "assistant", time)) throw new NeedsEarlier();
  }
}

/**
 * The end of the first of some stretches. The others have no message, as when a sub-agent works on after its parent
 * has stopped. Their work counts as the first one's, as long as nobody else changed a file in between.
 */
function endOf([first, ...silent]: readonly Stretch[]): JournalCheckpoint | undefined {
  let end = first?.end;
  for (const { cause, start, end: later } of silent) {
    if (!end || !later || cause !== "tool" || start.data.snapshot?.tree !== end.data.snapshot?.tree) break;
    const [before, after] = [end.data, later.data];
    const pulled = (before.pulled ?? after.pulled) && [...(before.pulled ?? []), ...(after.pulled ?? [])];
    const changed = (before.changed ?? 0) + (after.changed ?? 0);
    end = { time: later.time, data: { ...after, changed, pulled, shared: before.shared ?? after.shared } };
  }
  return end;
}

function checkpointEntry(
  id: string,
  parentId: string | null,
  { time, data }: JournalCheckpoint,
): SessionEntry {
  const timestamp = new Date(time).toISOString();
  return { type: "custom", id, parentId, timestamp, ...OWN_ENTRIES.checkpoint.of(data) };
}
