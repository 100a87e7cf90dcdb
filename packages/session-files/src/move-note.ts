import { checkpointOf } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";

export const MOVE_NOTE = OWN_ENTRIES.moved.customType;

/**
 * What to tell an agent in a worktree whose branch began elsewhere, unless it has been told. Its history is full of the
 * old paths, and a tool would follow one straight back to the parent's files.
 */
export function moveNoteFor(session: SessionManager, store: StoreOptions | undefined): string | undefined {
  const { home } = new SessionStore(store);
  const checkpoints = new CheckpointStore({ home });
  const cwd = session.getCwd();
  const root = checkpoints.worktreeOf(cwd);
  if (root === undefined) return undefined;

  const { tree } = session;
  const path = tree.path(session.getLeafId());
  if (!path.some((id) => tree.kindOf(id) === "user")) return undefined;
  let oldRoot = checkpoints.originOf(root);
  for (const id of path.toReversed()) {
    if (tree.kindOf(id) !== "checkpoint" && tree.kindOf(id) !== "customMessage") continue;
    const [entry] = tree.entries([id]);
    const takenIn = checkpointOf(entry)?.snapshot?.root;
    if (takenIn === root || (OWN_ENTRIES.moved.is(entry) && String(entry?.content).includes(root)))
      return undefined;
    if (takenIn === undefined) continue;
    oldRoot = takenIn;
    break;
  }
  return [
    `The project has been copied to ${root}, and the working directory is now ${cwd}.`,
    `Paths above that begin with ${oldRoot} mean the same files in the copy. Work only in the copy.`,
    "Files that git ignores, such as installed dependencies, may be missing.",
  ].join(" ");
}
