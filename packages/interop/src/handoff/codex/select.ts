// A thread is one stream. A branch is that stream up to the cut, without the turns that were rolled back.
import { codexRecords } from "../../import/codex/history.ts";
import { type Carried, markOf, type NativeRecord, type Original } from "../native.ts";
import { showsPrompt, TURN_ENDS } from "./events.ts";

export async function selectCodex(original: Original): Promise<Carried> {
  return { entryIds: original.entryIds, records: () => recordsOf(original) };
}

function* recordsOf({ path, entryIds, entryAt, isOnBranch }: Original): Generator<NativeRecord> {
  /** Bookkeeping that belongs to the branch only if the turn that it is in does. */
  let held: NativeRecord[] = [];
  /** The last thing said, if that was a prompt. Its event follows it. */
  let lastPrompt: string | undefined;
  let lastMark: string | undefined;
  /** Whether the last thing said was on the branch. */
  let isFollowing = false;
  for (const { path: file, offset, fields } of codexRecords(path)) {
    const entryId = entryAt(file, offset);
    const { type, role } = Object(fields.payload);
    // What an earlier handoff wrote has no entries of its own. Each time its mark moves on, something has been said.
    const mark = markOf(fields);
    const isMarkOurs = mark === undefined || mark === lastMark ? undefined : isOnBranch(mark);
    const isOurs = entryId === undefined ? isMarkOurs : entryIds.has(entryId);
    lastMark = mark;
    if (isOurs !== undefined) {
      if (isOurs) yield* [...held, { fields, entryId }];
      [held, lastPrompt, isFollowing] = [[], role === "user" ? entryId : undefined, isOurs];
    } else if (type === "thread_rolled_back") [held, isFollowing] = [[], false];
    else if (isFollowing && lastPrompt && held.length === 0 && showsPrompt(fields))
      yield { fields, entryId: lastPrompt };
    else {
      held.push({ fields });
      // A compaction that changes nothing for other models makes no entry, but Codex's own model gets it.
      if (isFollowing && (TURN_ENDS.includes(type) || fields.type === "compacted")) yield* held.splice(0);
    }
  }
}
