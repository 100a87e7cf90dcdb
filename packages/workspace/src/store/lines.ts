// Lines as evidence of where a change has gone, for when the edits around it keep a three-way merge from saying.
import type { Objects } from "./objects.ts";
import { type Change, idOf, isFile, type Version } from "./versions.ts";

/** The different lines of a saved file, without their indentation. Anything else has none. */
export async function linesIn(objects: Objects, version: Version): Promise<Set<string>> {
  return isFile(version) ? distinctLines(await objects.load(idOf(version))) : new Set();
}

export function distinctLines(bytes: Buffer): Set<string> {
  const lines = bytes.toString("latin1").split("\n");
  return new Set(lines.map((line) => line.trim()).filter(Boolean));
}

export function onlyIn(lines: ReadonlySet<string>, others: ReadonlySet<string>): Set<string> {
  return new Set([...lines].filter((line) => !others.has(line)));
}

/** For each line that only one side of a change has, whether that is the later side. */
export async function changedLines(objects: Objects, { from, to }: Change): Promise<Map<string, boolean>> {
  const [before, after] = await Promise.all([linesIn(objects, from), linesIn(objects, to)]);
  return new Map([...onlyIn(before, after), ...onlyIn(after, before)].map((line) => [line, after.has(line)]));
}

/** Whether at least half of some lines are among others, which is also git's measure for a rename. */
export function areMostlyIn(lines: ReadonlySet<string>, others: ReadonlySet<string>): boolean {
  return lines.size > 0 && onlyIn(lines, others).size <= lines.size / 2;
}
