// What a session asked for on the way to its present state, and what it tried besides.
import { bestEffort } from "@offshoot/disk";
import { standingMerges } from "@offshoot/session-files/internal";
import type { SessionInfo, SessionManager } from "@offshoot/session-manager";
import { findCheck } from "../check.ts";
import { filesOf, type Lab } from "../lab.ts";
import { lineageOf, sharedWith } from "../lineage.ts";
import type { Quote } from "./quotes.ts";

/** Why some work is not part of the result. */
export type DropReason = "left branch" | "taken back" | "not merged" | "merge undone" | "rival";

export interface Dropped {
  reason: DropReason;
  prompts: Quote[];
  /** The last thing that its model said. */
  reply?: Quote;
  check?: { command: string; passed: boolean };
}

export interface Story {
  /** The prompts of the active branch, with those of the forks that were merged into it. */
  asked: Quote[];
  dropped: Dropped[];
}

/** @param changed The files that differ, at the end, by the session's work. Undefined if that is not known. */
export async function storyOf(
  lab: Lab,
  session: SessionManager,
  changed: ReadonlySet<string> | undefined,
): Promise<Story> {
  const { sessions } = lab.store.list();
  const story: Story = { asked: [], dropped: [] };
  const takenBack = changed ? await turnsTakenBack(lab, session, changed) : new Set<string>();
  follow(story, lab, sessions, session, (id) => !takenBack.has(id));
  for (const entryId of takenBack)
    story.dropped.push({ reason: "taken back", prompts: [{ session, entryId }] });

  const [own, parentInfo] = lineageOf(lab, session);
  const parent = parentInfo && open(lab, parentInfo);
  for (const info of parent ? sessions : []) {
    const isRival = info.parentPath === own?.parentPath && info.forkPoint?.entryId === own.forkPoint?.entryId;
    const rival = isRival && info.id !== own.id ? open(lab, info) : undefined;
    if (rival && parent && standingMerges(parent, info.id, "any branch").length === 0)
      dropFork(story, "rival", parent, rival);
  }
  return story;
}

/** Adds a session's part of the story, and that of its forks. @param counts Which of its entries belong to it. */
function follow(
  story: Story,
  lab: Lab,
  sessions: readonly SessionInfo[],
  session: SessionManager,
  counts: (id: string) => boolean,
): void {
  const { tree } = session;
  const forks = sessions
    .filter(({ parentPath }) => parentPath === session.getSessionFile())
    .flatMap((info) => open(lab, info) ?? []);
  const isMerged = (fork: SessionManager): boolean =>
    standingMerges(session, fork.getSessionId(), "any branch").length > 0;
  const path = tree.path(session.getLeafId());
  story.asked.push(...promptsAmong(session, path.filter(counts)));
  for (const fork of forks.filter(isMerged)) {
    const isShared = sharedWith(fork, session);
    follow(story, lab, sessions, fork, (id) => !isShared(id));
  }

  const seen = new Set(path);
  for (const leafId of tree.leaves()) {
    const left = tree.path(leafId).filter((id) => !seen.has(id) && counts(id));
    for (const id of left) seen.add(id);
    drop(story, "left branch", session, left);
  }
  for (const fork of forks.filter((each) => !isMerged(each))) {
    const wasMerged = tree.merges().some(({ forkId }) => forkId === fork.getSessionId());
    dropFork(story, wasMerged ? "merge undone" : "not merged", session, fork);
  }
}

function dropFork(story: Story, reason: DropReason, parent: SessionManager, fork: SessionManager): void {
  const isShared = sharedWith(fork, parent);
  drop(
    story,
    reason,
    fork,
    fork.tree.path(fork.getLeafId()).filter((id) => !isShared(id)),
  );
}

function drop(story: Story, reason: DropReason, session: SessionManager, entryIds: readonly string[]): void {
  const prompts = promptsAmong(session, entryIds);
  if (prompts.length === 0) return;
  const replyId = entryIds.findLast((id) => session.tree.kindOf(id) === "assistant");
  const check = findCheck(session, entryIds.at(-1) ?? null);
  story.dropped.push({
    reason,
    prompts,
    reply: replyId === undefined ? undefined : { session, entryId: replyId },
    check: check?.isCurrent ? check : undefined,
  });
}

function promptsAmong(session: SessionManager, entryIds: readonly string[]): Quote[] {
  return entryIds.flatMap((entryId) => (session.tree.kindOf(entryId) === "user" ? { session, entryId } : []));
}

/** Undefined for a subagent or a clone, which tried nothing of its own, and for a session that cannot be read. */
function open({ store }: Lab, info: SessionInfo): SessionManager | undefined {
  return info.static || info.imported?.subagent ? undefined : bestEffort(() => store.open(info.path));
}

/** The turns of the active branch whose changes were all taken back later. */
async function turnsTakenBack(
  lab: Lab,
  session: SessionManager,
  changed: ReadonlySet<string>,
): Promise<Set<string>> {
  const { checkpoints } = filesOf(lab, session);
  const onBranch = new Set(session.tree.path(session.getLeafId()));
  const pairs = session.tree.checkpointPairs().filter(({ entryId }) => onBranch.has(entryId));
  const takenBack = new Set<string>();
  for (const [place, { entryId, start, end }] of pairs.entries()) {
    const [from, to] = [start.snapshot, end?.snapshot];
    if (!from || !to || from.tree === to.tree || session.tree.kindOf(entryId) !== "user") continue;
    const treesBefore = new Set(pairs.slice(0, place + 1).map((pair) => pair.start.snapshot?.tree));
    // Between two turns, the files went back to how they were before this one.
    const wentBack = pairs.some(
      ({ start: { snapshot } }, later) =>
        later > place &&
        treesBefore.has(snapshot?.tree) &&
        snapshot?.tree !== pairs[later - 1]?.end?.snapshot?.tree,
    );
    const own = wentBack ? [] : await checkpoints.changes(from, to).catch(() => []);
    if (wentBack || (own.length > 0 && !own.some(({ path }) => changed.has(path)))) takenBack.add(entryId);
  }
  return takenBack;
}
