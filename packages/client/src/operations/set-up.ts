import * as z from "zod";
import { okSchema } from "../replies/plain.ts";
import {
  providersSchema,
  resourcesSchema,
  signInMethodSchema,
  signInProgressSchema,
} from "../replies/set-up.ts";
import type { Declarations } from "./declare.ts";
import { noInput, text } from "./fields.ts";

const ofProvider = z.object({ provider: z.string().min(1) });

/** Setting up pi's models. Keys go in and never come out, and none of this is for agents. */
export const SET_UP = {
  list_providers: {
    summary: "pi's providers, how each can be set up, and the models of those that are",
    route: "GET /api/providers",
    input: noInput,
    output: providersSchema,
    readOnly: true,
  },
  sign_in: {
    summary: "Run a provider's own sign-in, or give it a key; its questions come as progress",
    route: "POST /api/providers/sign-in",
    /** `key` answers the first question for a secret. */
    input: ofProvider.extend({ method: signInMethodSchema, key: text }),
    progress: signInProgressSchema,
    output: providersSchema,
    readOnly: false,
  },
  answer_sign_in: {
    summary: "Answer a question of a sign-in",
    route: "POST /api/providers/answer",
    input: z.object({ questionId: z.string(), answer: z.string() }),
    output: okSchema,
    readOnly: false,
  },
  sign_out: {
    summary: "Forget a provider's stored key or sign-in",
    route: "POST /api/providers/sign-out",
    input: ofProvider,
    output: providersSchema,
    readOnly: false,
  },
  add_model_server: {
    summary: "Add an OpenAI-compatible server, with the models that are named or else those that it lists",
    route: "POST /api/providers/add-server",
    input: z.object({
      name: z
        .string()
        .regex(/^[a-z0-9][\w.-]{0,63}$/i, "Use letters, digits, dots and dashes, with no space"),
      baseUrl: z.string(),
      key: text,
      models: z.array(z.string().min(1)).optional(),
    }),
    output: providersSchema,
    readOnly: false,
  },
  remove_model_server: {
    summary: "Forget a server, with its key",
    route: "POST /api/providers/remove-server",
    input: ofProvider,
    output: providersSchema,
    readOnly: false,
  },
  set_default_model: {
    summary: "Choose the model that pi's new sessions start on",
    route: "PUT /api/models/default",
    input: ofProvider.extend({ modelId: z.string() }),
    output: providersSchema,
    readOnly: false,
  },
  test_model: {
    summary: "Ask a model for a greeting, in no session; by default, pi's default model",
    route: "POST /api/models/test",
    input: z.object({ driver: text, model: text }),
    output: z.object({ text: z.string() }),
    readOnly: false,
  },
  list_resources: {
    summary: "The skills, extensions and prompt templates that pi loads in a folder, and what it fails to",
    route: "GET /api/resources",
    input: z.object({ cwd: z.string() }),
    output: resourcesSchema,
    readOnly: true,
  },
} satisfies Declarations;
