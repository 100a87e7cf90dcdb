// Of the lines in which a text file differs from a base, those that a session added and removed.
import { matchLines } from "../store/history.ts";
import type { Objects } from "../store/objects.ts";
import type { Matches } from "./line-matches.ts";
import { hasMovedOthersLine, type IsOwn, isMixed } from "./mixed-lines.ts";
import { placeBase } from "./place-base.ts";
import { isPresent, type Line, pendingEdit, Weave } from "./weave.ts";

export interface OwnLines {
  /** The base with only the session's edits. */
  id: string;
  /** The versions whose edits those are. */
  steps: Set<number>;
}

interface Text {
  id: string;
  lines: string[];
}

/** Undefined if the session's edits and another's cannot be told apart. @param versions Oldest first. */
export async function ownLines(
  objects: Objects,
  baseId: string,
  versions: readonly { id: string; isOwn: boolean }[],
): Promise<OwnLines | undefined> {
  const read = async (id: string): Promise<Text> => ({
    id,
    lines: (await objects.load(id)).toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [],
  });
  const [base, weave] = [await read(baseId), new Weave()];
  let last: Text | undefined;
  let nearest = { step: 0, text: base, distance: Number.POSITIVE_INFINITY };
  for (const [step, { id }] of versions.entries()) {
    const text = await read(id);
    weave.add(text.lines, await match(objects, text, last));
    const distance = distanceBetween(base, text);
    if (distance < nearest.distance) nearest = { step, text, distance };
    last = text;
  }
  const woven = placeBase(weave.lines, base.lines, {
    step: nearest.step,
    matches: await match(objects, nearest.text, base),
  });

  const isOwn: IsOwn = (edit) => edit !== undefined && versions[edit.step]?.isOwn === true;
  if (!woven || hasMovedOthersLine(woven, isOwn)) return undefined;
  const [taken, steps] = [new Set<Line>(), new Set<number>()];
  for (const hunk of hunksOf(woven)) {
    const own = hunk.filter((line) => isOwn(pendingEdit(line)));
    if (isMixed(hunk, own, isOwn, nearest.step)) return undefined;
    for (const line of own) {
      taken.add(line);
      steps.add(pendingEdit(line)?.step ?? 0);
    }
  }
  const lines = woven.filter((line) => Boolean(line.isInBase) !== taken.has(line));
  // A last line that has no ending needs one, now that it is followed.
  const ended = lines.map(({ text }, place) =>
    text.endsWith("\n") || !lines[place + 1] ? text : `${text}\n`,
  );
  return { id: objects.write(Buffer.from(ended.join(""), "latin1")), steps };
}

async function match(objects: Objects, text: Text, other: Text | undefined): Promise<Matches> {
  if (other?.id === text.id) return [...text.lines.keys()];
  const places = other ? await matchLines(objects, other.id, text.id) : [];
  // Here a line's ending is part of it.
  return text.lines.map((line, index) =>
    other?.lines[places[index] ?? -1] === line ? (places[index] ?? -1) : -1,
  );
}

/** How many lines only one of two texts has, wherever they stand. */
function distanceBetween(first: Text, second: Text): number {
  const counts = new Map<string, number>();
  for (const line of first.lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  for (const line of second.lines) counts.set(line, (counts.get(line) ?? 0) - 1);
  return [...counts.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

/** The runs of lines in which the file differs from the base, with the lines that came and went there. */
function hunksOf(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (line.isInBase && isPresent(line)) runs.push([]);
    else runs.at(-1)?.push(line);
  }
  const textOf = (some: Line[]): string => some.map(({ text }) => text).join("");
  return runs.filter(
    (run) => textOf(run.filter(({ isInBase }) => isInBase)) !== textOf(run.filter(isPresent)),
  );
}
