// Numbers as people read them. Offshoot is in English, and `Intl` takes long to start, so none of this uses it.
import type { UsageTotals } from "./usage.ts";

const UNKNOWN = "cost unknown";
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}

/** To the cent, and below ten cents to a tenth of one. */
export function dollars(cost: number): string {
  if (cost > 0 && cost < 0.0005) return "<$0.001";
  return `$${cost < 0.1 ? cost.toFixed(3).replace(/0$/, "") : cost.toFixed(2)}`;
}

/** A total, some of whose parts may have no known cost: "$1.20", "at least $1.20" or "cost unknown". */
export function spent({ cost, costUnknown }: { cost: number; costUnknown?: boolean }): string {
  if (!costUnknown) return dollars(cost);
  return cost < 0.0005 ? UNKNOWN : `at least ${dollars(cost)}`;
}

/** "$1.20 own, $3.00 inherited" */
export function spentOwnAndInherited(own: UsageTotals, inherited: UsageTotals): string {
  const part = (usage: UsageTotals, whose: string): string =>
    spent(usage) === UNKNOWN ? `${whose} ${UNKNOWN}` : `${spent(usage)} ${whose}`;
  if (spent(own) === UNKNOWN && spent(inherited) === UNKNOWN) return UNKNOWN;
  return `${part(own, "own")}, ${part(inherited, "inherited")}`;
}

export function tokens(count: number): string {
  return `${inThousands(count, ["", "K", "M", "B"])} tokens`;
}

export function size(bytes: number): string {
  return inThousands(bytes, [" B", " kB", " MB", " GB"]);
}

export function duration(ms: number): string {
  if (ms < MINUTE_MS) return `${Number((ms / 1000).toFixed(ms < 10_000 ? 1 : 0))} s`;
  return ms < 90 * MINUTE_MS
    ? `${Number((ms / MINUTE_MS).toFixed(1))} min`
    : `${Number((ms / HOUR_MS).toFixed(1))} h`;
}

/** How long ago, as "now", "5m", "3h" or "2d". Undefined where a date says more: after a month, or in the future. */
export function recency(elapsedMs: number): string | undefined {
  if (elapsedMs < -MINUTE_MS || elapsedMs >= 30 * DAY_MS) return undefined;
  if (elapsedMs < MINUTE_MS) return "now";
  if (elapsedMs < HOUR_MS) return `${Math.floor(elapsedMs / MINUTE_MS)}m`;
  return elapsedMs < DAY_MS ? `${Math.floor(elapsedMs / HOUR_MS)}h` : `${Math.floor(elapsedMs / DAY_MS)}d`;
}

/** To three figures, where each unit is a thousand of the one before. */
function inThousands(amount: number, units: readonly string[]): string {
  const rounded = Number(amount.toPrecision(3));
  const power = Math.min(units.length - 1, Math.max(0, Math.floor(Math.log10(rounded) / 3)));
  return `${Number((rounded / 1000 ** power).toPrecision(3))}${units[power]}`;
}
