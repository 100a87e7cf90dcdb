// What we read of an agent's answers. The SDK checks what an agent sends unasked, but not these.
import * as z from "zod";
import { listOf } from "../list-of.ts";

const text = z.string().nullish().catch(undefined);
const flag = z.boolean().catch(false);
/** A capability is there if it is an object. */
const offered = z.unknown().optional().transform(Boolean);
const count = z.number().nonnegative().catch(0);

/** A list that the agent may leave out. */
const known = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => listOf(item).catch([]);

/** An object that the agent may leave out. */
const part = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess((given) => given ?? {}, z.object(shape));

export const greetingSchema = z.object({
  protocolVersion: z.number(),
  authMethods: known(z.object({ name: z.string(), description: text })),
  agentCapabilities: part({
    loadSession: flag,
    promptCapabilities: part({ image: flag }),
    sessionCapabilities: part({ resume: offered, close: offered, delete: offered }),
  }),
});

const valueSchema = z.object({ value: z.string(), name: z.string() });
const groupSchema = z.object({ options: known(valueSchema) }).transform(({ options }) => options);

const optionSchema = z.object({
  id: z.string(),
  category: text,
  currentValue: z.string(),
  options: known(z.union([valueSchema, groupSchema])).transform((values) => values.flat()),
});

export const optionsSchema = part({ configOptions: known(optionSchema) });
export const newSessionSchema = z.object({ sessionId: z.string(), configOptions: known(optionSchema) });

export const endingSchema = z.object({
  stopReason: z.string(),
  usage: part({
    totalTokens: count,
    inputTokens: count,
    outputTokens: count,
    thoughtTokens: count,
    cachedReadTokens: count,
    cachedWriteTokens: count,
  }),
});

/** The protocol has no field for what a command prints in an agent's own terminal, so agents put it in `_meta`. */
export const terminalSchema = z.object({
  terminal_output: z.object({ data: z.string() }).optional(),
  terminal_output_delta: z.object({ data: z.string() }).optional(),
  terminal_exit: z.object({ exit_code: z.number().nullish() }).optional(),
});

/** Stored with a turn. */
export const bookmarkSchema = z.object({
  version: z.literal(1),
  /** The agent's own id for its session. */
  id: z.string(),
  /** What that session has cost so far, in US dollars, as the agent counts. */
  cost: z.number(),
  /** The agent's own model and thinking level, where the user's choice has replaced them. */
  replaced: z.object({ model: z.string().optional(), thinkingLevel: z.string().optional() }),
});

export type Greeting = z.infer<typeof greetingSchema>;
export type ConfigOption = z.infer<typeof optionSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Bookmark = z.infer<typeof bookmarkSchema>;
