// Decides what an agent gets of a branch: its own records where there are any, and steps for the rest.
import type { Pace } from "@offshoot/disk";
import type { ContextMessage, SessionTree } from "@offshoot/session-format";
import type { SessionStore } from "@offshoot/session-manager";
import { findBookmarkedCopy } from "../driven/copies.ts";
import { openSource } from "../import/open-source.ts";
import { readRecords } from "../import/records.ts";
import { stepsOf } from "./convert.ts";
import { fit, tokensIn } from "./fit.ts";
import { Losses } from "./losses.ts";
import type { Carried, NativeFormat, NativeRecord } from "./native.ts";
import { type Branch, findOriginal } from "./original.ts";
import { callsOf, type Step, text } from "./steps.ts";
import type { History } from "./write-transcript.ts";

/** So little may follow an agent's own records however long they are. It compacts those itself. */
const SMALL_ADDITION = 5000;
const OTHER_TOOLS =
  "The conversation that follows was brought over from another session. Its tool calls may name tools that you do not have. Use only your own.";

export interface PlannedHistory extends History {
  originalPath?: string;
  notes: string[];
}

export async function planHistory(
  branch: Branch,
  format: NativeFormat,
  budget: number,
  store: SessionStore,
  pace: Pace,
): Promise<PlannedHistory> {
  const [{ tree }, { leafId }] = [branch.session, branch];
  const context = tree.contextMessages(leafId);
  const { carried, originalPath, isMissing } = await findOwnRecords(branch, format, store, pace);
  const rest = carried && notCarried(context, carried, tree, leafId);
  if (rest) {
    const losses = new Losses();
    const steps = stepsOf(rest, tree, losses);
    if (tokensIn(steps) <= SMALL_ADDITION || tokensIn(stepsOf(context, tree, new Losses())) <= budget)
      return { carried, originalPath, steps: introduced(steps), notes: losses.sentences() };
  }

  const losses = new Losses();
  const { digest, kept } = fit(stepsOf(context, tree, losses), budget, losses);
  const why = carried
    ? "The branch has been compacted, edited or made much longer since it left that agent"
    : isMissing && "That agent's own file of this session is gone";
  const notes = why
    ? [`${why}, so the history was made from Offshoot's copy, without signatures or encrypted parts.`]
    : [];
  const steps = introduced([...(digest ? [digest] : []), ...kept]);
  const [first] = steps;
  // A history must begin with the user.
  if (first?.kind === "reply") steps.unshift(noteBefore(first, "The start of this conversation is missing."));
  return { steps, notes: [...notes, ...losses.sentences()] };
}

/** The agent's own records of the branch: from its copy of a driver's turns, or else from a file that was imported. */
async function findOwnRecords(
  branch: Branch,
  format: NativeFormat,
  store: SessionStore,
  pace: Pace,
): Promise<{ carried?: Carried; originalPath?: string; isMissing: boolean }> {
  const { tree } = branch.session;
  const copy = findBookmarkedCopy(tree, branch.leafId, format.agent, store.home);
  if (!copy) {
    const { original, isMissing } = await findOriginal(branch, format.from, store, pace);
    return {
      carried: original && (await format.select(original, pace)),
      originalPath: original?.path,
      isMissing,
    };
  }
  const { entryId, size, record } = copy;
  function* records(): Generator<NativeRecord> {
    using source = openSource(record.file);
    for (const { fields, offset } of readRecords(source)) {
      if (offset >= size) return;
      if (format.isHistory(fields)) yield { fields };
    }
  }
  return {
    carried: { entryIds: new Set(tree.path(entryId)), records },
    originalPath: record.file,
    isMissing: false,
  };
}

/** The messages that the carried records lack. Undefined if later entries have changed what those records say. */
function notCarried(
  context: ContextMessage[],
  { entryIds }: Carried,
  tree: SessionTree,
  leafId: string | null,
): ContextMessage[] | undefined {
  const path = tree.path(leafId);
  const [first, last] = [
    path.findIndex((id) => entryIds.has(id)),
    path.findLastIndex((id) => entryIds.has(id)),
  ];
  const changes = path
    .slice(last + 1)
    .filter((id) => ["compaction", "contextEdit"].includes(tree.kindOf(id)));
  // What comes before the first was itself handed over, and is among the records.
  const isCarried = new Set([...path.slice(0, first), ...entryIds]);
  const isChanged = tree.entries(changes).some(
    (entry) =>
      entry.type !== "context_edit" ||
      // An import leaves out a result that has no call in this way.
      (isCarried.has(entry.targetId) &&
        (entry.replacement !== null || tree.kindOf(entry.targetId) !== "toolResult")),
  );
  if (last < 0 || isChanged) return undefined;
  return context.filter(
    ({ entryId, message }) => !isCarried.has(entryId) && message.role !== "compactionSummary",
  );
}

/** A model that sees calls to another agent's tools is apt to make more of them. */
function introduced(steps: Step[]): Step[] {
  const [first] = steps;
  return first && steps.some((step) => callsOf(step).length > 0)
    ? [noteBefore(first, OTHER_TOOLS), ...steps]
    : steps;
}

function noteBefore({ entryId, time }: Step, words: string): Step {
  return { kind: "note", entryId, time, content: [text(words)] };
}
