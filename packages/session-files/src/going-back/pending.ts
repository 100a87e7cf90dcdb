// An operation is logged before its session hears of it, since another program may be writing that session, or this one
// may be killed. What is still due is worked out from the log and the session, so any writer can deliver it, and only once.
import type { SessionTree, Snapshot } from "@offshoot/session-format";
import { counted, OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import type { CursorMove, FileChange } from "@offshoot/workspace";
import { isGoingBack, type OperationRecord, OperationStore, readable } from "@offshoot/workspace/internal";
import { openCheckpoints } from "../settings.ts";

const MOST_FILES_NAMED = 100;
const FATES: Record<FileChange["status"], string> = {
  added: "is back",
  modified: "has changed",
  deleted: "no longer exists",
};

export interface PendingMove extends CursorMove {
  operationId: string;
  /** The `custom` entry to append at `to`, which records that the move was made. */
  marker: { customType: string; data: unknown };
}

/** The fields of a `custom_message` entry. */
export interface PendingNote {
  customType: string;
  content: string;
  details: unknown;
}

/** A session's restores and rewinds, and the undos of those, oldest first. */
export function goingsBack(store: SessionStore, sessionId: string, cwd: string): OperationRecord[] {
  const records = cwd ? new OperationStore({ home: store.home }).around(cwd) : [];
  return records.filter((record) => record.owner === sessionId && isGoingBack(record));
}

const operationsOf = (session: SessionManager, store: SessionStore): OperationRecord[] =>
  session.isPersisted() && !session.isStatic()
    ? goingsBack(store, session.getSessionId(), session.getCwd())
    : [];

/** The move that the last rewind still has to make. It lapses if the conversation has gone on without it. */
export function pendingMove(session: SessionManager, store: SessionStore): PendingMove | undefined {
  const last = operationsOf(session, store).findLast(({ move, state }) => move && state === "finished");
  if (!last?.move || fateOfMove(session.tree, last) !== "pending") return undefined;
  const { id: operationId, move } = last;
  return {
    ...move,
    operationId,
    marker: OWN_ENTRIES.rewound.of({ operationId, filesMatch: move.filesMatch }),
  };
}

export function fateOfMove(
  tree: SessionTree,
  { id, time, move, state }: OperationRecord,
): "made" | "pending" | "lapsed" {
  if (!move || state !== "finished" || (move.to !== null && !tree.has(move.to))) return "lapsed";
  const { shape } = tree;
  // The marker is below its target, so it is later in the file.
  const target = move.to === null ? -1 : shape.find(move.to);
  let hasGoneOn = false;
  for (let place = target + 1; place < shape.size; place++) {
    hasGoneOn ||= shape.kind(place) === "user" && shape.time(place) > time;
    if (shape.parent(place) !== target || shape.kind(place) !== "other") continue;
    if (OWN_ENTRIES.rewound.read(tree.entries([shape.id(place)])[0])?.operationId === id) return "made";
  }
  return hasGoneOn ? "lapsed" : "pending";
}

/** What to tell the model at the cursor, if operations have left files other than as its branch describes them. */
export async function pendingNote(
  session: SessionManager,
  store: SessionStore,
): Promise<PendingNote | undefined> {
  const operations = operationsOf(session, store);
  if (operations.length === 0) return undefined;
  const { tree } = session;
  const path = tree.path(session.getLeafId()).reverse();
  const unheard = unheardOn(tree, path, operations);
  const [first, last] = [unheard[0], unheard.at(-1)];
  if (!first?.before || !last) return undefined;

  const checkpoints = openCheckpoints(store, session.getSessionFile());
  const known = filesKnownOn(session, path, first.time);
  const believed = known && checkpoints.has(known) ? known : first.before;
  const now = await checkpoints.snapshot(session.getCwd());
  const touched = new Set(unheard.flatMap(({ changes }) => changes.map(({ path }) => readable(path))));
  const files = (await checkpoints.changes(believed, now)).filter(({ path }) => touched.has(path));
  if (files.length === 0) return undefined;
  return { ...OWN_ENTRIES.restored.of({ operationId: last.id }), content: noteOf(last, files, now.root) };
}

/** The operations that came after the model last spoke on a branch, and after the last that it was told of. */
function unheardOn(
  tree: SessionTree,
  upwards: readonly string[],
  operations: readonly OperationRecord[],
): OperationRecord[] {
  for (const id of upwards) {
    const kind = tree.kindOf(id);
    if (kind === "assistant") {
      const spoke = tree.shape.time(tree.shape.find(id));
      return operations.filter(({ time }) => time > spoke);
    }
    const [entry] = kind === "customMessage" || kind === "other" ? tree.entries([id]) : [];
    const marker = OWN_ENTRIES.rewound.read(entry);
    const told = marker?.filesMatch ? marker : OWN_ENTRIES.restored.read(entry);
    const place = operations.findIndex((operation) => operation.id === told?.operationId);
    if (place >= 0) return operations.slice(place + 1);
  }
  // The model has not spoken on this branch, so there is nothing to correct.
  return [];
}

/** The checkpoint that a branch stood at before a time. Undefined if something that bears on the files came after it. */
function filesKnownOn(
  session: SessionManager,
  upwards: readonly string[],
  time: number,
): Snapshot | undefined {
  const { tree } = session;
  for (const id of upwards) {
    const kind = tree.kindOf(id);
    if (kind === "customMessage" && OWN_ENTRIES.restored.is(session.getEntry(id))) return undefined;
    if (tree.shape.time(tree.shape.find(id)) > time) continue;
    if (kind === "checkpoint") return OWN_ENTRIES.checkpoint.read(session.getEntry(id))?.snapshot;
    if (["assistant", "toolResult", "shell", "customMessage"].includes(kind)) return undefined;
  }
  return undefined;
}

function noteOf({ undoes, subject }: OperationRecord, files: readonly FileChange[], root: string): string {
  const unnamed = files.length - MOST_FILES_NAMED;
  const point = subject ? ` to ${subject}` : "";
  return [
    undoes.length > 0
      ? `The user has undone or redone a restore of the working files${point}.`
      : `The user has restored the working files${point}.`,
    `These files, in ${root}, are no longer as the conversation above left them:`,
    "",
    // Quoted, since a name may hold anything.
    ...files
      .slice(0, MOST_FILES_NAMED)
      .map(({ path, status }) => `- ${JSON.stringify(path)} ${FATES[status]}`),
    ...(unnamed > 0 ? [`- and ${counted(unnamed, "more file")}`] : []),
    "",
    "Do not rely on earlier edits to them. Read them again before you use or change them.",
  ].join("\n");
}
