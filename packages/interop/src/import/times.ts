/** Later years do not fit in a file's name. */
const LATEST_TIME = Date.UTC(9999, 0);
const MINUTE_MS = 60_000;
const SECONDS_AND_ZONE = "00.000Z".length;

export function timeOf(stamp: string | undefined, fallback: number): number {
  const time = Date.parse(stamp ?? "");
  return time > 0 && time < LATEST_TIME ? time : fallback;
}

let lastMinute = { start: Number.NaN, text: "" };

/** `toISOString` for whole milliseconds. That is slow, so it is called once for the entries of each minute. */
export function isoTimeOf(time: number): string {
  const start = Math.floor(time / MINUTE_MS) * MINUTE_MS;
  if (start !== lastMinute.start)
    lastMinute = { start, text: new Date(start).toISOString().slice(0, -SECONDS_AND_ZONE) };
  const digits = String(time - start).padStart(5, "0");
  return `${lastMinute.text}${digits.slice(0, 2)}.${digits.slice(2)}Z`;
}
