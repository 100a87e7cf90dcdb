// Reads the fields of a foreign record, where nothing is trusted to have the type that it should. A field of the wrong
// type reads as missing. A zod schema would visit every field that a record might have; these visit the few that it has.
import * as z from "zod";

/** Takes any value, and never throws. */
type Reader<Value> = (value: unknown) => Value;

type Shape = Record<string, Reader<unknown>>;
type AlwaysSet<Of extends Shape> = {
  [Key in keyof Of]: undefined extends ReturnType<Of[Key]> ? never : Key;
}[keyof Of];
type Fields<Of extends Shape> = { [Key in keyof Of]?: ReturnType<Of[Key]> } & {
  [Key in AlwaysSet<Of>]: ReturnType<Of[Key]>;
};

export const anything: Reader<unknown> = (value) => value;
export const text: Reader<string | undefined> = (value) => (typeof value === "string" ? value : undefined);
export const flag: Reader<boolean | undefined> = (value) => (typeof value === "boolean" ? value : undefined);
export const amount: Reader<number | undefined> = (value) =>
  typeof value === "number" && value >= 0 && value < Infinity ? value : undefined;
/** It may be written as text. A missing one is 0. */
export const count: Reader<number> = (value) =>
  typeof value === "object" ? 0 : (amount(Number(value)) ?? 0);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object with these fields. Anything else reads as an empty one. */
export function fields<Of extends Shape>(shape: Of): Reader<Fields<Of>> {
  const readers = new Map(Object.entries(shape));
  const alwaysSet = [...readers].filter(([, read]) => read(undefined) !== undefined);
  return (value) => {
    const found: Record<string, unknown> = {};
    if (isObject(value))
      for (const key in value) {
        const read = readers.get(key);
        if (read) found[key] = read(value[key]);
      }
    for (const [key, read] of alwaysSet) found[key] ??= read(undefined);
    return found as Fields<Of>;
  };
}

/** An object with these fields, which may be missing. */
export function part<Of extends Shape>(shape: Of): Reader<Fields<Of> | undefined> {
  const read = fields(shape);
  return (value) => (isObject(value) ? read(value) : undefined);
}

export function list<Item>(read: Reader<Item>): Reader<Item[] | undefined> {
  return (value) => (Array.isArray(value) ? value.map(read) : undefined);
}

/** A value that is of use only if all of it is as the schema says. */
export function whole<Value>(schema: z.ZodType<Value>): Reader<Value | undefined> {
  return (value) => (value === undefined ? undefined : schema.safeParse(value).data);
}

/** Our entry at which the conversation stands after a record that a handoff wrote. */
export interface HandoffMark {
  entryId: string | null;
}

export const handoffMark: Reader<HandoffMark | undefined> = whole(
  z.object({ version: z.literal(1), entryId: z.string().nullable() }),
);
