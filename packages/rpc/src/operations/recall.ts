import { LAST_HIT_OFFSET, RECALL } from "@offshoot/client/internal";
import { oneLine } from "@offshoot/session-format/internal/shared";
import { SessionManager } from "@offshoot/session-manager";
import { attemptsOf } from "../views/attempts.ts";
import { turnGist, turnsThrough, turnText } from "../views/turn-text.ts";
import { implement } from "./perform.ts";

const PAGE_ITEMS = 20;
const PAGE_CHARACTERS = 12_000;
const TITLE_CHARACTERS = 120;

export const recall = implement(RECALL, {
  recent_sessions: ({ cwd, offset }, { service }) => {
    const all = service.store.list({ project: cwd }).sessions.filter(({ imported }) => !imported?.subagent);
    const { items, ...rest } = pageOf(
      all.sort((a, b) => b.modified.localeCompare(a.modified)),
      offset,
    );
    const sessions = items.map(({ id, shortTitle, modified, messageCount, parentSessionId }) => ({
      sessionId: id,
      title: oneLine(shortTitle, TITLE_CHARACTERS),
      modified,
      messageCount,
      forkOf: parentSessionId ?? undefined,
    }));
    return { sessions, ...rest };
  },

  search_history: async ({ cwd, query, offset }, { service }) => {
    const limit = offset + PAGE_ITEMS;
    const { results, truncated } = await service.store.searchAsync(query, { project: cwd, limit });
    const hits = results.slice(offset).map(({ path: _path, matches: _matches, title, ...hit }) => ({
      ...hit,
      title: oneLine(title, TITLE_CHARACTERS),
    }));
    return { hits, nextOffset: truncated && limit <= LAST_HIT_OFFSET ? limit : undefined };
  },

  list_turns: async ({ sessionId, entryId, offset }, { service }) => {
    const session = await service.read(sessionId);
    const { tree } = session;
    const turns = turnsThrough(tree, session.getLeafId(), entryId && session.resolveEntry(entryId));
    const { items, ...rest } = pageOf(
      turns.filter(({ promptId }) => promptId),
      offset,
    );
    return { turns: items.map((turn) => turnGist(tree, turn)), ...rest };
  },

  read_turn: async ({ sessionId, entryId, offset }, { service }) => {
    const session = await service.read(sessionId);
    const { turn, text } = turnText(session.tree, session.getLeafId(), session.resolveEntry(entryId));
    const cut = offset + PAGE_CHARACTERS;
    // An emoji takes two places in a string, and must not be parted.
    const end = (text.codePointAt(cut - 1) ?? 0) > 0xffff ? cut - 1 : cut;
    return {
      turn,
      text: text.slice(offset, end).toWellFormed(),
      nextOffset: end < text.length ? end : undefined,
    };
  },

  list_attempts: async ({ sessionId, offset }, { service }) => {
    const { members } = service.store.family(service.pathOf(sessionId));
    const opened = [];
    for (const member of members.filter(({ imported }) => !imported?.subagent)) {
      const session = await SessionManager.openAsync(member.path, service.store.options);
      opened.push({ ...member, shortTitle: oneLine(member.shortTitle, TITLE_CHARACTERS), session });
    }
    const { items, ...rest } = pageOf(attemptsOf(opened), offset);
    return { attempts: items, ...rest };
  },
});

function pageOf<Item>(all: Item[], offset: number): { items: Item[]; total: number; nextOffset?: number } {
  const end = offset + PAGE_ITEMS;
  return { items: all.slice(offset, end), total: all.length, nextOffset: end < all.length ? end : undefined };
}
