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

    const woven: Line[] = [];
    let edit: Edit = { step, added: [], neighbours: [undefined] };
    let [oldPlace, newPlace] = [0, 0];
    const endEdit = (until: number, below: Line | undefined): void => {
      for (const text of texts.slice(newPlace, until)) edit.added.push({ text, addedBy: edit });
      for (const line of edit.added) woven.push(line);
      edit.neighbours.push(below);
      [edit, newPlace] = [{ step, added: [], neighbours: [below] }, until + 1];
    };
    for (const line of this.lines) {
      const match = isPresent(line) ? kept[oldPlace++] : undefined;
      if (match === -1) line.removedBy = edit;
      else if (match !== undefined) endEdit(match, line);
      woven.push(line);
    }
    endEdit(texts.length, undefined);
    this.lines = woven;
  }

  /**
   * Marks the lines that a base has, such as the committed file, which need not be any of the versions.
   * @param matches From the lines of the version `step`, which is the most like it, to those of the base.
   */
  markBase(texts: readonly string[], step: number, matches: Matches): void {
    const wasThere = ({ addedBy, removedBy }: Line): boolean =>
      addedBy !== undefined && addedBy.step <= step && (removedBy?.step ?? Number.POSITIVE_INFINITY) > step;
    const then = this.lines.filter(wasThere);
    const places = slideBlocks(textsOf(then), matches, texts.length, wholeEdits(then));
    const placeOf = new Map(then.map((line, index) => [line, places[index] ?? -1]));

    const woven: Line[] = [];
    let [gap, next]: [Line[], number] = [[], 0];
    /** What the base has between two matched lines may be in an earlier or a later version. */
    const closeGap = (until: number): void => {
      let passed = 0;
      for (const text of texts.slice(next, until)) {
        const found = gap.findIndex((line, place) => place >= passed && line.text === text);
        for (; passed < found; passed++) woven.push(gap[passed] as Line);
        const line = found < 0 ? { text } : (gap[passed++] as Line);
        woven.push(Object.assign(line, { isInBase: true }));
      }
      for (const line of gap.slice(passed)) woven.push(line);
      [gap, next] = [[], until + 1];
    };
    for (const line of this.lines) {
      const place = placeOf.get(line) ?? -1;
      if (place < 0) gap.push(line);
      else {
        closeGap(place);
        woven.push(Object.assign(line, { isInBase: true }));
      }
    }
    closeGap(texts.length);
    this.lines = woven;
  }
}
