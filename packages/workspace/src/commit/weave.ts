// A weave holds every line that a file has had, in order, with the edits that added and removed it.
import { type Fit, invert, type Matches, slideBlocks } from "./line-matches.ts";

/** One hunk of the change from one version to the next. */
export interface Edit {
  /** The version that it led to, counted from 0. */
  step: number;
  added: Line[];
  /** The lines just above and below it at the time. */
  neighbours: (Line | undefined)[];
}

export interface Line {
  /** With its line ending. */
  text: string;
  /** Absent for a line of the base that no version had. */
  addedBy?: Edit;
  removedBy?: Edit;
  isInBase?: boolean;
}

export const isPresent = ({ addedBy, removedBy }: Line): boolean => Boolean(addedBy && !removedBy);

/** Whether a version had a line. */
export const wasIn = ({ addedBy, removedBy }: Line, step: number): boolean =>
  addedBy !== undefined && addedBy.step <= step && (!removedBy || removedBy.step > step);

/** The edit by which the file now differs from the base in a line, if it does. */
export function pendingEdit(line: Line): Edit | undefined {
  if (line.isInBase) return line.removedBy;
  return isPresent(line) ? line.addedBy : undefined;
}

/** Prefers a block that cuts no edit's lines in two. */
const wholeEdits =
  (lines: readonly Line[]): Fit =>
  ({ start, end }) =>
    seamAt(lines, start) + seamAt(lines, end);

const seamAt = (lines: readonly Line[], place: number): number =>
  Number(lines[place - 1]?.addedBy !== lines[place]?.addedBy);

const textsOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => text);

export class Weave {
  lines: Line[] = [];
  #steps = 0;

  /** Adds the next version. @param matches From its lines to those of the last. */
  add(texts: readonly string[], matches: Matches): void {
    const step = this.#steps++;
    const old = this.lines.filter(isPresent);
    const added = slideBlocks(texts, matches, old.length, ({ at }) => seamAt(old, at));
    const kept = slideBlocks(textsOf(old), invert(added, old.length), texts.length, wholeEdits(old));

    const parts: Line[][] = [];
    let edit: Edit = { step, added: [], neighbours: [undefined] };
    /** The lines since the last that stays: those that this edit removes, and those that were gone before. */
    let gone: Line[] = [];
    let [oldPlace, newPlace] = [0, 0];
    const endEdit = (until: number, below: Line | undefined): void => {
      edit.added = texts.slice(newPlace, until).map((text) => ({ text, addedBy: edit }));
      edit.neighbours.push(below);
      const place = placeAmong(gone, edit, below);
      parts.push(gone.slice(0, place), edit.added, gone.slice(place), below ? [below] : []);
      [edit, gone, newPlace] = [{ step, added: [], neighbours: [below] }, [], until + 1];
    };
    for (const line of this.lines) {
      const match = isPresent(line) ? kept[oldPlace++] : undefined;
      if (match === -1) line.removedBy = edit;
      if (match === undefined || match === -1) gone.push(line);
      else endEdit(match, line);
    }
    endEdit(texts.length, undefined);
    this.lines = parts.flat();
  }
}

/** New lines go just after those that they replace, and never between another line and those that it replaced. */
function placeAmong(gone: readonly Line[], edit: Edit, below: Line | undefined): number {
  const replaced = gone.findLastIndex(({ removedBy }) => removedBy === edit);
  if (replaced >= 0) return replaced + 1;
  const heirs = new Set([below?.addedBy]);
  let place = gone.length;
  for (const [index, line] of [...gone.entries()].reverse())
    if (heirs.has(line.removedBy)) {
      heirs.add(line.addedBy);
      place = index;
    }
  return place;
}
