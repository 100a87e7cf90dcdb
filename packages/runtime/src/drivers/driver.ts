import { type ImageContent, imageContentSchema } from "@offshoot/session-format";
import type { SessionManager, StoreOptions } from "@offshoot/session-manager";
import type { Sandbox } from "@offshoot/workspace";
import * as z from "zod";
import type { Completion, Dialog, DialogAnswer, ModelInfo } from "../engine.ts";

/**
 * One kind of agent. It says what happens in a turn, and the runtime does the rest: it writes the entries, takes the
 * checkpoints, holds the queue, runs the user's shell commands, and moves between branches.
 */
export interface Driver {
  /** Stored with each turn that it runs, so never change it. */
  readonly name: string;
  /** As people write it. By default, its name. */
  readonly title?: string;
  /** Set if its `usage` events have costs. A race warns of a driver without. */
  readonly reportsCost?: boolean;
  /** Set if `open` keeps the agent in the session's `sandbox`. Without this, a sandboxed session refuses it. */
  readonly canConfine?: boolean;
  /** Set if it keeps to a session's `isReadOnly`. Without this, a read-only session refuses its prompts. */
  readonly canBeReadOnly?: boolean;
  /** The models that can be chosen, the default first. Without these or `listModels`, the agent has one of its own. */
  readonly models?: readonly ModelInfo[];
  /** For an agent that has to be asked for its models. It is also given any other name that the user chooses. */
  listModels?(cwd: string): Promise<ModelInfo[]>;
  /** Whether its program is there. This must not start it. */
  isInstalled?(): boolean;
  /** Called before a prompt whenever the history is not what the agent has itself seen, as after an edit or a fork. */
  open(session: DriverSession): Conversation | Promise<Conversation>;
  /** One question to a model, with no tools and no history. Merges use it to write their summaries. */
  complete?(request: {
    instructions: string;
    text: string;
    cwd: string;
    model?: string;
    signal?: AbortSignal;
  }): Promise<Completion>;
  /** Ends whatever a session's turns have left running. */
  endProcesses?(sessionId: string): void;
}

export interface DriverSession {
  id: string;
  /** The folder to work in. */
  cwd: string;
  /** To add to the environment of every command that the agent runs. */
  env?: Record<string, string>;
  /** What the agent must be started in. Given only to a driver that `canConfine`. */
  sandbox?: Sandbox;
  /** All that the model should know of the branch so far. Every tool call has its result. */
  history: HistoryItem[];
  /** Set if the agent's own session still stands at the driver's last `bookmark`. `missed` is what has been said since. */
  resume?: { bookmark: unknown; missed: HistoryItem[] };
  /** True if the agent may change nothing. False once that has been lifted, and undefined if it never applied. */
  isReadOnly?: boolean;
  /** Aborts if the user stops the prompt before the agent has started. */
  signal: AbortSignal;
  /** What the driver's last turn on the branch was run with. */
  lastChoice: ModelChoice;
  /** The same branch as it is stored, for a driver that needs more than `history`. Only to be read. */
  stored: { session: SessionManager; leafId: string | null; store: StoreOptions | undefined };
  /** Asks whether the agent may do something. The signal withdraws the request. */
  permit(request: PermissionRequest, signal?: AbortSignal): Promise<PermissionAnswer>;
  /** Puts any other question of the agent's to the user. With nobody to ask, it is cancelled. */
  ask(question: Dialog, signal?: AbortSignal): Promise<DialogAnswer>;
}

export interface PermissionRequest {
  /** Ends the sentence "The agent asks to…", as "run a command" does. */
  action: string;
  /** All that the user needs to decide, such as the whole command. Its first line names the request in a list. */
  detail: string;
  /** Whether the agent can remember a yes for like requests. */
  canRemember?: boolean;
}

/** `reason` is for the agent's model. */
export type PermissionAnswer = { allowed: true; remember: boolean } | { allowed: false; reason: string };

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
  /** False once it cannot go on, as when its program has ended between turns. Another is then opened. */
  readonly isUsable?: boolean;
  /** Called before each prompt is saved. To refuse the choice, throw. */
  choose?(choice: ModelChoice): void | Promise<void>;
  /** Runs a turn to its end. To fail the turn, throw. */
  prompt(prompt: DriverPrompt): AsyncIterable<DriverEvent>;
  /** Sends a prompt into the running turn, which yields `steered` when the model gets it. If it never does, the prompt is sent again. */
  steer?(prompt: DriverPrompt & { id: string }): void | Promise<void>;
  /** Takes back such a prompt, if it is not too late. */
  withdraw?(id: string): void | Promise<void>;
  /** Ends the turn that is running. Its events may then end or throw. */
  cancel(): void | Promise<void>;
  /** Also called after a turn that was stopped or has failed, with `wasCutShort`. */
  close?(how?: { wasCutShort: boolean }): void | Promise<void>;
}

/** What is left out is the agent's own to choose. */
export interface ModelChoice {
  /** The `modelId` of one of the driver's models. */
  model?: string;
  thinkingLevel?: string;
}

export interface DriverPrompt extends ModelChoice {
  /** With any code that the user highlighted. */
  text: string;
  images: ImageContent[];
}

const count = z.number().nonnegative().default(0);

export const driverEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["text", "thinking"]), delta: z.string() }),
  z.object({
    type: z.literal("tool_call"),
    id: z.string().min(1),
    name: z.string().min(1),
    arguments: z.record(z.string(), z.unknown()).pipe(z.record(z.string(), z.json())),
  }),
  z.object({
    type: z.literal("tool_result"),
    id: z.string(),
    text: z.string(),
    images: z.array(imageContentSchema).default([]),
    isError: z.boolean().default(false),
  }),
  /** Added to the reply that is being given, or else to the next. Leave out `cost`, in US dollars, if it is not known. */
  z.object({
    type: z.literal("usage"),
    input: count,
    output: count,
    cacheRead: count,
    cacheWrite: count,
    cost: z.number().nonnegative().optional(),
  }),
  /** One `usage` at the turn's end will stand for all its replies. If that has no cost, or never comes, the cost is unknown. */
  z.object({ type: z.literal("cost_at_end") }),
  /** The model that is answering, where the choice does not say. */
  z.object({ type: z.literal("model"), model: z.string() }),
  /** What has been said is a whole reply, and more words would begin another. */
  z.object({ type: z.literal("reply_end") }),
  z.object({ type: z.literal("steered"), id: z.string() }),
  /** Where the agent's own session stands, as the turn ends. It is stored, and comes back in `resume`. */
  z.object({ type: z.literal("bookmark"), bookmark: z.json() }),
  z.object({ type: z.literal("retry"), attempt: count, maxAttempts: count, message: z.string() }),
  z.object({ type: z.literal("warning"), message: z.string() }),
  /** The agent is at work on something that is not shown. One that is silent for too long is ended. */
  z.object({ type: z.literal("alive") }),
]);

/** Plain JSON, so that it can cross from another process. */
export type DriverEvent = z.input<typeof driverEventSchema>;
export type CheckedEvent = z.output<typeof driverEventSchema>;
