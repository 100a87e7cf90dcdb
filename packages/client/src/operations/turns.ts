import { imageContentSchema, positionSchema, selectionSchema } from "@offshoot/session-format";
import * as z from "zod";
import {
  acceptedSchema,
  bashResultSchema,
  compactionSchema,
  dialogAnswerSchema,
  permissionsSchema,
} from "../replies/agent.ts";
import { wholePromptSchema } from "../replies/drafts.ts";
import { nothingSchema } from "../replies/plain.ts";
import type { Declarations } from "./declare.ts";
import { ofSession, option, text } from "./fields.ts";

/** Where the work belongs. */
const placement = {
  expectedLeafId: z.string().nullish(),
  from: z.object({ entryId: z.string(), position: positionSchema }).optional(),
};

const message = ofSession.extend({
  message: z.string(),
  images: z.array(imageContentSchema).optional(),
  selections: z.array(selectionSchema).optional(),
  driver: text,
  permissions: permissionsSchema.optional(),
});

/** The agent's work. Names and meanings are pi's wherever pi has the command. */
export const TURNS = {
  prompt: {
    summary: "Send a prompt; the reply comes once it is accepted",
    ordering: "queued",
    input: message.extend({
      streamingBehavior: z.enum(["steer", "followUp"]).optional(),
      model: text,
      thinkingLevel: text,
      /** Comes back in `prompt_done`, with the reply's text, so that a client can tell its own turn from another's. */
      requestId: z.string().max(200).optional(),
      ...placement,
    }),
    output: acceptedSchema,
    readOnly: false,
  },
  steer: {
    summary: "Send a prompt into the turn that is running",
    ordering: "queued",
    input: message,
    output: acceptedSchema,
    readOnly: false,
  },
  follow_up: {
    summary: "Send a prompt for when the agent is done",
    ordering: "queued",
    input: message,
    output: acceptedSchema,
    readOnly: false,
  },
  abort: {
    summary: "Stop all that the session is doing, and drop its queue",
    ordering: "urgent",
    input: ofSession,
    output: nothingSchema,
    readOnly: false,
  },
  take_back_queue: {
    summary: "Empty the queue, and give back its whole prompts",
    ordering: "urgent",
    input: ofSession,
    output: z.object({ prompts: z.array(wholePromptSchema) }),
    readOnly: false,
  },
  bash: {
    summary: "Run a shell command of the user's in the session",
    ordering: "long",
    input: ofSession.extend({
      command: z.string().min(1),
      excludeFromContext: option,
      /** As for a prompt, so that no other agent has to start for it. */
      driver: text,
      /** The request's own id, which its updates repeat. */
      id: z.union([z.string(), z.number()]).optional().catch(undefined),
      ...placement,
    }),
    output: bashResultSchema,
    readOnly: false,
  },
  abort_bash: {
    summary: "Stop the shell command",
    ordering: "urgent",
    input: ofSession,
    output: nothingSchema,
    readOnly: false,
  },
  abort_setup: {
    summary: "Stop a worktree's set-up command; the fork or the prompt that waits for it goes on",
    ordering: "urgent",
    input: ofSession,
    output: nothingSchema,
    readOnly: false,
  },
  compact: {
    summary: "Replace older messages with a summary, for the model",
    ordering: "long",
    input: ofSession.extend({ customInstructions: text, ...placement }),
    output: compactionSchema,
    readOnly: false,
  },
  extension_ui_response: {
    summary: "Answer an agent's or an extension's question",
    ordering: "urgent",
    input: ofSession.extend({ id: z.string(), ...dialogAnswerSchema.shape }),
    output: z.object({ answered: z.boolean() }),
    readOnly: false,
  },
} satisfies Declarations;
