import type { IndexProgress } from "@offshoot/session-manager";

const TITLES = { catalog: "Indexing sessions", search: "Building the search index" };
/** Work on fewer files than this passes in silence, unless it takes a while. */
const MANY_FILES = 100;
const QUIET_MS = 300;
const TERMINAL_INTERVAL_MS = 80;
const LOG_INTERVAL_MS = 5000;
const CLEAR_LINE = "\r\x1b[2K";

export interface ProgressLine {
  show(text: string, files: number): void;
  /** A log that has had a line gets `last` too. */
  end(last?: string): void;
}

/** One line that updates in place on a terminal, and a line every few seconds in a log. */
export function progressLine(): ProgressLine {
  const inPlace = process.stderr.isTTY && process.env.TERM !== "dumb";
  let due: number | undefined;
  let shown = false;
  return {
    show(text, files) {
      const now = performance.now();
      due ??= files < MANY_FILES ? now + QUIET_MS : now;
      if (now < due) return;
      process.stderr.write(inPlace ? CLEAR_LINE + text : `${text}\n`);
      due = now + (inPlace ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
      shown = true;
    },
    end(last) {
      if (shown) process.stderr.write(inPlace ? CLEAR_LINE : last ? `${last}\n` : "");
      [due, shown] = [undefined, false];
    },
  };
}

export function progressReporter(): (progress: IndexProgress) => void {
  const line = progressLine();
  return ({ index, done, total }) =>
    done === total
      ? line.end(`${TITLES[index]}: done`)
      : line.show(`${TITLES[index]}: ${done} of ${total}`, total);
}
