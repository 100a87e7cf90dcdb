// Claude Code may copy a session without saying from where. Such copies are relatives. They begin with the same
// record, whose uuid an import's header keeps as `kin`.

import type { Pace } from "@offshoot/disk";
import { isVisible, turnNoteOf } from "@offshoot/session-format";
import { SessionManager, type SessionStore } from "@offshoot/session-manager";
import { exclusively } from "./exclusive.ts";
import { replaceHeader } from "./save.ts";

interface Member {
  session: SessionManager;
  /** The times of what was said in the other tool, by id, in order. */
  said: Map<string, number>;
}

/** Gives each of some sessions the parent that it shares most with, among those that came before it. */
export async function linkRelatives(
  files: readonly string[],
  store: SessionStore,
  pace: Pace,
): Promise<void> {
  const members = files.map((file) => memberOf(SessionManager.open(file, store.options)));
  const seniority = new Map(
    members.map((member) => [member, members.filter((other) => cameFirst(member, other)).length]),
  );
  members.sort((a, b) => (seniority.get(b) ?? 0) - (seniority.get(a) ?? 0) || (idOf(a) < idOf(b) ? -1 : 1));
  for (const [rank, member] of members.entries()) {
    const shared = members
      .slice(0, rank)
      .map(({ said }) => [...member.said.keys()].filter((id) => said.has(id)).length);
    const parent = members[shared.indexOf(Math.max(...shared))]?.session;
    await exclusively(store.home, ["session", idOf(member)], pace, () =>
      setParent(member.session, parent, pace),
    );
  }
}

async function setParent(
  session: SessionManager,
  parent: SessionManager | undefined,
  pace: Pace,
): Promise<void> {
  session.refresh();
  const { offshoot, ...header } = session.getHeader();
  if (offshoot?.parentId === parent?.getSessionId()) return;
  const link = {
    parentSession: parent?.getSessionFile(),
    offshoot: { version: 1, ...offshoot, parentId: parent?.getSessionId() },
  };
  await replaceHeader(session, { ...header, ...link }, pace);
}

const idOf = ({ session }: Member): string => session.getSessionId();

/** Work done here begins with pi's system prompt or with another driver's checkpoint, and says nothing of who came first. */
function memberOf(session: SessionManager): Member {
  const doneHere = new Set<string | null>();
  const said = new Map<string, number>();
  for (const { id, parentId, kind, time } of session.tree.outline()) {
    const opensTurn =
      (kind === "user" || kind === "shell") &&
      parentId !== null &&
      session.tree.kindOf(parentId) === "checkpoint";
    const isOurs = kind === "system" || (opensTurn && !turnNoteOf(session.getEntry(id)).imported);
    if (doneHere.has(parentId) || isOurs) doneHere.add(id);
    else if (isVisible(kind)) said.set(id, time);
  }
  return { session, said };
}

/** Of two, the original is the one that went its own way first; or that did not go on at all. */
function cameFirst(one: Member, other: Member): boolean {
  const parting = (from: Member, to: Member): number =>
    [...from.said].find(([id]) => !to.said.has(id))?.[1] ?? 0;
  return parting(one, other) < parting(other, one);
}
