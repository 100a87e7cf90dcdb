import type { IndexProgress } from "@offshoot/session-manager";

const TITLES = { catalog: "Indexing sessions", search: "Building the search index" };
/** Work on fewer files than this passes in silence, unless it takes a while. */
const MANY_FILES = 100;
const QUIET_MS = 300;
const TERMINAL_INTERVAL_MS = 80;
const LOG_INTERVAL_MS = 5000;
const CLEAR_LINE = "\r\x1b[2K";

/** One line that updates in place on a terminal, and a line every few seconds in a log. */
export function progressReporter(): (progress: IndexProgress) => void {
  const inPlace = process.stderr.isTTY && process.env.TERM !== "dumb";
  let due = 0;
  let shown = false;
  return ({ index, done, total }) => {
    const now = performance.now();
    if (done === 0) due = total < MANY_FILES ? now + QUIET_MS : now;
    if (done === total) {
      if (shown) process.stderr.write(inPlace ? CLEAR_LINE : `${TITLES[index]}: done\n`);
      shown = false;
    } else if (now >= due) {
      const text = `${TITLES[index]}: ${done} of ${total}`;
      process.stderr.write(inPlace ? CLEAR_LINE + text : `${text}\n`);
      due = now + (inPlace ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
      shown = true;
    }
  };
}
