// Claude Code may copy a session without saying from where. Such copies begin with the same record.

import type { Pace } from "@offshoot/disk";
import { isVisible } from "@offshoot/session-format";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import { replaceHeader } from "./save.ts";

interface Member {
  session: SessionManager;
  /** The times of what was said in the other tool, by id, in order. */
  said: Map<string, number>;
}

/** Gives each of some sessions the parent that it shares most with, among those that came before it. */
export async function linkKin(files: readonly string[], store: StoreOptions, pace: Pace): Promise<void> {
  const members = files.map((file) => memberOf(SessionManager.open(file, store)));
  const seniority = new Map(
    members.map((member) => [member, members.filter((other) => cameFirst(member, other)).length]),
  );
  members.sort((a, b) => (seniority.get(b) ?? 0) - (seniority.get(a) ?? 0) || (idOf(a) < idOf(b) ? -1 : 1));
  for (const [rank, member] of members.entries()) {
    const shared = members
      .slice(0, rank)
      .map(({ said }) => [...member.said.keys()].filter((id) => said.has(id)).length);
    const parent = members[shared.indexOf(Math.max(...shared))]?.session;
    const { offshoot, ...header } = member.session.getHeader();
    if (offshoot?.parentId === parent?.getSessionId()) continue;
    const link = {
      parentSession: parent?.getSessionFile(),
      offshoot: { version: 1, ...offshoot, parentId: parent?.getSessionId() },
    };
    await replaceHeader(member.session, { ...header, ...link }, pace);
  }
}

const idOf = ({ session }: Member): string => session.getSessionId();

/** Work done here begins with pi's system prompt or a checkpoint, which no import has, and says nothing of who came first. */
function memberOf(session: SessionManager): Member {
  const doneHere = new Set<string | null>();
  const said = new Map<string, number>();
  for (const { id, parentId, kind, time } of session.tree.outline()) {
    if (doneHere.has(parentId) || kind === "system" || kind === "checkpoint") doneHere.add(id);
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
