import { expect } from "vitest";

/** Matches an error with this code whose message holds `text`. */
export function withCode(code: string, text = ""): unknown {
  return expect.objectContaining({ code, message: expect.stringContaining(text) });
}
