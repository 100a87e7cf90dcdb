// Writes into a session what its operations have left due.
import { OffshootError } from "@offshoot/session-format";
import { SessionManager, type SessionStore } from "@offshoot/session-manager";
import { Mailbox } from "./mailbox.ts";
import { nativeAgentOf } from "./native-agent.ts";
import { type PendingMove, pendingMove, pendingNote } from "./pending.ts";

/** Makes the move that a rewind has left due, if there is one. The caller holds the session's lock. */
export function deliverMove(session: SessionManager, store: SessionStore): PendingMove | undefined {
  const move = pendingMove(session, store);
  if (!move) return undefined;
  session.branch(move.to);
  session.appendCustomEntry(move.marker.customType, move.marker.data);
  session.sync();
  return move;
}

/** Tells the model at the cursor which files were taken back, if it has not heard. The caller holds the session's lock. */
export async function deliverNote(session: SessionManager, store: SessionStore): Promise<void> {
  const note = await pendingNote(session, store);
  if (!note) return;
  session.appendCustomMessageEntry(note.customType, note.content, true, note.details);
  session.sync();
}

/**
 * Delivers what is due now, or leaves it to the program that has the session open. The operation has happened, and
 * the session's next writer would deliver it anyway, so a failure is only a warning. Returns the warnings.
 */
export async function deliverOrPost(file: string, store: SessionStore): Promise<string[]> {
  try {
    using session = await SessionManager.openAsync(file, store.options);
    const mailbox = new Mailbox(store.home, session.getSessionId());
    if (session.isStatic()) return [];
    if (mailbox.isAttended || !tryToLock(session)) {
      post(session, store, mailbox);
      return [];
    }
    mailbox.clear();
    session.refresh();
    deliverMove(session, store);
    // Another agent goes on from its own file, so a note here would be left on a dead branch.
    if (!nativeAgentOf(session)) await deliverNote(session, store);
    return [];
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    return [`The session could not be written (${cause}). It takes this in before its next prompt.`];
  }
}

function post(session: SessionManager, store: SessionStore, mailbox: Mailbox): void {
  const move = pendingMove(session, store);
  if (move) {
    // This needs no lock, and has every reader see the move at once.
    session.branch(move.to);
    session.saveCursor();
  }
  mailbox.post();
}

function tryToLock(session: SessionManager): boolean {
  try {
    session.lock();
    return true;
  } catch (error) {
    if (error instanceof OffshootError && error.code === "SESSION_LOCKED") return false;
    throw error;
  }
}
