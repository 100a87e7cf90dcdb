import type { ImageContent } from "@offshoot/session-format";
import * as z from "zod";
import type { Completion, ModelInfo } from "../engine.ts";

/**
 * One kind of agent. It says what happens in a turn, and the runtime does the rest: it writes the entries, takes the
 * checkpoints, holds the queue, runs the user's shell commands, and moves between branches.
 */
export interface Driver {
  /** Stored with each turn that it runs, so never change it. */
  readonly name: string;
  /** The models that can be chosen, the default first. Without any, the agent has one of its own. */
  readonly models?: readonly ModelInfo[];
  /** Called before a prompt whenever the history is not what the agent has itself seen, as after an edit or a fork. */
  open(session: DriverSession): Conversation | Promise<Conversation>;
  /** One question to a model, with no tools and no history. Merges use it to write their summaries. */
  complete?(request: {
    instructions: string;
    text: string;
    model?: string;
    signal?: AbortSignal;
  }): Promise<Completion>;
}

export interface DriverSession {
  id: string;
  /** The folder to work in. */
  cwd: string;
  /** All that the model should know of the branch so far. Every tool call has its result. */
  history: HistoryItem[];
}

export type HistoryItem =
  | { role: "user"; text: string; images: ImageContent[] }
  | {
      role: "assistant";
      text: string;
      calls: { id: string; name: string; arguments: Record<string, unknown> }[];
    }
  | { role: "tool"; id: string; text: string; isError: boolean };

/** An agent with one history. It gets one prompt at a time, and remembers its own turns. */
export interface Conversation {
  /** Runs a turn to its end. To fail the turn, throw. */
  prompt(prompt: DriverPrompt): AsyncIterable<DriverEvent>;
  /** Ends the turn that is running. Its events may then end or throw. */
  cancel(): void | Promise<void>;
  close?(): void | Promise<void>;
}

export interface DriverPrompt {
  /** With any code that the user highlighted. */
  text: string;
  images: ImageContent[];
  /** The `modelId` of one of the driver's `models`. */
  model?: string;
  thinkingLevel?: string;
}

const count = z.number().nonnegative().default(0);

export const driverEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["text", "thinking"]), delta: z.string() }),
  z.object({
    type: z.literal("tool_call"),
    id: z.string().min(1),
    name: z.string().min(1),
    arguments: z.record(z.string(), z.json()),
  }),
  z.object({
    type: z.literal("tool_result"),
    id: z.string(),
    text: z.string(),
    isError: z.boolean().default(false),
  }),
  /** Of the reply that is being given. Leave out `cost`, in US dollars, if it is not known. */
  z.object({
    type: z.literal("usage"),
    input: count,
    output: count,
    cacheRead: count,
    cacheWrite: count,
    cost: z.number().nonnegative().optional(),
  }),
  z.object({ type: z.literal("warning"), message: z.string() }),
]);

/** Plain JSON, so that it can cross from another process. */
export type DriverEvent = z.input<typeof driverEventSchema>;
