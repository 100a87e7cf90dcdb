import { recency } from "@offshoot/session-format/internal/shared";

export {
  counted as count,
  dollars,
  duration,
  size,
  spent,
  spentOwnAndInherited,
  tokens,
} from "@offshoot/session-format/internal/shared";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** The end of a UUID, since those made close together begin alike. Any other id is shown whole. */
export function shortId(id: string): string {
  return UUID.test(id) ? id.slice(-8) : id;
}

export function titleOf({ title }: { title: string }): string {
  return title || "(no prompts yet)";
}

/** How long ago, up to a month; then the date. */
export function age(isoTime: string): string {
  const time = Date.parse(isoTime);
  if (Number.isNaN(time)) return "";
  const recent = recency(Date.now() - time);
  if (recent === undefined) return new Date(time).toISOString().slice(0, 10);
  return recent === "now" ? "just now" : `${recent} ago`;
}
