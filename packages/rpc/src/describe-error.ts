import { OffshootError } from "@offshoot/session-format";

/** An error as it goes on the wire. */
export function describeError(error: unknown): {
  error: string;
  code: OffshootError["code"];
  detail?: string;
} {
  if (error instanceof OffshootError) return { error: error.message, code: error.code, detail: error.detail };
  return { error: `Offshoot hit a fault of its own: ${error}`, code: "INTERNAL" };
}
