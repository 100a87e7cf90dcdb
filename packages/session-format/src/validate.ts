import type * as z from "zod";
import { OffshootError } from "./errors.ts";

const FAULTS_SHOWN = 5;

/** Throws `INVALID_ARGUMENT`, with the sentence `refusal` and then what is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown, refusal: string): Value {
  const { data, error } = schema.safeParse(value);
  if (error)
    throw new OffshootError("INVALID_ARGUMENT", `${refusal} ${describeFaults(error)}`, { cause: error });
  return data;
}

/** The first few faults on one line, each after its field's name. */
export function describeFaults({ issues }: z.ZodError): string {
  return issues
    .slice(0, FAULTS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}
