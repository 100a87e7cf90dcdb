// Which failures concern one session, and which concern the whole transfer.
import { OffshootError } from "@offshoot/session-format";
import { MissingObject } from "./git/objects.ts";

/** How git says that an object is missing. */
const LACKS_AN_OBJECT =
  /(bad|missing) (\w+ )?object|read (an object|[0-9a-f]{40})|unresolved delta|necessary objects|corrupt/i;

/** Whether a fresh mirror may mend a failure. A mirror borrows objects, which Offshoot's or git's `gc` may have removed. */
export function mayBeStale(error: unknown): boolean {
  if (error instanceof MissingObject) return true;
  if (!(error instanceof OffshootError)) return false;
  const said = error.code === "REMOTE_FAILED" ? error.detail : error.code === "GIT_FAILED" && error.message;
  return LACKS_AN_OBJECT.test(said || "");
}

/** Whether a failure is one session's alone, so that the transfer can go on with the others. */
export function isOfOneSession(error: unknown): error is OffshootError {
  return error instanceof OffshootError && error.code !== "CANCELLED" && !mayBeStale(error);
}

/** Puts a session's name before what went wrong with it. */
export function withTitle(title: string, error: unknown): unknown {
  if (!isOfOneSession(error)) return error;
  return new OffshootError(error.code, `“${title}”: ${error.message}`, {
    cause: error,
    detail: error.detail,
  });
}
