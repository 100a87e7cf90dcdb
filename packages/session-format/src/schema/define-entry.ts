import type * as z from "zod";
import type { SessionEntry } from "./entries.ts";

/** What a kind's schema holds besides its version. */
type Fields<Stored> = Omit<Stored, "version">;

/** A kind of entry that Offshoot adds to pi's, told from others by its `customType`. */
export interface OwnEntry<Name extends string> {
  readonly customType: Name;
  /** Whether the entry is of this kind, in any version and even if damaged. */
  is(entry: SessionEntry | undefined): boolean;
}

/** A kind that carries versioned fields under `Key`. */
export interface OwnRecord<Name extends string, Key extends string, Stored> extends OwnEntry<Name> {
  /** What to store for a new entry. */
  of(fields: Fields<Stored>): { customType: Name } & Record<Key, unknown>;
  /** Undefined for an entry of another kind, of a later version, or damaged. */
  read(entry: SessionEntry | undefined): Fields<Stored> | undefined;
}

/** A `custom` entry, which the model never sees. */
export function defineData<Name extends string, Stored extends { version: 1 }>(
  customType: Name,
  schema: z.ZodType<Stored>,
): OwnRecord<Name, "data", Stored> {
  const { is } = define("custom", customType);
  return {
    customType,
    is,
    of: (fields) => ({ customType, data: { version: 1, ...fields } }),
    read: (entry) => (is(entry) ? fieldsOf(schema, entry?.data) : undefined),
  };
}

/** A `custom_message` entry, whose text the model reads. */
export function defineMessage<Name extends string>(customType: Name): OwnEntry<Name> {
  return define("custom_message", customType);
}

/** A message with `details`, which the model never sees. */
export function defineDetailedMessage<Name extends string, Stored extends { version: 1 }>(
  customType: Name,
  schema: z.ZodType<Stored>,
): OwnRecord<Name, "details", Stored> {
  const { is } = defineMessage(customType);
  return {
    customType,
    is,
    of: (fields) => ({ customType, details: { version: 1, ...fields } }),
    read: (entry) => (is(entry) ? fieldsOf(schema, entry?.details) : undefined),
  };
}

function define<Name extends string>(type: "custom" | "custom_message", customType: Name): OwnEntry<Name> {
  return { customType, is: (entry) => entry?.type === type && entry.customType === customType };
}

function fieldsOf<Stored extends { version: 1 }>(
  schema: z.ZodType<Stored>,
  stored: unknown,
): Fields<Stored> | undefined {
  const { data } = schema.safeParse(stored);
  if (!data) return undefined;
  const { version: _version, ...fields } = data;
  return fields;
}
