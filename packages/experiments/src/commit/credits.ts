// Whose work some turns and merges are, and the prompts that asked for it.
import { bestEffort } from "@offshoot/disk";
import { standingMerges } from "@offshoot/session-files/internal";
import type { SessionManager } from "@offshoot/session-manager";
import type { Lab } from "../lab.ts";
import { ownerFinder, sharedWith } from "../lineage.ts";
import { textOf } from "../turns.ts";
import type { Quote } from "./quotes.ts";

/** A prompt of no more words than this, such as "yes, go ahead", may only agree to what the one before it asked. */
const FEW_WORDS = 3;

export class Credits {
  readonly sessionIds: Set<string> = new Set();
  /** Oldest first. */
  readonly prompts: Quote[] = [];
  readonly #lab: Lab;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** A merge counts for its fork, and an inherited turn for the session that ran it. */
  addWork(session: SessionManager, entryIds: Iterable<string>): void {
    const { tree } = session;
    const merges = new Map(tree.merges().map((merge) => [merge.entryId, merge]));
    const ownerOf = ownerFinder(this.#lab, session);
    for (const entryId of [...entryIds].sort((a, b) => tree.shape.find(a) - tree.shape.find(b))) {
      const merge = merges.get(entryId);
      if (merge?.undoes) continue;
      if (merge) {
        this.sessionIds.add(merge.forkId);
        // It may have been deleted since.
        const fork = bestEffort(() => this.#lab.store.open(merge.forkId));
        if (fork) this.addFork(session, fork, merge.forkLeafId, merge.time);
      } else {
        this.sessionIds.add(ownerOf(entryId));
        for (const id of promptsBehind(session, entryId)) this.prompts.push({ session, entryId: id });
      }
    }
  }

  /** What a merge at a time brings: the fork's work up to a leaf, without what earlier merges had. */
  addFork(parent: SessionManager, fork: SessionManager, leafId: string | null, time: number): void {
    const { tree } = fork;
    const pathTo = (id: string | null): string[] => (id !== null && tree.has(id) ? tree.path(id) : []);
    const earlier = standingMerges(parent, fork.getSessionId(), "any branch").filter(
      (merge) => merge.time < time,
    );
    const had = new Set(earlier.flatMap(({ forkLeafId }) => pathTo(forkLeafId)));
    const [isShared, changing] = [sharedWith(fork, parent), changingEntries(fork)];
    this.sessionIds.add(fork.getSessionId());
    this.addWork(
      fork,
      pathTo(leafId).filter((id) => changing.has(id) && !isShared(id) && !had.has(id)),
    );
  }
}

/** The turns, shell commands and standing merges that changed any file. */
function changingEntries({ tree }: SessionManager): Set<string> {
  const pairs = tree
    .checkpointPairs()
    .filter(({ start, end }) => start.snapshot?.tree !== end?.snapshot?.tree);
  const undone = new Set(tree.merges().map(({ undoes }) => undoes));
  const merges = tree
    .merges()
    .filter(({ entryId, before, after }) => before?.tree !== after?.tree && !undone.has(entryId));
  return new Set([...pairs, ...merges].map(({ entryId }) => entryId));
}

/** A turn's prompt, after the one before it if this one only agrees to that. None for a shell command. */
function promptsBehind(session: SessionManager, entryId: string): string[] {
  const { tree } = session;
  if (tree.kindOf(entryId) !== "user") return [];
  if (
    textOf(tree, entryId)
      .trim()
      .split(/\s+/, FEW_WORDS + 1).length > FEW_WORDS
  )
    return [entryId];
  const before = tree.path(entryId).findLast((id) => id !== entryId && tree.kindOf(id) === "user");
  return before && !changingEntries(session).has(before) ? [before, entryId] : [entryId];
}
