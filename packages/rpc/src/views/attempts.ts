import type { Attempt } from "@offshoot/client/internal";
import { type SessionTree, typedText } from "@offshoot/session-format";
import { OWN_ENTRIES, oneLine } from "@offshoot/session-format/internal/shared";
import type { FamilyMember, SessionManager } from "@offshoot/session-manager";
import { branchList } from "./branch-list.ts";

/** Each branch of a family that has something of its own, the most recently active first. */
export function attemptsOf(members: readonly (FamilyMember & { session: SessionManager })[]): Attempt[] {
  const merged = new Set(members.flatMap(({ session }) => mergedForks(session)));
  const attempts = members.flatMap(({ id: sessionId, shortTitle: title, parentPath, session }) => {
    const { tree } = session;
    const parent = members.find(({ path }) => path === parentPath)?.session.tree;
    const branches = branchList(tree, session.getLeafId()).filter(({ id }) => !parent?.has(id));
    return branches.map(({ leafId, asked, turn, turns, reply, time, hasCursor }): Attempt => {
      const path = tree.turns(leafId);
      // A fork goes its own way at its first own prompt, unless its branches part later.
      const own = parent && path.find(({ promptId }) => promptId && !parent.has(promptId));
      const start =
        own?.promptId && own.number > turn
          ? { turn: own.number, asked: gistOf(tree, own.promptId) }
          : { turn, asked };
      return {
        sessionId,
        title,
        entryId: leafId,
        ...start,
        turns,
        lastReply: reply?.text,
        modified: new Date(time).toISOString(),
        state: hasCursor ? (merged.has(sessionId) ? "merged" : "active") : "left",
        check: checkIn(tree, path.at(-1)?.entryIds ?? []),
      };
    });
  });
  return attempts.sort((a, b) => b.modified.localeCompare(a.modified));
}

/** The forks that are merged into a session's active branch, and not taken back. */
function mergedForks(session: SessionManager): string[] {
  const onBranch = new Set(session.tree.path(session.getLeafId()));
  const merges = session.tree.merges().filter(({ entryId }) => onBranch.has(entryId));
  const undone = new Set(merges.map(({ undoes }) => undoes));
  return merges.flatMap(({ entryId, forkId, undoes }) => (undoes || undone.has(entryId) ? [] : forkId));
}

function gistOf(tree: SessionTree, id: string): string {
  return oneLine(tree.entries([id]).map(typedText).join(""), 200);
}

function checkIn(tree: SessionTree, entryIds: readonly string[]): Attempt["check"] {
  const notes = tree.entries(entryIds.filter((id) => tree.kindOf(id) === "other"));
  const check = OWN_ENTRIES.check.read(notes.findLast(OWN_ENTRIES.check.is));
  return check && { command: check.command, passed: check.passed };
}
