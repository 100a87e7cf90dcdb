// A merge is in two places: its files in the operation log, and its findings in an entry of the parent session.
import { randomBytes } from "node:crypto";
import { entryText, type Merge, OffshootError, type Snapshot } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import type { MergeFilesOptions, RestoreResult } from "@offshoot/workspace";
import { type OperationRecord, OperationStore, UndoChains } from "@offshoot/workspace/internal";
import { checkpointOptions } from "../settings.ts";

type MergeFields = Omit<Merge, "entryId" | "time">;

export interface MergeUndone extends RestoreResult {
  /** The entry that was added to the parent. Null in a dry run, and for a merge that was killed before it had one. */
  entryId: string | null;
  /** False for a merge of findings alone. */
  hasFiles: boolean;
}

/** A fork's merges that have not been undone, oldest first: on the parent's active branch, or on any. */
export function standingMerges(
  parent: SessionManager,
  forkId: string,
  where: "active branch" | "any branch",
): Merge[] {
  const onBranch = where === "active branch" && new Set(parent.tree.path(parent.getLeafId()));
  const merges = parent.tree
    .merges()
    .filter((each) => each.forkId === forkId && (!onBranch || onBranch.has(each.entryId)));
  return merges.filter(({ entryId, undoes }) => !undoes && !merges.some((other) => other.undoes === entryId));
}

export function appendMerge(parent: SessionManager, fields: MergeFields, content: string): string {
  const { customType, details } = OWN_ENTRIES.merge.of(fields);
  const entryId = parent.appendCustomMessageEntry(customType, content, true, details);
  parent.sync();
  return entryId;
}

/** Logs a merge, or the undo of one, that changes no file. `append` writes its entry. */
export async function recordFindings(
  store: SessionStore,
  parent: SessionManager,
  { subject, undoes = [] }: { subject: string | undefined; undoes?: string[] },
  append: (operationId: string) => string | null,
): Promise<{ operationId: string; entryId: string | null }> {
  const operationId = randomBytes(4).toString("hex");
  const entryId = append(operationId);
  const fields = { id: operationId, action: "merge" as const, owner: parent.getSessionId(), subject, undoes };
  await operationsOf(store, parent).add(parent.getCwd(), fields);
  return { operationId, entryId };
}

/** Takes back a fork's last merge on the parent's active branch, or what one that was killed had done. */
export async function undoLastMerge(
  store: SessionStore,
  parent: SessionManager,
  fork: { id: string; title: string },
  options: MergeFilesOptions,
): Promise<MergeUndone> {
  const records = operationsOf(store, parent).list(parent.getCwd());
  const standing = new UndoChains(records).standing(
    ({ action, owner }) => action === "merge" && owner === parent.getSessionId(),
  );
  const newest = standing.findLast(({ merge }) => merge?.startsWith(`${fork.id} `));
  const last = standingMerges(parent, fork.id, "active branch").at(-1);
  const isKilled = newest && !entryOf(parent, newest);
  const record = isKilled
    ? newest
    : last && standing.find((each) => entryOf(parent, each)?.entryId === last.entryId);
  if (record)
    return undoMergeOperation(
      store,
      parent,
      { ...record, subject: fork.title },
      { ...options, withConflictKinds: true },
    );
  if (!last)
    throw new OffshootError("NOT_FOUND", "This fork has no merge on its parent's active branch to undo.");
  const isLogged = records.some((each) => entryOf(parent, each)?.entryId === last.entryId);
  if (last.theirs && !isLogged)
    throw new OffshootError("NOT_FOUND", `No such merge was made in ${parent.getCwd()} by this session.`);
  // Its files have been taken back already, or it is a merge of findings from before there was a log.
  return undoFindings(store, parent, last, { subject: fork.title, undoes: [last.entryId] }, options);
}

/** Takes back a merge, or makes it again if the operation is its undo. The caller holds the parent's lock. */
export async function undoMergeOperation(
  store: SessionStore,
  parent: SessionManager,
  record: OperationRecord,
  options: MergeFilesOptions & { force?: boolean; withConflictKinds?: boolean },
): Promise<MergeUndone> {
  const { id, subject, merge } = record;
  const entry = entryOf(parent, record);
  if (merge === undefined) return undoFindings(store, parent, entry, { subject, undoes: [id] }, options);
  const recorded = options.dryRun ? [] : await finishRecorded(store, parent);
  const undone = recorded.find(({ undoes }) => undoes.includes(id));
  if (undone) {
    const entryId = entryOf(parent, undone)?.entryId ?? null;
    return { ...noFileChanges(undone.root), operationId: undone.id, entryId, hasFiles: true };
  }
  let entryId: string | null = null;
  const result = await operationsOf(store, parent).undo(record, options, ({ operationId }, before, after) => {
    entryId = entry ? appendOpposite(parent, entry, subject, { operationId, before, after }) : null;
  });
  return { ...result, entryId, hasFiles: true };
}

/** An operation that has its entry was carried out, even if a kill kept the log from saying so. Returns those. */
async function finishRecorded(store: SessionStore, parent: SessionManager): Promise<OperationRecord[]> {
  const operations = operationsOf(store, parent);
  const recorded = operations
    .list(parent.getCwd())
    .filter(
      (each) =>
        each.state !== "finished" &&
        each.owner === parent.getSessionId() &&
        each.root !== "" &&
        entryOf(parent, each),
    );
  for (const record of recorded) await operations.markFinished(record);
  return recorded;
}

async function undoFindings(
  store: SessionStore,
  parent: SessionManager,
  entry: Merge | undefined,
  fields: { subject: string | undefined; undoes: string[] },
  { dryRun }: MergeFilesOptions,
): Promise<MergeUndone> {
  const result = { ...noFileChanges(parent.getCwd()), planId: "findings", hasFiles: false };
  if (dryRun) return { ...result, entryId: null };
  const append = (operationId: string): string | null =>
    entry ? appendOpposite(parent, entry, fields.subject, { operationId }) : null;
  return { ...result, ...(await recordFindings(store, parent, fields, append)) };
}

export function noFileChanges(root: string): RestoreResult {
  return { root, files: [], conflicts: [], kept: [], warnings: [], planId: "none" };
}

/** Appends the entry that takes back a merge's, or that says again what an undone merge said. */
function appendOpposite(
  parent: SessionManager,
  { entryId, forkId, forkLeafId, undoes }: Merge,
  subject: string | undefined,
  done: { operationId?: string; before?: Snapshot; after?: Snapshot },
): string {
  const { tree } = parent;
  if (undoes) {
    const { theirs } = tree.merges().find((merge) => merge.entryId === undoes) ?? {};
    return appendMerge(
      parent,
      { forkId, forkLeafId, theirs, ...done },
      tree.entries([undoes]).map(entryText).join(""),
    );
  }
  const path = tree.path(parent.getLeafId());
  const isOnBranch = path.includes(entryId);
  const wasRead =
    isOnBranch && path.slice(path.indexOf(entryId)).some((id) => tree.kindOf(id) === "assistant");
  const note = `The merge of the fork “${subject ?? forkId}” was undone${done.before ? ", and its changes to the files were taken back" : ""}.`;
  const undoId = appendMerge(parent, { forkId, forkLeafId, undoes: entryId, ...done }, note);
  if (isOnBranch) parent.appendContextEdit(entryId, null);
  // A model that never heard of the merge need not hear of its undoing.
  if (!wasRead) parent.appendContextEdit(undoId, null);
  return undoId;
}

/** Release 0.1.0's entries name no operation. Theirs is the first that was written after it, from the same files. */
function entryOf(
  parent: SessionManager,
  { id, merge, beforeTree, time, undoes }: OperationRecord,
): Merge | undefined {
  return parent.tree.merges().find((entry) => {
    if (entry.operationId !== undefined || beforeTree === undefined) return entry.operationId === id;
    const isSameKind = Boolean(entry.undoes) === undoes.length > 0 && merge?.startsWith(`${entry.forkId} `);
    return isSameKind && entry.before?.tree === beforeTree && entry.time >= time;
  });
}

function operationsOf(store: SessionStore, session: SessionManager): OperationStore {
  return new OperationStore(checkpointOptions(store, session.getSessionFile()));
}
