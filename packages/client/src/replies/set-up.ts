import * as z from "zod";

export const signInMethodSchema = z.enum(["oauth", "api_key"]);

export const providerSchema = z.object({
  id: z.string(),
  name: z.string(),
  methods: z.array(z.object({ type: signInMethodSchema, name: z.string() })),
  /** What it is set up with. Absent if it is not set up. */
  source: z.enum(["sign_in", "key", "environment", "settings"]).optional(),
  /** For the source `environment`: the variable's name. */
  variable: z.string().optional(),
  /** Set for a server that the user has added: its scheme, host and port. */
  origin: z.string().optional(),
  /** Those that can be used now, the provider's usual one first. */
  models: z.array(z.object({ id: z.string(), name: z.string() })),
});

export const providersSchema = z.object({
  providers: z.array(providerSchema),
  /** As pi's settings name it. It may not be available. */
  defaultModel: z.object({ provider: z.string(), modelId: z.string() }).nullable(),
  /** The folder that holds the keys and the settings. */
  folder: z.string(),
  problems: z.array(z.string()),
});

/** All that there is to show of a sign-in, so that a reader needs only the latest. */
export const signInProgressSchema = z.object({
  notes: z.array(
    z.object({
      message: z.string(),
      links: z.array(z.object({ url: z.string(), label: z.string().optional() })),
      code: z.string().optional(),
    }),
  ),
  /** For `answer_sign_in`. */
  question: z
    .object({
      id: z.string(),
      type: z.enum(["text", "secret", "select", "manual_code"]),
      message: z.string(),
      placeholder: z.string().optional(),
      options: z.array(z.object({ id: z.string(), label: z.string() })).optional(),
    })
    .optional(),
});

const resourceSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  path: z.string(),
  scope: z.enum(["user", "project", "built-in"]),
});

export const resourcesSchema = z.object({
  skills: z.array(resourceSchema),
  extensions: z.array(resourceSchema),
  prompts: z.array(resourceSchema),
  /** pi does not start while one is fatal. */
  problems: z.array(z.object({ message: z.string(), path: z.string().optional(), isFatal: z.boolean() })),
});

export type Provider = z.infer<typeof providerSchema>;
export type Providers = z.infer<typeof providersSchema>;
export type SignInProgress = z.infer<typeof signInProgressSchema>;
export type Resources = z.infer<typeof resourcesSchema>;
