import type { WireSessionInfo } from "@offshoot/client";
import type { Selection } from "@offshoot/session-format";
import { recency } from "@offshoot/session-format/internal/shared";

export {
  counted,
  dollars,
  duration,
  size,
  spent,
  spentOwnAndInherited,
  tokens,
} from "@offshoot/session-format/internal/shared";

/** After this long, a month is named with its year and not its day. */
const LONG_AGO_MS = 300 * 24 * 3_600_000;

/** The first few, for a sentence. */
export function someOf(items: readonly string[], most = 3): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

export function ago(date: Date, now: number): string {
  const elapsed = now - date.getTime();
  const [, month, day, year] = date.toDateString().split(" ");
  // The server's clock may be ahead of this one.
  return recency(Math.max(0, elapsed)) ?? `${month} ${elapsed < LONG_AGO_MS ? Number(day) : year}`;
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

export function forkPointName({ forkPoint }: WireSessionInfo): string {
  return forkPoint?.turn ? `turn ${forkPoint.turn}` : "the start";
}

export function rangeOf({ startLine, endLine }: Omit<Selection, "path">): string {
  return startLine === endLine ? String(startLine) : `${startLine}–${endLine}`;
}
