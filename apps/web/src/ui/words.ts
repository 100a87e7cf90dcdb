// The app is in English, and `Intl` takes long to start, so none of this uses it.
import type { WireSessionInfo } from "@offshoot/rpc/client";
import type { Selection } from "@offshoot/session-format";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}

/** The first few, for a sentence. */
export function someOf(items: readonly string[], most = 3): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

export function dollars(cost: number): string {
  return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 3 : 2)}`;
}

export function tokens(count: number): string {
  const [size, unit] =
    count >= 999_500 ? [count / 1e6, "M"] : count >= 1000 ? [count / 1000, "K"] : [count, ""];
  return `${Number(size.toFixed(size < 10 ? 1 : 0))}${unit} tokens`;
}

export function ago(date: Date, now: number): string {
  const elapsed = now - date.getTime();
  if (elapsed < MINUTE) return "now";
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)}m`;
  if (elapsed < DAY) return `${Math.floor(elapsed / HOUR)}h`;
  if (elapsed < 7 * DAY) return `${Math.floor(elapsed / DAY)}d`;
  const [, month, day, year] = date.toDateString().split(" ");
  return `${month} ${elapsed < 300 * DAY ? Number(day) : year}`;
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? (path || "Unknown folder");
}

/** A short name for each folder, with its parent's where two have the same. */
export function folderNames(folders: Iterable<string>): Map<string, string> {
  const distinct = [...new Set(folders)];
  const namesakes = Map.groupBy(distinct, baseName);
  return new Map(
    distinct.map((folder) => [
      folder,
      namesakes.get(baseName(folder))?.length === 1
        ? baseName(folder)
        : folder.split(/[/\\]/).slice(-2).join("/"),
    ]),
  );
}

export function titleOf({ shortTitle }: WireSessionInfo): string {
  return shortTitle || "New session";
}

export function forkPlace({ forkPoint }: WireSessionInfo): string {
  return forkPoint?.turn ? `turn ${forkPoint.turn}` : "the start";
}

export function rangeOf({ startLine, endLine }: Omit<Selection, "path">): string {
  return startLine === endLine ? String(startLine) : `${startLine}–${endLine}`;
}

export function size(bytes: number): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(bytes) / 3)));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB"][power]}`;
}

export function duration(ms: number): string {
  return ms < 60_000 ? `${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)} s` : `${Math.round(ms / 60_000)} min`;
}
