// Comments on lines of code, which wait in the browser until they are made into a prompt.
import type { DiffLine } from "@offshoot/session-format/internal/diffs";
import { fenced } from "@offshoot/session-format/internal/shared";
import * as z from "zod/mini";
import { createStored } from "../data/stored.ts";
import { rangeOf } from "../ui/words.ts";

/** Of a longer selection the start and the end are quoted, and the agent can read the rest. */
const QUOTED_LINES = 40;
const QUOTED_CHARACTERS = 500;

const commentSchema = z.object({
  id: z.string(),
  /** From the session's folder. */
  path: z.string(),
  /** Such as "12–14". */
  lines: z.string(),
  /** Whether all its lines were removed, so that those numbers are the old file's. */
  areRemoved: z.boolean(),
  quote: z.string(),
  isDiff: z.boolean(),
  /** Its last line, under which it is shown. */
  anchor: z.object({ isRemoved: z.boolean(), number: z.number(), text: z.string() }),
  text: z.string(),
});

export type Comment = z.infer<typeof commentSchema>;

const NONE: Comment[] = [];
const useAll = createStored<Record<string, Comment[]>>(
  "comments",
  z.record(z.string(), z.array(commentSchema)),
  {},
);

export function useComments(sessionId: string): Comment[] {
  return useAll((all) => all[sessionId] ?? NONE);
}

export function changeComments(sessionId: string, change: (comments: Comment[]) => Comment[]): void {
  const { [sessionId]: before = [], ...others } = useAll.getState();
  const comments = change(before);
  useAll.setState(comments.length > 0 ? { ...others, [sessionId]: comments } : others, true);
}

export const isWritten = ({ text }: Comment): boolean => text.trim() !== "";

/** Undefined if the selection has no line of the file. */
export function newComment(path: string, selected: readonly DiffLine[]): Comment | undefined {
  const numbered = selected.filter(({ number }) => number !== undefined);
  const present = numbered.filter(({ sign }) => sign !== "-");
  const named = present.length > 0 ? present : numbered;
  const last = numbered.at(-1);
  if (!last) return undefined;
  const isDiff = numbered.some(({ sign }) => sign !== " ");
  const quoted = selected.map(({ sign, text }) =>
    sign === "gap" ? "…" : (isDiff ? sign : "") + text.slice(0, QUOTED_CHARACTERS),
  );
  if (quoted.length > QUOTED_LINES) quoted.splice(QUOTED_LINES / 2, quoted.length - QUOTED_LINES, "…");
  return {
    id: `${Date.now()} ${Math.random()}`,
    path,
    lines: rangeOf({ startLine: Number(named[0]?.number), endLine: Number(named.at(-1)?.number) }),
    areRemoved: present.length === 0,
    quote: quoted.join("\n"),
    isDiff,
    anchor: {
      isRemoved: last.sign === "-",
      number: Number(last.number),
      text: last.text.slice(0, QUOTED_CHARACTERS),
    },
    text: "",
  };
}

/** The index of the line that a comment goes under: the nearest that still reads as its anchor did. -1 if none does. */
export function anchorIndex(lines: readonly DiffLine[], { anchor }: Comment): number {
  let [found, nearest] = [-1, Infinity];
  for (const [index, { sign, number, text }] of lines.entries()) {
    const distance = Math.abs(Number(number) - anchor.number);
    if (
      distance < nearest &&
      (sign === "-") === anchor.isRemoved &&
      text.slice(0, QUOTED_CHARACTERS) === anchor.text
    )
      [found, nearest] = [index, distance];
  }
  return found;
}

export function whereIs({ lines, areRemoved }: Comment): string {
  return `${areRemoved ? "removed " : ""}${lines.includes("–") ? "lines" : "line"} ${lines}`;
}

/** The prompt that asks the agent to address some comments, in order of file and line. */
export function promptOf(comments: readonly Comment[]): string {
  const parts = comments
    .toSorted((a, b) => a.path.localeCompare(b.path) || a.anchor.number - b.anchor.number)
    .map((comment) => {
      const { path, quote, isDiff, text } = comment;
      return `${path}, ${whereIs(comment)}:\n${fenced(quote, isDiff ? "diff" : "")}\n${text.trim()}`;
    });
  return ["Address these comments on the code.", ...parts].join("\n\n");
}
