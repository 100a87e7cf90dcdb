const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const MINUTE_MS = 60_000;

/** The end of a UUID, since those made close together begin alike. Any other id is shown whole. */
export function shortId(id: string): string {
  return UUID.test(id) ? id.slice(-8) : id;
}

export function titleOf({ title }: { title: string }): string {
  return title || "(no prompts yet)";
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function dollars(cost: number): string {
  return cost > 0 && cost < 0.005 ? "<$0.01" : `$${cost.toFixed(2)}`;
}

export function tokens(number: number): string {
  return `${number.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 })} tokens`;
}

/** How long ago, up to a month; then the date. */
export function age(isoTime: string): string {
  const time = Date.parse(isoTime);
  if (Number.isNaN(time)) return "";
  const minutes = Math.floor((Date.now() - time) / MINUTE_MS);
  if (minutes < -1 || minutes >= 30 * 24 * 60) return new Date(time).toISOString().slice(0, 10);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes}m ago`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / (24 * 60))}d ago`;
}

export function size(bytes: number): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(bytes) / 3)));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB"][power]}`;
}

export function duration(ms: number): string {
  if (ms < MINUTE_MS) return `${Number((ms / 1000).toFixed(ms < 10_000 ? 1 : 0))} s`;
  return ms < 90 * MINUTE_MS
    ? `${Number((ms / MINUTE_MS).toFixed(1))} min`
    : `${Number((ms / MINUTE_MS / 60).toFixed(1))} h`;
}
