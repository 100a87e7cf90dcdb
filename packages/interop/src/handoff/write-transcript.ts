import { existsSync } from "node:fs";
import { AtomicFile, type Pace, PRIVATE_FOLDER } from "@offshoot/disk";
import { OffshootError, type SessionTree } from "@offshoot/session-format";
import { type Carried, markOf, type NativeRecord, type TranscriptWriter } from "./native.ts";
import { placesBefore } from "./places.ts";
import type { Step } from "./steps.ts";

const BUFFERED_CHARACTERS = 1024 * 1024;

export interface History {
  carried?: Carried;
  /** What has no record of the agent's own. */
  steps: Step[];
}

/**
 * Writes a history as a new file, whole or not at all. Each record is marked with the entry at which the conversation
 * stands after it. By these marks an import knows what it already has, and where to hang what the agent adds.
 */
export async function writeTranscript(
  writer: TranscriptWriter,
  history: History,
  tree: SessionTree,
  leafId: string | null,
  pace: Pace,
): Promise<void> {
  const beforeRename = (): void => {
    if (existsSync(writer.path))
      throw new OffshootError("FILE_EXISTS", `There is already a file at ${writer.path}. Try again.`);
  };
  using file = new AtomicFile(writer.path, { folderMode: PRIVATE_FOLDER, beforeRename });
  const path = tree.path(leafId);
  const places = placesBefore(tree, path);
  let buffered = "";
  // A record's mark is known only once the next one that says something has come.
  let waiting: NativeRecord[] = [];
  const markWaiting = (entryId: string | null): void => {
    for (const record of waiting) {
      // What was handed over before has no entries of its own, and keeps its marks.
      const isMarked = record.entryId === undefined && tree.has(markOf(record.fields) ?? "");
      buffered += lineOf(isMarked ? record.fields : { ...record.fields, offshoot: { version: 1, entryId } });
    }
    waiting = [];
    if (buffered.length < BUFFERED_CHARACTERS) return;
    file.write(Buffer.from(buffered));
    buffered = "";
  };
  for (const record of recordsOf(writer, history, path)) {
    if (record.entryId !== undefined) markWaiting(places.get(record.entryId) ?? null);
    waiting.push(record);
    if (pace.isDue) await pace.pause();
  }
  markWaiting(leafId);
  file.write(Buffer.from(buffered));
  file.commit();
}

/** The carried records in their order, with each step at its place among them. */
function* recordsOf(
  writer: TranscriptWriter,
  { carried, steps }: History,
  path: string[],
): Generator<NativeRecord> {
  const order = new Map(path.map((id, index) => [id, index]));
  const pending = steps.toReversed();
  function* stepsBefore(index: number): Generator<NativeRecord> {
    for (let step = pending.at(-1); step && (order.get(step.entryId) ?? 0) < index; step = pending.at(-1)) {
      pending.pop();
      yield* writer.convert(step);
    }
  }
  yield* writer.opening();
  for (const record of carried?.records() ?? []) {
    if (record.entryId !== undefined) yield* stepsBefore(order.get(record.entryId) ?? 0);
    yield* writer.carry(record);
  }
  yield* stepsBefore(Number.POSITIVE_INFINITY);
  yield* writer.closing();
}

/** Half a surrogate pair is the only kind that JSON escapes, and both Codex and the providers refuse it. */
function lineOf(fields: object): string {
  const json = JSON.stringify(fields);
  return `${json.includes("\\ud") ? json.replace(/\\\\|\\ud[89a-f]../g, (found) => (found === "\\\\" ? found : "\ufffd")) : json}\n`;
}
