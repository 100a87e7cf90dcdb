import { OffshootError } from "@offshoot/session-format";

interface Named {
  id: string;
  name: string | null;
  path: string;
  title: string;
}

const MAX_CANDIDATES = 20;

export function looksLikePath(reference: string): boolean {
  return /[/\\]|\.jsonl$/.test(reference);
}

/** The sessions that fit by the first rule that any fits: id, name, start or end of an id, name in any case. */
export function matchSessions<Session extends Named>(
  sessions: readonly Session[],
  reference: string,
): Session[] {
  const folded = fold(reference);
  const rules: ((session: Session) => boolean)[] = [
    ({ id }) => id === reference,
    ({ name }) => name === reference,
    ({ id }) => fold(id).startsWith(folded) || fold(id).endsWith(folded),
    ({ name }) => name !== null && fold(name) === folded,
  ];
  return (folded && rules.map((rule) => sessions.filter(rule)).find((matches) => matches.length > 0)) || [];
}

export function ambiguousSession(reference: string, candidates: readonly Named[]): OffshootError {
  const sameId = new Set(candidates.map(({ id }) => id)).size < candidates.length;
  const lines = candidates
    .slice(0, MAX_CANDIDATES)
    .map(({ id, title, path }) => `${id}  ${sameId ? path : title}`);
  if (candidates.length > MAX_CANDIDATES) lines.push(`and ${candidates.length - MAX_CANDIDATES} more`);
  const message = `${JSON.stringify(reference)} fits ${candidates.length} sessions. Name one by its ${sameId ? "path" : "id"}.`;
  return new OffshootError("AMBIGUOUS_SESSION", message, { detail: lines.join("\n") });
}

function fold(text: string): string {
  return text.normalize().trim().toLowerCase();
}
