import { OffshootError } from "@offshoot/session-format";
import { validate } from "@offshoot/session-format/internal/shared";
import type * as z from "zod";

/** For a request's body and a line of standard input. Room for several images. */
export const MAX_REQUEST_BYTES = 64 * 1024 * 1024;

export function parseWith<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  return validate(schema, value, `The ${what} is not valid.`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `This is not JSON: ${cause instanceof Error ? cause.message : cause}`,
      { cause },
    );
  }
}

export function requestTooLarge(): OffshootError {
  return new OffshootError(
    "LIMIT_EXCEEDED",
    `A request may be up to ${MAX_REQUEST_BYTES / 2 ** 20} MiB. Send less, or smaller images.`,
  );
}
