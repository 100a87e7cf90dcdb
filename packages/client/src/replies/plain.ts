import * as z from "zod";

/** The reply of an operation that has nothing to say. */
export const nothingSchema = z.null();
export const okSchema = z.object({ ok: z.literal(true) });
