// What the index keeps of one session.
import { resolve, sep } from "node:path";
import { crc32 } from "node:zlib";
import { canonical, within } from "@offshoot/disk";
import { entryText, type Snapshot, turnNoteOf } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { addTo } from "../collections.ts";
import { fingerprintOf } from "../matching/lines.ts";
import { callsIn, entriesByPrompt, finishedEdits } from "./calls.ts";

/** Keeps generated files from swelling the index. Fingerprints are hashes, so the smallest are a fair sample. */
const MOST_FINGERPRINTS = 200;

/** One file that a step changed. */
export interface FileRecord {
  /** From the project's root. */
  path: string;
  /** Its contents before and after, in the checkpoint store. Null for no file; absent in a step without checkpoints. */
  from?: string | null;
  to?: string | null;
  /** The fingerprints of the lines that it gained. */
  added: number[];
}

/** A turn or a merge. All other changes to the files are someone else's. */
export interface Step {
  /** The prompt, or the merge's entry. */
  entryId: string;
  /** The same in every session that has inherited it. */
  identity: string;
  /** In milliseconds since 1970. */
  start: number;
  end: number;
  root: string;
  /** Set if it ran on someone else's machine, where `root` was another folder. */
  sharedBy?: string;
  /** With checkpoints: its first and last trees, and the name under which the index has their difference. */
  trees?: { before: string; after: string; difference: string };
  /** Without: what its tool calls edited. */
  edited?: FileRecord[];
  /** The commit that was checked out when it began. */
  head?: string;
  pulled?: [from: string, to: string][];
  /** Set on a merge. */
  fork?: { sessionId: string; root: string | undefined };
}

export interface SessionSteps {
  steps: Step[];
  /** The snapshots of each difference that they name. */
  differences: Map<string, [Snapshot, Snapshot]>;
  /** The trees that are not on this machine. They may yet be pulled. */
  lacking: string[];
}

export function fingerprintsOf(lines: readonly string[]): number[] {
  const all = new Set(lines.flatMap((line) => fingerprintOf(line) ?? []));
  return [...all].sort((a, b) => a - b).slice(0, MOST_FINGERPRINTS);
}

/** @param root The top of the checkout that the session works in. */
export function stepsOf(
  session: SessionManager,
  root: string,
  isHere: (snapshot: Snapshot) => boolean,
): SessionSteps {
  const { tree } = session;
  const found: SessionSteps = { steps: [], differences: new Map(), lacking: [] };
  const timeOf = (id: string): number => tree.shape.time(tree.shape.find(id));
  const named = (entryId: string): Pick<Step, "entryId" | "identity" | "sharedBy"> => {
    const entry = session.getEntry(entryId);
    // Ids are short, and an imported fork has new times on what it copied.
    const identity = `${entryId} ${crc32(entry ? entryText(entry) : "")}`;
    return { entryId, identity, sharedBy: turnNoteOf(entry).author?.email };
  };
  const between = (
    before?: Snapshot,
    after?: Snapshot,
  ): Pick<Step, "root" | "head" | "trees"> | undefined => {
    if (!before || !after) return undefined;
    const lacking = [before, after].filter((snapshot) => !isHere(snapshot));
    found.lacking.push(...lacking.map(({ tree }) => tree));
    if (lacking.length > 0) return undefined;
    const difference = [before.tree, after.tree, before.leftOut, after.leftOut]
      .map((id) => id.slice(0, 16))
      .join("");
    if (before.tree !== after.tree) found.differences.set(difference, [before, after]);
    return {
      root: after.root,
      head: before.head,
      trees: { before: before.tree, after: after.tree, difference },
    };
  };

  const unrecorded = entriesByPrompt(tree);
  for (const { start, end, entryId } of tree.checkpointPairs()) {
    const promptId = promptAbove(session, entryId);
    const files = promptId === undefined ? undefined : between(start.snapshot, end?.snapshot);
    if (promptId === undefined || !end || !files) continue;
    unrecorded.delete(promptId);
    const pulled = end.pulled?.length ? end.pulled : undefined;
    found.steps.push({ ...named(promptId), ...files, start: start.time, end: end.time, pulled });
  }
  for (const { entryId, time, before, after, theirs, forkId, undoes } of tree.merges()) {
    const files = undoes ? undefined : between(before, after);
    const fork = { sessionId: forkId, root: theirs?.root };
    if (files) found.steps.push({ ...named(entryId), ...files, start: time, end: time, fork });
  }
  for (const [promptId, ids] of unrecorded) {
    const added = new Map<string, string[]>();
    for (const { path, lines } of finishedEdits(callsIn(tree.entries(ids))))
      for (const { sign, text } of lines) if (sign === "+") addTo(added, path, text);
    const edited = [...added].map(([path, lines]) => ({
      path: editedPath(session, root, path),
      added: fingerprintsOf(lines),
    }));
    const [start, end] = [timeOf(promptId), timeOf(ids.at(-1) ?? promptId)];
    if (edited.length > 0) found.steps.push({ ...named(promptId), root, start, end, edited });
  }
  return found;
}

/** A tool call's path from the root. One that lies outside stays whole, and is only ever compared. */
export function editedPath(session: SessionManager, root: string, path: string): string {
  const whole = resolve(session.getCwd(), path);
  const fromFolder = within(session.getCwd(), whole);
  const real = fromFolder === undefined ? whole : resolve(canonical(session.getCwd()), fromFolder);
  return (within(root, real) ?? whole).replaceAll(sep, "/");
}

/** The prompt whose turn an entry is in. Undefined for the user's own shell command. */
function promptAbove({ tree: { shape } }: SessionManager, entryId: string): string | undefined {
  let place = shape.find(entryId);
  if (shape.kind(place) === "shell") return undefined;
  while (place >= 0 && shape.kind(place) !== "user") place = shape.parent(place);
  return place < 0 ? undefined : shape.id(place);
}
