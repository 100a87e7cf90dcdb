import { typedText } from "@offshoot/session-format";
import { type EntrySource, oneLine } from "@offshoot/session-format/internal";

const FORK_SUFFIX = / ?\(fork [0-9a-f]{4} at (?:the start|turn \d+)\)$/;
const TITLE_LENGTH = 60;
const GIST_LENGTH = 200;

export function cleanName(name: string): string {
  return name.replace(/\s*[\r\n]\s*/g, " ").trim();
}

/** The start of an entry's text, on one line. Empty if there is no such row. */
export function gistOf(source: EntrySource, row: number | undefined): string {
  return row === undefined ? "" : oneLine(source.read([row]).map(typedText).join(""), GIST_LENGTH);
}

export function firstPrompt(source: EntrySource): string {
  return gistOf(source, source.table.rows("user")[0]);
}

/** Names the parent, the place and the end of the id, so that two forks of one place differ too. */
export function forkTitle(parentTitle: string, forkId: string, turn: number): string {
  const place = turn === 0 ? "the start" : `turn ${turn}`;
  return `${oneLine(parentTitle.replace(FORK_SUFFIX, ""), TITLE_LENGTH)} (fork ${forkId.slice(-4)} at ${place})`.trim();
}

export function isForkTitle(name: string): boolean {
  return FORK_SUFFIX.test(name);
}
