// Brings one source file into the store: from its last bookmark if that is enough, and else whole.
import { existsSync } from "node:fs";
import { canonical, type Pace } from "@offshoot/disk";
import { readJournal } from "@offshoot/session-files/internal";
import { OffshootError, type SessionHeader } from "@offshoot/session-format";
import { SessionManager, type SessionStore } from "@offshoot/session-manager";
import { notePlace } from "@offshoot/session-manager/internal";
import { ownerOfCopy } from "../driven/copies.ts";
import {
  BookmarkCache,
  type BookmarkedSource,
  BookmarkTrail,
  NeedsEarlier,
  stillHolds,
} from "./bookmarks.ts";
import { exclusively } from "./exclusive.ts";
import { Findings } from "./findings.ts";
import { isHandedOver, type Known, type KnownSessions } from "./known-sessions.ts";
import { readAs, readingOf, requireFormat } from "./open.ts";
import { type OpenSource, openSource } from "./open-source.ts";
import { type Saved, saveNew, update } from "./save.ts";
import { type Bookmark, mapEntries, type Reading, type SourceFormat, type Transcript } from "./transcript.ts";
import { type Turns, withCheckpoints } from "./weave.ts";

/** A smaller file is read whole in a few milliseconds. */
const LEAST_BOOKMARKED_BYTES = 256 * 1024;
/**
 * A reply that is not whole is shown once its file has been still for a time. If it then grows, its session is written
 * afresh, so for a large one that time is long.
 */
const PATIENCE = { smallBytes: 2 * 1024 * 1024, smallMs: 600, largeMs: 120_000 };

export interface ImportContext {
  store: SessionStore;
  known: KnownSessions;
  pace: Pace;
  /** The agents may be writing now, and nobody asked for this file in particular. */
  isFollowing: boolean;
  advance(fraction: number): void;
  onLocked?: ((sessionId: string) => Promise<void>) | undefined;
}

export interface SourceOutcome {
  saved: (Saved & { known: Known })[];
  /** Also of those that were left in the trash. */
  sessionIds: string[];
  findings: Findings;
  /** Something was held back, so the file must be looked at again even if it does not change. */
  isUnfinished: boolean;
  wasReadWhole: boolean;
}

export class SourceImport {
  readonly #context: ImportContext;
  readonly #source: OpenSource;
  readonly #reading: Reading;
  readonly #bookmarks: BookmarkCache;
  readonly #outcome: SourceOutcome = {
    saved: [],
    sessionIds: [],
    findings: new Findings(),
    isUnfinished: false,
    wasReadWhole: false,
  };

  /** @param isNamed It was asked for by name, so its sessions come back from the trash. */
  static run(path: string, isNamed: boolean, context: ImportContext): Promise<SourceOutcome> {
    return exclusively(context.store.home, ["source", path], context.pace, async () => {
      using source = openSource(path);
      const job = new SourceImport(path, source, context);
      if (!(context.isFollowing && (await job.#fromBookmarks()))) await job.#whole(isNamed);
      return job.#outcome;
    });
  }

  private constructor(path: string, source: OpenSource, context: ImportContext) {
    const { pace, advance, known, isFollowing, store } = context;
    const patience = source.size < PATIENCE.smallBytes ? PATIENCE.smallMs : PATIENCE.largeMs;
    const isLive = isFollowing && Math.abs(Date.now() - source.stats.mtimeMs) < patience;
    const { findings } = this.#outcome;
    this.#context = context;
    this.#source = source;
    this.#reading = readingOf(
      { path, findings, pace, advance, isLive, wasHandedOver: known.wasHandedOver },
      source,
    );
    this.#bookmarks = new BookmarkCache(store);
  }

  /** Tries the last bookmark, and then ever earlier ones. False if none is enough. */
  async #fromBookmarks(): Promise<boolean> {
    const bookmarked = this.#bookmarks.read(this.#reading.path);
    if (!bookmarked || !existsSync(bookmarked.file)) return false;
    const turns = this.#turnsOf(bookmarked.format, bookmarked.journals);
    if (turns.size > 0 && !bookmarked.hadJournal) return false;
    const { store } = this.#context;
    return this.#asOnlyWriter(bookmarked.sessionId, async () => {
      using session = SessionManager.open(bookmarked.file, store.options);
      if (session.getSessionId() !== bookmarked.sessionId) return false;
      for (const [index, bookmark] of [...bookmarked.bookmarks.entries()].reverse()) {
        if (!session.tree.has(bookmark.entryId) || !stillHolds(bookmark, this.#source)) continue;
        const trail = new BookmarkTrail(bookmarked.bookmarks.slice(0, index));
        try {
          await this.#fromBookmark(bookmark, bookmarked, session, turns, trail);
        } catch (error) {
          if (error instanceof NeedsEarlier) continue;
          throw error;
        }
        this.#bookmarks.write(this.#reading.path, { ...bookmarked, bookmarks: trail.list(this.#source) });
        return true;
      }
      return false;
    });
  }

  async #fromBookmark(
    bookmark: Bookmark,
    { format }: BookmarkedSource,
    session: SessionManager,
    turns: Turns,
    trail: BookmarkTrail,
  ): Promise<void> {
    const { shape } = session.tree;
    const has = (id: string): boolean => shape.find(id) >= 0;
    const isBeforeBookmark = (id: string): boolean =>
      has(id) && shape.find(id) < shape.find(bookmark.entryId);
    const header = session.getHeader();
    const [transcript] = await readAs(format, {
      ...this.#reading,
      findings: new Findings(),
      from: { bookmark, header, isTaken: isBeforeBookmark },
      wasHandedOver: (_, entryId) => isHandedOver(session, entryId),
    });
    if (!transcript) throw new NeedsEarlier();
    const woven = withCheckpoints(transcript, { turns, isLive: true, stored: { has, isBeforeBookmark } });
    const saved = await update(this.#watched(woven, trail), session, this.#context.pace, true);
    const { id, cwd, offshoot } = header;
    this.#outcome.saved.push({
      ...saved,
      known: { id, cwd, path: saved.file, imported: offshoot?.imported },
    });
    this.#outcome.sessionIds.push(id);
  }

  async #whole(isNamed: boolean): Promise<void> {
    const { store, known, isFollowing } = this.#context;
    const { path } = this.#reading;
    const format = requireFormat(path, this.#source);
    const transcripts = await readAs(format, this.#reading, store.options);
    this.#outcome.wasReadWhole = true;
    for (const read of transcripts) {
      const transcript = { ...read, header: this.#withOwner(read.header) };
      const { header } = transcript;
      const trashed = known.get(header.id) ? undefined : known.inTrash(header.id);
      if (trashed && !isNamed) {
        this.#outcome.sessionIds.push(header.id);
        continue;
      }
      const file = trashed ? store.restore(trashed.trashId).path : known.get(header.id)?.path;
      // A sub-agent's work is inside its parent's turn.
      const journals = format === "pi" || header.offshoot?.imported?.subagent ? [] : known.lineageOf(header);
      const turns = this.#turnsOf(format, journals);
      const trail = new BookmarkTrail();
      const woven = this.#watched(withCheckpoints(transcript, { turns, isLive: isFollowing }), trail);
      const saved = await this.#asOnlyWriter(header.id, () => this.#save(woven, file));
      if (!saved) continue;
      if (turns.size > 0) notePlace(store, saved.file);
      this.#outcome.saved.push({ ...saved, known: known.add(header, saved.file) });
      this.#outcome.sessionIds.push(header.id);
      if (format === "pi" || read !== transcripts[0] || this.#source.size < LEAST_BOOKMARKED_BYTES) continue;
      const bookmarks = trail.list(this.#source);
      const bookmarked = { format, sessionId: header.id, file: saved.file, journals, bookmarks };
      this.#bookmarks.write(path, { ...bookmarked, hadJournal: turns.size > 0 });
    }
  }

  async #save(transcript: Transcript, file: string | undefined): Promise<Saved | undefined> {
    const { store, pace } = this.#context;
    if (file === undefined) {
      const header = this.#withParentPath(transcript.header);
      return saveNew({ ...transcript, header }, store.options, this.#source.stats, pace);
    }
    if (canonical(file) === canonical(this.#reading.path)) return { file, status: "unchanged", added: 0 };
    using session = SessionManager.open(file, store.options);
    return await update(transcript, session, pace);
  }

  /** Waits for other imports. If some other writer has the session, it is asked once to let go. */
  #asOnlyWriter<Result>(sessionId: string, work: () => Promise<Result>): Promise<Result> {
    const { store, pace, onLocked } = this.#context;
    return exclusively(store.home, ["session", sessionId], pace, () =>
      work().catch(async (error: unknown) => {
        if (!(onLocked && error instanceof OffshootError && error.code === "SESSION_LOCKED")) throw error;
        await onLocked(sessionId);
        return work();
      }),
    );
  }

  /** Read after the source was opened, so the journal has the start of each prompt that is there. */
  #turnsOf(format: SourceFormat, sessionIds: readonly string[]): Turns {
    const [{ home }, agent] = [this.#context.store, format === "codex" ? "codex" : "claude"] as const;
    return new Map(
      sessionIds.toReversed().flatMap((sessionId) => [...readJournal({ home, agent, sessionId }).turns]),
    );
  }

  /** The same transcript, of which the bookmarks and the ending are noted as it is read. */
  #watched(transcript: Transcript, trail: BookmarkTrail): Transcript {
    return mapEntries(transcript, () => ({
      take: (entry) => {
        trail.notice(entry);
        return [entry];
      },
      finish: (ending) => {
        this.#outcome.isUnfinished ||= ending.isUnfinished ?? false;
        return [[], ending];
      },
    }));
  }

  /** The sub-agents of a driver's turn belong to its session, and not to the agent's copy of that. */
  #withOwner(header: SessionHeader): SessionHeader {
    const { offshoot } = header;
    if (!offshoot?.imported?.subagent || offshoot.parentId === undefined) return header;
    const parentId = ownerOfCopy(this.#context.store.home, offshoot.parentId);
    return parentId === undefined ? header : { ...header, offshoot: { ...offshoot, parentId } };
  }

  /** Offshoot finds a parent by its id, whenever that comes. pi needs its path. */
  #withParentPath(header: SessionHeader): SessionHeader {
    const parent = this.#context.known.get(header.offshoot?.parentId);
    return parent ? { ...header, parentSession: parent.path } : header;
  }
}
