import { printNotes } from "./output.ts";

const INTERVAL_MS = 100;

export interface LiveRows {
  /** Each row must fit on a line. A log gets only those whose `state` has changed. */
  show(rows: { text: string; state: string }[]): void;
  /** Lets `print` write lines that stay. */
  above(print: () => void): void;
  clear(): void;
}

/** Rows that update in place on a terminal. */
export function liveRows(): LiveRows {
  const inPlace = process.stderr.isTTY && process.env.TERM !== "dumb";
  let latest: Parameters<LiveRows["show"]>[0] = [];
  let drawn = 0;
  let timer: NodeJS.Timeout | undefined;
  const draw = (): void => {
    timer = undefined;
    // The cursor cannot go back up past the top of the screen.
    const room = (process.stderr.rows || 24) - 2;
    const lines = latest.map(({ text }) => text);
    if (lines.length > room) lines.splice(room - 1, Infinity, `and ${lines.length - room + 1} more`);
    const [noWrap, wrap] = ["\x1b[?7l", "\x1b[?7h"];
    process.stderr.write(
      `${drawn > 0 ? `\r\x1b[${drawn}A` : ""}\x1b[J${noWrap}${lines.map((line) => `${line}\n`).join("")}${wrap}`,
    );
    drawn = lines.length;
  };
  return {
    show(rows) {
      if (inPlace) timer ??= setTimeout(draw, INTERVAL_MS);
      else
        printNotes(
          rows.flatMap(({ text, state }, place) =>
            state === (latest[place]?.state ?? "waiting") ? [] : text,
          ),
        );
      latest = rows;
    },
    above(print) {
      if (drawn > 0) process.stderr.write(`\r\x1b[${drawn}A\x1b[J`);
      drawn = 0;
      print();
    },
    clear() {
      clearTimeout(timer);
      latest = [];
      if (inPlace) draw();
    },
  };
}
