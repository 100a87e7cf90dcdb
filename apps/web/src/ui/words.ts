import type { WireSessionInfo } from "@offshoot/rpc/client";
import type { Selection } from "@offshoot/session-format";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const compact = new Intl.NumberFormat("en", { notation: "compact" });
const day = new Intl.DateTimeFormat("en", { month: "short", day: "numeric" });
const month = new Intl.DateTimeFormat("en", { month: "short", year: "numeric" });

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function dollars(cost: number): string {
  return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 3 : 2)}`;
}

export function tokens(count: number): string {
  return `${compact.format(count)} tokens`;
}

export function ago(time: number, now: number): string {
  const elapsed = now - time;
  if (elapsed < MINUTE) return "now";
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)}m`;
  if (elapsed < DAY) return `${Math.floor(elapsed / HOUR)}h`;
  if (elapsed < 7 * DAY) return `${Math.floor(elapsed / DAY)}d`;
  return (elapsed < 300 * DAY ? day : month).format(time);
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? (path || "Unknown folder");
}

/** A fork that nobody named is called by what it asked, which is how it differs from its parent. */
export function titleOf({ autoNamed, firstOwnMessage, title }: WireSessionInfo): string {
  return (autoNamed && firstOwnMessage) || title || "New session";
}

export function forkPlace({ forkPoint }: WireSessionInfo): string {
  return forkPoint?.turn ? `turn ${forkPoint.turn}` : "the start";
}

export function rangeOf({ startLine, endLine }: Omit<Selection, "path">): string {
  return startLine === endLine ? String(startLine) : `${startLine}–${endLine}`;
}
