import { OffshootError } from "../errors.ts";
import { CURRENT_SESSION_VERSION, type SessionHeader, sessionHeaderSchema } from "../schema/header.ts";

/** Compiling a schema takes far longer than checking one header with it. */
const ONCE = { jitless: true };

export interface ReadHeader {
  header: SessionHeader;
  storedVersion: number;
}

/** Upgrades a `session` record. A field of the wrong type counts as absent; without an id it is no header. */
export function readHeader(record: object, source: string): ReadHeader | undefined {
  const fields: Record<string, unknown> = { ...record };
  const storedVersion = Math.max(1, Number(fields.version ?? 1) || 1);
  if (storedVersion > CURRENT_SESSION_VERSION) {
    throw new OffshootError(
      "UNSUPPORTED_VERSION",
      `${source} is in session format ${storedVersion}, and this Offshoot reads up to ${CURRENT_SESSION_VERSION}. Update Offshoot to open it.`,
    );
  }
  for (const issue of sessionHeaderSchema.safeParse(fields, ONCE).error?.issues ?? [])
    delete fields[String(issue.path[0])];
  const { version: _stored, ...rest } = fields;
  const upgraded = {
    type: "session",
    version: CURRENT_SESSION_VERSION,
    id: "",
    timestamp: "",
    cwd: "",
    ...rest,
  };
  const header = sessionHeaderSchema.safeParse(upgraded, ONCE).data;
  return header && { header, storedVersion };
}

/** A stand-in for a lost header, from what is left of it, the file's name and the first entry. */
export function rebuildHeader(
  remains: string,
  source: string,
  firstEntry: { id: string; time: number },
): SessionHeader {
  const salvage = (key: string): string | undefined => {
    if (!/"(session|cwd)"/.test(remains)) return undefined;
    const literal = new RegExp(`"${key}"\\s*:\\s*("(?:[^"\\\\\\p{Cc}]|\\\\["\\\\/])*")`, "u").exec(
      remains,
    )?.[1];
    return literal === undefined ? undefined : String(JSON.parse(literal));
  };
  const idInName = /\d{3}Z_([\w.-]+)\.jsonl$/.exec(source)?.[1];
  const parentSession = salvage("parentSession");
  return {
    type: "session",
    version: CURRENT_SESSION_VERSION,
    id: idInName ?? (salvage("id") || `recovered-${firstEntry.id}`),
    timestamp: new Date(firstEntry.time).toISOString(),
    cwd: salvage("cwd") ?? "",
    ...(parentSession ? { parentSession } : {}),
  };
}
